#include "app/bars/options-bar.h"

#include <glib/gi18n.h>

#include "app/bars/piece-chooser.h"
#include "app/widgets/session-signals.h"
#include "model/editing/commands.h"

struct _MwOptionsBar {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkWidget *size_box;
  GtkSpinButton *size;
  GtkDropDown *paint;
  GtkCheckButton *filled;
  GtkEditable *pin_name;
  MwPieceChooser *piece;
  GtkWidget *selection_box;
  GtkDropDown *symmetry;
  /* Each tool keeps its own choice: filling with treats should not change what rectangles are made
   * of. */
  GHashTable *paint_of_tool;
  MwSessionSignals *signals;
  MwEditor *editor;
};

G_DEFINE_FINAL_TYPE (MwOptionsBar, mw_options_bar, ADW_TYPE_BIN)

static const MwKind paints[] = { MW_WALL, MW_FLOOR, MW_TREAT };

static void
return_to_canvas (MwOptionsBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-canvas", NULL);
}

static void
setting_changed_cb (MwOptionsBar *self)
{
  MwBrush brush;

  if (self->editor == NULL)
    return;
  brush =
      (MwBrush){ gtk_spin_button_get_value_as_int (self->size),
                 paints[gtk_drop_down_get_selected (self->paint) % G_N_ELEMENTS (paints)],
                 gtk_check_button_get_active (self->filled), gtk_editable_get_text (self->pin_name),
                 mw_piece_chooser_get_piece (self->piece) };
  g_hash_table_insert (self->paint_of_tool, (gpointer) mw_editor_get_tool (self->editor),
                       GUINT_TO_POINTER (gtk_drop_down_get_selected (self->paint)));
  mw_editor_set_brush (self->editor, &brush);
}

static void
symmetry_chosen_cb (MwOptionsBar *self)
{
  MwDocument *document = self->editor != NULL ? mw_editor_get_document (self->editor) : NULL;
  MwSymmetry chosen = gtk_drop_down_get_selected (self->symmetry);

  if (document == NULL || chosen == mw_symmetry_of (mw_document_get_level (document)))
    return;
  mw_edit_set_symmetry (document, chosen);
  return_to_canvas (self);
}

static void
document_changed_cb (MwOptionsBar *self)
{
  if (self->editor != NULL)
    gtk_drop_down_set_selected (self->symmetry, mw_symmetry_of (mw_document_get_level (
                                                    mw_editor_get_document (self->editor))));
}

static void
editor_changed_cb (MwOptionsBar *self)
{
  const MwTool *tool = mw_editor_get_tool (self->editor);

  if (!g_str_equal (gtk_label_get_text (self->title), _ (tool->title)))
    gtk_label_set_text (self->title, _ (tool->title));
  gtk_drop_down_set_selected (self->paint,
                              GPOINTER_TO_UINT (g_hash_table_lookup (self->paint_of_tool, tool)));
  gtk_widget_set_visible (self->size_box, (tool->flags & MW_TOOL_SIZED) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->paint), (tool->flags & MW_TOOL_PAINTED) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->filled), (tool->flags & MW_TOOL_FILLABLE) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->pin_name), (tool->flags & MW_TOOL_NAMED) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->piece), (tool->flags & MW_TOOL_PIECES) != 0);
  mw_piece_chooser_update (self->piece, self->editor);
  gtk_widget_set_visible (self->selection_box, (tool->flags & MW_TOOL_SELECTS) != 0);
}

static void
grow_brush_cb (GSimpleAction *action, GVariant *by, gpointer data)
{
  MwOptionsBar *self = data;

  gtk_spin_button_set_value (self->size,
                             gtk_spin_button_get_value (self->size) + g_variant_get_int32 (by));
}

static void
toggle_filled_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MwOptionsBar *self = data;

  gtk_check_button_set_active (self->filled, !gtk_check_button_get_active (self->filled));
}

static void
cycle_paint_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MwOptionsBar *self = data;

  if (gtk_widget_get_visible (GTK_WIDGET (self->piece)))
    mw_piece_chooser_cycle_kind (self->piece);
  else
    gtk_drop_down_set_selected (self->paint, (gtk_drop_down_get_selected (self->paint) + 1) %
                                                 G_N_ELEMENTS (paints));
}

static void
cycle_detail_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_piece_chooser_cycle_detail (MW_OPTIONS_BAR (self)->piece);
}

static void
mw_options_bar_dispose (GObject *object)
{
  g_clear_pointer (&MW_OPTIONS_BAR (object)->signals, mw_session_signals_free);
  g_clear_object (&MW_OPTIONS_BAR (object)->editor);
  g_clear_pointer (&MW_OPTIONS_BAR (object)->paint_of_tool, g_hash_table_unref);
  G_OBJECT_CLASS (mw_options_bar_parent_class)->dispose (object);
}

static void
mw_options_bar_class_init (MwOptionsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_options_bar_dispose;
  g_type_ensure (MW_TYPE_PIECE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/options-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwOptionsBar, title);
  gtk_widget_class_bind_template_child (widget_class, MwOptionsBar, size_box);
  gtk_widget_class_bind_template_child (widget_class, MwOptionsBar, size);
  gtk_widget_class_bind_template_child (widget_class, MwOptionsBar, paint);
  gtk_widget_class_bind_template_child (widget_class, MwOptionsBar, filled);
  gtk_widget_class_bind_template_child (widget_class, MwOptionsBar, pin_name);
  gtk_widget_class_bind_template_child (widget_class, MwOptionsBar, piece);
  gtk_widget_class_bind_template_child (widget_class, MwOptionsBar, selection_box);
  gtk_widget_class_bind_template_child (widget_class, MwOptionsBar, symmetry);
  gtk_widget_class_bind_template_callback (widget_class, setting_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, symmetry_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, return_to_canvas);
}

static void
mw_options_bar_init (MwOptionsBar *self)
{
  const MwSessionHandler handlers[] = {
    { MW_TYPE_EDITOR, "changed", G_CALLBACK (editor_changed_cb) },
    { MW_TYPE_DOCUMENT, "settled", G_CALLBACK (editor_changed_cb) },
    { MW_TYPE_DOCUMENT, "changed", G_CALLBACK (document_changed_cb) },
    { 0 },
  };

  self->signals = mw_session_signals_new (handlers, self);
  self->paint_of_tool = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->size, 1, MW_LARGEST_BRUSH);
}

void
mw_options_bar_set_session (MwOptionsBar *self, MwSession *session)
{
  mw_session_signals_set_target (self->signals, session);
  g_clear_object (&self->editor);
  if (session == NULL)
    return;
  self->editor = g_object_ref (mw_session_get_editor (session));
  editor_changed_cb (self);
  setting_changed_cb (self);
  document_changed_cb (self);
}

void
mw_options_bar_add_actions (MwOptionsBar *self, GActionMap *map)
{
  static const GActionEntry actions[] = {
    { "grow-brush", grow_brush_cb, "i" },
    { "toggle-filled", toggle_filled_cb },
    { "cycle-paint", cycle_paint_cb },
    { "cycle-detail", cycle_detail_cb },
  };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
}
