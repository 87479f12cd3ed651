#include "app/widgets/preview.h"

#include <adwaita.h>

#include "app/widgets/theme.h"
#include "render/scene.h"

struct _MwPreview {
  GtkWidget parent_instance;

  MwLevel *level;
  MwDifference *changes;
  MwGrid *guesses;
  MwArtwork *artwork;
  gboolean shows_locks;
};

G_DEFINE_FINAL_TYPE (MwPreview, mw_preview, GTK_TYPE_WIDGET)

static void
mw_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwScene scene = { .level = MW_PREVIEW (widget)->level, .palette = mw_theme_get_palette () };
  int density = gtk_widget_get_scale_factor (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr;

  if (scene.level == NULL || width <= 0 || height <= 0)
    return;
  mw_difference_mark (MW_PREVIEW (widget)->changes, &scene);
  scene.marks[MW_MARK_GUESSES] = MW_PREVIEW (widget)->guesses;
  scene.marks[MW_MARK_LOCKS] = MW_PREVIEW (widget)->shows_locks ? scene.level->locks : NULL;
  mw_theme_apply (&scene, MW_PREVIEW (widget)->artwork);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_scale (cr, 1.0 / density, 1.0 / density);
  mw_scene_draw_fitted (&scene, cr, width * density, height * density);
  cairo_destroy (cr);
}

static void
mw_preview_finalize (GObject *object)
{
  g_clear_pointer (&MW_PREVIEW (object)->level, mw_level_free);
  g_clear_pointer (&MW_PREVIEW (object)->changes, mw_difference_unref);
  mw_preview_set_art (MW_PREVIEW (object), NULL, NULL);
  G_OBJECT_CLASS (mw_preview_parent_class)->finalize (object);
}

static void
mw_preview_class_init (MwPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_preview_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = mw_preview_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_preview_init (MwPreview *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
mw_preview_set_level (MwPreview *self, const MwLevel *level)
{
  g_clear_pointer (&self->level, mw_level_free);
  self->level = level != NULL ? mw_level_copy (level) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_preview_set_changes (MwPreview *self, MwDifference *changes)
{
  g_clear_pointer (&self->changes, mw_difference_unref);
  self->changes = changes != NULL ? mw_difference_ref (changes) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_preview_set_art (MwPreview *self, MwArtwork *artwork, const MwGrid *guesses)
{
  g_clear_pointer (&self->artwork, mw_artwork_unref);
  g_clear_pointer (&self->guesses, mw_grid_free);
  self->artwork = artwork != NULL ? mw_artwork_ref (artwork) : NULL;
  self->guesses = guesses != NULL ? mw_grid_copy (guesses) : NULL;
}

void
mw_preview_show_locks (MwPreview *self)
{
  self->shows_locks = TRUE;
}

MwCell
mw_preview_locate (MwPreview *self, double x, double y)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int density = gtk_widget_get_scale_factor (widget);
  MwCell cell;

  if (self->level == NULL)
    return MW_NO_CELL;
  cell =
      mw_scene_locate_fitted (self->level, gtk_widget_get_width (widget) * density,
                              gtk_widget_get_height (widget) * density, x * density, y * density);
  return mw_level_contains (self->level, cell) ? cell : MW_NO_CELL;
}
