#include "app/dialogs/tile-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"
#include "core/transform.h"

/* In pixels, for a tile with its neighbours. */
#define CHOICE_SIDE 84

struct _MwTileDialog {
  MwForm parent_instance;

  GtkLabel *hint;
  GtkFlowBox *tiles;
  MwDocument *document;
  GArray *choices;
};

G_DEFINE_FINAL_TYPE (MwTileDialog, mw_tile_dialog, MW_TYPE_FORM)

static gboolean
mw_tile_dialog_accept (MwForm *form)
{
  MwTileDialog *self = MW_TILE_DIALOG (form);
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->tiles);
  const MwLevel *picked = selected != NULL
                              ? g_array_index (self->choices, MwTileChoice,
                                               gtk_flow_box_child_get_index (selected->data))
                                    .level
                              : NULL;

  if (picked != NULL) {
    mw_level_set_property (mw_document_begin_edit (self->document), MW_TILES_KEY,
                           mw_level_get_property (picked, MW_TILES_KEY));
    mw_document_commit_edit (self->document);
  }
  return TRUE;
}

static void
activated_cb (MwTileDialog *self)
{
  gtk_widget_activate_default (GTK_WIDGET (self));
}

static void
add_choice (MwTileDialog *self, const MwTileChoice *choice, const MwLevel *surroundings)
{
  MwPreview *preview = g_object_new (MW_TYPE_PREVIEW, "width-request", CHOICE_SIDE,
                                     "height-request", CHOICE_SIDE, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Tile %u"), choice->gid & MW_TILE_NUMBER);
  GtkWidget *child =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", preview, "tooltip-text", name, NULL);

  mw_preview_set_level (preview, surroundings);
  mw_preview_set_art (preview, choice->artwork, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_flow_box_append (self->tiles, child);
}

static void
mw_tile_dialog_finalize (GObject *object)
{
  g_object_unref (MW_TILE_DIALOG (object)->document);
  g_array_unref (MW_TILE_DIALOG (object)->choices);
  G_OBJECT_CLASS (mw_tile_dialog_parent_class)->finalize (object);
}

static void
mw_tile_dialog_class_init (MwTileDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_tile_dialog_finalize;
  MW_FORM_CLASS (klass)->accept = mw_tile_dialog_accept;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/tile-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwTileDialog, hint);
  gtk_widget_class_bind_template_child (widget_class, MwTileDialog, tiles);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
mw_tile_dialog_init (MwTileDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_tile_dialog_show (GtkWindow *parent, MwDocument *document, MwGameArt *art, MwCell cell)
{
  MwTileDialog *self = g_object_new (MW_TYPE_TILE_DIALOG, "transient-for", parent, NULL);
  const MwLevel *level = mw_document_get_settled_level (document);
  g_autoptr (MwLevel) surroundings = mw_level_reframe (level, mw_rect_around (cell, 1), MW_FLOOR);
  g_autofree char *hint = g_strdup_printf (
      _ ("The map has no wall shaped like the one at %d,%d. Each picture has another tile in its "
         "middle. The one that you choose is used for every such wall of this level."),
      cell.row, cell.col);

  self->document = g_object_ref (document);
  self->choices = art != NULL && art->retiler != NULL
                      ? mw_retiler_list_choices (art->retiler, level, cell)
                      : g_array_new (FALSE, FALSE, sizeof (MwTileChoice));
  gtk_label_set_text (self->hint, hint);
  for (guint i = 0; i < self->choices->len; i++)
    add_choice (self, &g_array_index (self->choices, MwTileChoice, i), surroundings);
  if (self->choices->len > 0) {
    gtk_flow_box_select_child (self->tiles, gtk_flow_box_get_child_at_index (self->tiles, 0));
    gtk_widget_grab_focus (GTK_WIDGET (gtk_flow_box_get_child_at_index (self->tiles, 0)));
  }
  gtk_window_present (GTK_WINDOW (self));
}
