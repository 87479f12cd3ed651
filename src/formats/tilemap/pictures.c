#include "formats/tilemap/pictures.h"

/* For all files together: 128 MB. */
#define MAX_PIXELS (32 << 20)

struct MwTilePictures {
  /* From a path to its GdkPixbuf, or NULL. */
  GHashTable *files;
  gint64 n_pixels;
};

static void
drop (gpointer pixbuf)
{
  g_clear_object (&pixbuf);
}

static GdkPixbuf *
load (MwTilePictures *self, const char *path)
{
  int width;
  int height;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
      gdk_pixbuf_get_file_info (path, &width, &height) == NULL ||
      self->n_pixels + (gint64) width * height > MAX_PIXELS)
    return NULL;
  self->n_pixels += (gint64) width * height;
  return gdk_pixbuf_new_from_file (path, NULL);
}

MwTilePictures *
mw_tile_pictures_new (void)
{
  return g_memdup2 (
      &(MwTilePictures){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop) },
      sizeof (MwTilePictures));
}

void
mw_tile_pictures_free (MwTilePictures *self)
{
  g_hash_table_unref (self->files);
  g_free (self);
}

GdkPixbuf *
mw_tile_pictures_cut (MwTilePictures *self, const char *path, MwRect area)
{
  GdkPixbuf *whole;
  MwRect bounds;

  if (!g_hash_table_contains (self->files, path))
    g_hash_table_insert (self->files, g_strdup (path), load (self, path));
  whole = g_hash_table_lookup (self->files, path);
  if (whole == NULL)
    return NULL;
  bounds = (MwRect){ 0, 0, gdk_pixbuf_get_height (whole), gdk_pixbuf_get_width (whole) };
  area = area.rows > 0 ? mw_rect_intersect (area, bounds) : bounds;
  return area.rows > 0 && area.cols > 0
             ? gdk_pixbuf_new_subpixbuf (whole, area.col, area.row, area.cols, area.rows)
             : NULL;
}
