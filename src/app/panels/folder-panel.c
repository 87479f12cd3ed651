#include "app/panels/folder-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/curve.h"
#include "app/widgets/preview.h"

struct _MwFolderPanel {
  AdwBin parent_instance;

  GtkLabel *title;
  MwCurve *curve;
  GtkListView *list;
  GtkSingleSelection *selection;
  guint curve_timer;
  gboolean is_selecting;
};

G_DEFINE_FINAL_TYPE (MwFolderPanel, mw_folder_panel, ADW_TYPE_BIN)

static char *
describe (const MwRating *rating)
{
  const MwDifficulty *difficulty = rating != NULL ? &rating->difficulty : NULL;

  if (rating == NULL)
    return g_strdup (_ ("Reading…"));
  if (rating->error != NULL)
    return g_strdup_printf (_ ("Unreadable: %s"), rating->error);
  if (rating->n_parts > 0)
    return g_strdup_printf (
        ngettext ("%d level: %d solvable", "%d levels: %d solvable", rating->n_parts),
        rating->n_parts, rating->n_solvable_parts);
  if (!rating->is_rated)
    return g_strdup (rating->status == MW_SOLVABLE     ? _ ("Solvable")
                     : rating->status == MW_UNSOLVABLE ? _ ("Unsolvable")
                     : rating->status == MW_UNDECIDED  ? _ ("Undecided")
                                                       : _ ("Incomplete"));
  /* Translators: then the difficulty and its band, such as "easy". */
  return g_strdup_printf (ngettext ("Solvable, %d step\n%.1f · %s", "Solvable, %d steps\n%.1f · %s",
                                    difficulty->length.steps),
                          difficulty->length.steps, difficulty->tenths / 10.0,
                          _ (mw_difficulty_get_band (difficulty->tenths)));
}

static void
show_level (GtkWidget *row, MwListedLevel *level)
{
  const MwRating *rating = mw_listed_level_get_rating (level);
  GtkWidget *texts = gtk_widget_get_last_child (row);
  g_autofree char *name = g_filename_display_basename (mw_listed_level_get_path (level));
  g_autofree char *marked = g_strconcat (mw_listed_level_is_edited (level) ? "• " : "", name, NULL);
  gboolean is_gone = mw_listed_level_is_missing (level) && mw_listed_level_is_edited (level);
  g_autofree char *summary =
      is_gone ? g_strdup (_ ("Deleted, with unsaved changes")) : describe (rating);
  gboolean is_faulty =
      is_gone || (rating != NULL && (rating->error != NULL || rating->status != MW_SOLVABLE));

  mw_preview_set_level (MW_PREVIEW (gtk_widget_get_first_child (row)),
                        rating != NULL ? rating->level : NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (texts)), marked);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (texts)), summary);
  gtk_widget_set_css_classes (
      gtk_widget_get_last_child (texts),
      (const char *[]){ "caption", is_faulty ? "error" : "dim-label", NULL });
}

static void
setup_cb (MwFolderPanel *self, GtkListItem *item)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (MW_RESOURCES "/level-row.ui");

  gtk_list_item_set_child (item, GTK_WIDGET (gtk_builder_get_object (builder, "row")));
}

static void
bind_cb (MwFolderPanel *self, GtkListItem *item)
{
  g_signal_connect_object (gtk_list_item_get_item (item), "changed", G_CALLBACK (show_level),
                           gtk_list_item_get_child (item), G_CONNECT_SWAPPED);
  show_level (gtk_list_item_get_child (item), gtk_list_item_get_item (item));
}

static void
unbind_cb (MwFolderPanel *self, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (item),
                                        gtk_list_item_get_child (item));
}

static gboolean
draw_curve_cb (gpointer data)
{
  MwFolderPanel *self = data;
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (int));

  self->curve_timer = 0;
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++) {
    g_autoptr (MwListedLevel) level = g_list_model_get_item (G_LIST_MODEL (self->selection), i);
    const MwRating *rating = mw_listed_level_get_rating (level);
    int tenths = rating != NULL && rating->is_rated ? rating->difficulty.tenths : -1;

    g_array_append_val (scores, tenths);
  }
  mw_curve_set_scores (self->curve, scores,
                       (int) gtk_single_selection_get_selected (self->selection));
  return G_SOURCE_REMOVE;
}

static void
queue_curve (MwFolderPanel *self)
{
  if (self->curve_timer == 0 && self->selection != NULL)
    self->curve_timer = g_timeout_add (50, draw_curve_cb, self);
}

static void
items_changed_cb (MwFolderPanel *self, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++) {
    g_autoptr (MwListedLevel) level = g_list_model_get_item (G_LIST_MODEL (self->selection), i);

    g_signal_handlers_disconnect_by_func (level, queue_curve, self);
    g_signal_connect_object (level, "changed", G_CALLBACK (queue_curve), self, G_CONNECT_SWAPPED);
  }
  queue_curve (self);
}

static void
selection_changed_cb (MwFolderPanel *self)
{
  queue_curve (self);
  if (!self->is_selecting &&
      gtk_single_selection_get_selected (self->selection) != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show-entry", "u",
                                gtk_single_selection_get_selected (self->selection));
}

static void
mw_folder_panel_dispose (GObject *object)
{
  MwFolderPanel *self = MW_FOLDER_PANEL (object);

  g_clear_handle_id (&self->curve_timer, g_source_remove);
  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  self->selection = NULL;
  G_OBJECT_CLASS (mw_folder_panel_parent_class)->dispose (object);
}

static void
mw_folder_panel_class_init (MwFolderPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_folder_panel_dispose;
  g_type_ensure (MW_TYPE_CURVE);
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/folder-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwFolderPanel, title);
  gtk_widget_class_bind_template_child (widget_class, MwFolderPanel, curve);
  gtk_widget_class_bind_template_child (widget_class, MwFolderPanel, list);
  gtk_widget_class_bind_template_child (widget_class, MwFolderPanel, selection);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_bind_template_callback (widget_class, items_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed_cb);
}

static void
mw_folder_panel_init (MwFolderPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_folder_panel_set_folder (MwFolderPanel *self, MwFolder *folder)
{
  g_autofree char *name = g_filename_display_basename (mw_folder_get_path (folder));

  gtk_label_set_text (self->title, name);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (folder));
}

void
mw_folder_panel_select (MwFolderPanel *self, MwListedLevel *level)
{
  GListModel *folder = gtk_single_selection_get_model (self->selection);
  guint position = folder != NULL ? mw_folder_get_position (MW_FOLDER (folder), level)
                                  : GTK_INVALID_LIST_POSITION;

  if (position == gtk_single_selection_get_selected (self->selection))
    return;
  self->is_selecting = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
  self->is_selecting = FALSE;
}
