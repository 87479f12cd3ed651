#include "formats/tilemap/pictures.h"
#include "render/artwork.h"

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

MwTileImage
mw_tile_image_copy (const MwTileImage *self)
{
  return (MwTileImage){ g_strdup (self->path),
                        self->sheet != NULL ? g_object_ref (self->sheet) : NULL, self->area,
                        self->flips };
}

void
mw_tile_image_clear (MwTileImage *self)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_object (&self->sheet);
}

/* Takes the @pixbuf, which may be NULL. */
static GdkPixbuf *
flip (GdkPixbuf *pixbuf, gboolean is_wanted, gboolean is_across)
{
  g_autoptr (GdkPixbuf) old = pixbuf;

  return old != NULL && is_wanted ? gdk_pixbuf_flip (old, is_across) : g_steal_pointer (&old);
}

GdkPixbuf *
mw_tile_pictures_cut (MwTilePictures *self, const MwTileImage *image)
{
  gboolean is_turned = (image->flips & MW_TILE_FLIPS_DIAGONALLY) != 0;
  g_autoptr (GdkPixbuf) part = NULL;
  GdkPixbuf *whole;
  MwRect area;

  if (image->path != NULL && !g_hash_table_contains (self->files, image->path))
    g_hash_table_insert (self->files, g_strdup (image->path), load (self, image->path));
  whole = image->path != NULL ? g_hash_table_lookup (self->files, image->path) : image->sheet;
  if (whole == NULL)
    return NULL;
  area = (MwRect){ 0, 0, gdk_pixbuf_get_height (whole), gdk_pixbuf_get_width (whole) };
  area = image->area.rows > 0 ? mw_rect_intersect (image->area, area) : area;
  if (mw_rect_is_empty (area))
    return NULL;
  part = gdk_pixbuf_new_subpixbuf (whole, area.col, area.row, area.cols, area.rows);
  /* The diagonal flip is a quarter turn and a flip across. */
  return flip (flip (is_turned ? gdk_pixbuf_rotate_simple (part, GDK_PIXBUF_ROTATE_CLOCKWISE)
                               : g_object_ref (part),
                     is_turned != ((image->flips & MW_TILE_FLIPS_ACROSS) != 0), TRUE),
               (image->flips & MW_TILE_FLIPS_DOWN) != 0, FALSE);
}
