#include "app/dialogs/gallery.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"

struct _MwGallery {
  AdwBin parent_instance;

  GtkFlowBox *tiles;

  GListModel *variants;
  const MwLevel *original;
};

G_DEFINE_FINAL_TYPE (MwGallery, mw_gallery, ADW_TYPE_BIN)

static guint selection_signal;

static void
selection_changed_cb (MwGallery *self)
{
  g_signal_emit (self, selection_signal, 0);
}

static void
activated_cb (MwGallery *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "variants.replace", NULL);
}

static GtkWidget *
create_tile_cb (gpointer variant, gpointer self)
{
  const MwCandidate *candidate = mw_variant_get_candidate (variant);
  const MwLevel *original = MW_GALLERY (self)->original;
  const MwDifficulty *difficulty = &candidate->difficulty;
  g_autoptr (MwGrid) changes =
      original != NULL ? mw_grid_new_difference (original->walls, candidate->level->walls) : NULL;
  g_autofree char *score =
      candidate->is_solvable ? g_strdup_printf (ngettext ("%d step · %.1f %s", "%d steps · %.1f %s",
                                                          difficulty->length.steps),
                                                difficulty->length.steps, difficulty->tenths / 10.0,
                                                _ (mw_difficulty_get_band (difficulty->tenths)))
                             : g_strdup (_ ("Unsolvable"));
  int n_changed = changes != NULL ? mw_grid_count (changes) : 0;
  g_autofree char *changed =
      g_strdup_printf (ngettext ("%d cell differs", "%d cells differ", n_changed), n_changed);
  GtkWidget *preview = g_object_new (MW_TYPE_PREVIEW, "width-request", 170, "height-request", 130,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  GtkWidget *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  mw_preview_set_level (MW_PREVIEW (preview), candidate->level);
  mw_preview_set_changes (MW_PREVIEW (preview), changes);
  gtk_box_append (box, preview);
  gtk_box_append (box, gtk_label_new (score));
  if (changes != NULL)
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", changed, "css-classes",
                                       (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, score, -1);
  return tile;
}

static void
mw_gallery_class_init (MwGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  selection_signal = g_signal_new ("selection-changed", MW_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, MwGallery, tiles);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
mw_gallery_init (MwGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_gallery_bind (MwGallery *self, GListModel *variants)
{
  self->variants = variants;
  gtk_flow_box_bind_model (self->tiles, variants, create_tile_cb, self, NULL);
}

void
mw_gallery_set_original (MwGallery *self, const MwLevel *original)
{
  self->original = original;
}

GPtrArray *
mw_gallery_dup_levels (MwGallery *self, gboolean or_all)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_free);
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->tiles);
  GtkFlowBoxChild *tile;

  for (int i = 0; (tile = gtk_flow_box_get_child_at_index (self->tiles, i)) != NULL; i++) {
    g_autoptr (MwVariant) variant = g_list_model_get_item (self->variants, i);

    if (variant != NULL && (gtk_flow_box_child_is_selected (tile) || (or_all && selected == NULL)))
      g_ptr_array_add (levels, mw_level_copy (mw_variant_get_candidate (variant)->level));
  }
  return levels;
}
