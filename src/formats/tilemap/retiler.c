#include "formats/tilemap/retiler.h"

#include "formats/patch/shift.h"
#include "formats/tilemap/picks.h"
#include "formats/tilemap/pictures.h"
#include "formats/tilemap/tiling.h"
#include "formats/tilemap/traits.h"
#include "formats/tilemap/values.h"

/* Of a tileset, so many are offered for a guess. */
#define MOST_CHOICES 512

struct MwRetiler {
  MwReading *model;
  const MwTileMap *map;
  gboolean is_dark;
  /* The rest learn as they are used. */
  GMutex lock;
  MwTiling *tiling;
  MwTilePictures *files;
  /* From a GID to its MwTilePicture, whose surface may be NULL. */
  GHashTable *pictures;
};

static void
clear (gpointer data)
{
  MwRetiler *self = data;

  g_hash_table_unref (self->pictures);
  mw_tile_pictures_free (self->files);
  mw_tiling_free (self->tiling);
  mw_reading_free (self->model);
  g_mutex_clear (&self->lock);
}

static cairo_surface_t *
to_surface (const GdkPixbuf *pixbuf, const MwTileset *tileset)
{
  g_autoptr (GdkPixbuf) rgba =
      gdk_pixbuf_add_alpha (pixbuf, tileset->has_mask, tileset->mask >> 16,
                            tileset->mask >> 8 & 0xff, tileset->mask & 0xff);
  int width = gdk_pixbuf_get_width (rgba);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, gdk_pixbuf_get_height (rgba));
  MwColour *to = (void *) cairo_image_surface_get_data (surface);

  for (int i = 0; to != NULL && i < width * gdk_pixbuf_get_height (rgba); i++) {
    const guint8 *from = gdk_pixbuf_read_pixels (rgba) +
                         (gsize) (i / width) * gdk_pixbuf_get_rowstride (rgba) +
                         (gsize) (i % width) * 4;

    to[i] = (guint) from[3] << 24 |
            mw_colour_mix (0, from[0] << 16 | from[1] << 8 | from[2], from[3] + (from[3] > 0));
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static MwTilePicture
cut_picture (MwRetiler *self, guint32 gid)
{
  const MwTileset *tileset = mw_tile_map_find_tileset (self->map, gid);
  const MwTile *tile = mw_tile_map_find_tile (self->map, gid);
  g_auto (MwTileImage) image = mw_tile_map_find_picture (self->map, gid);
  g_autoptr (GdkPixbuf) pixbuf = mw_tile_pictures_cut (self->files, &image);
  double width;
  double height;

  if (pixbuf == NULL)
    return (MwTilePicture){ 0 };
  if (tile->cell_width >= 1 && tile->cell_height >= 1) {
    width = gdk_pixbuf_get_width (pixbuf) / tile->cell_width;
    height = gdk_pixbuf_get_height (pixbuf) / tile->cell_height;
    return (MwTilePicture){ to_surface (pixbuf, tileset), width, height, tile->anchor * (1 - width),
                            (1 - tile->anchor) * (height - 1) };
  }
  return (MwTilePicture){
    to_surface (pixbuf, tileset), gdk_pixbuf_get_width (pixbuf) / self->map->tile_width,
    gdk_pixbuf_get_height (pixbuf) / self->map->tile_height,
    CLAMP (tileset->offset_x / self->map->tile_width, -MW_MAX_SIDE, MW_MAX_SIDE),
    CLAMP (tileset->offset_y / self->map->tile_height, -MW_MAX_SIDE, MW_MAX_SIDE)
  };
}

/* Returns whether every one of the layer's tiles has a picture. */
static gboolean
add_pictures (MwRetiler *self, MwArtwork *artwork, const guint32 *tiles)
{
  gboolean is_complete = TRUE;

  for (int i = 0; i < artwork->bounds.rows * artwork->bounds.cols; i++) {
    guint32 gid = tiles[i] & MW_TILE_NUMBER;
    MwTilePicture *picture;

    if (gid == 0 || (i > 0 && tiles[i] == tiles[i - 1]) || mw_artwork_has_picture (artwork, gid))
      continue;
    picture = g_hash_table_lookup (self->pictures, GUINT_TO_POINTER (gid));
    if (picture == NULL) {
      picture = g_new (MwTilePicture, 1);
      *picture = cut_picture (self, gid);
      g_hash_table_insert (self->pictures, GUINT_TO_POINTER (gid), picture);
    }
    if (picture->surface != NULL)
      mw_artwork_add_picture (artwork, gid, picture);
    is_complete &= picture->surface != NULL;
  }
  return is_complete;
}

static MwPlan *
make_plan (MwRetiler *self, const MwLevel *level)
{
  MwPlan *plan = mw_plan_new (self->model->level, level,
                              mw_level_find_shift (self->model->level, level), NULL);

  mw_tiling_add_to_plan (self->tiling, plan);
  for (guint i = 0; i < self->map->objects->len; i++) {
    const MwMapObject *object = &g_array_index (self->map->objects, MwMapObject, i);

    if (!object->is_area)
      mw_plan_count (plan, (int) object->layer, mw_code_of (object->meaning), 1);
  }
  mw_plan_make (plan, FALSE);
  return plan;
}

MwRetiler *
mw_retiler_new (MwReading *model)
{
  g_autoptr (MwRetiler) self = g_atomic_rc_box_new0 (MwRetiler);
  g_autoptr (MwArtwork) own = NULL;

  self->model = model;
  self->map = model->map->map;
  self->tiling = mw_tiling_new (model->map);
  self->files = mw_tile_pictures_new ();
  self->pictures = g_hash_table_new_full (NULL, NULL, NULL, mw_tile_picture_free);
  g_mutex_init (&self->lock);
  own = !mw_tile_map_is_export (self->map) ? mw_retiler_retile (self, model->level) : NULL;
  if (own == NULL || g_hash_table_size (own->pictures) == 0)
    return NULL;
  self->is_dark = mw_artwork_measure_darkness (own, model->level->walls);
  return g_steal_pointer (&self);
}

MwRetiler *
mw_retiler_ref (MwRetiler *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_retiler_unref (MwRetiler *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* Of the @part of a level with those @bounds and @tiles, which may reach outside. */
static MwArtwork *
make_artwork (MwRetiler *self, const GPtrArray *tiles, MwRect bounds, MwRect part)
{
  MwArtwork *artwork = mw_artwork_new (part.rows, part.cols);

  artwork->background = MAX (self->map->background, 0);
  artwork->is_dark = self->is_dark;
  for (guint i = 0; tiles != NULL && i < tiles->len; i++) {
    const MwValueLayer *learnt = self->tiling->layers->pdata[i];
    const MwMapLayer *layer = &g_array_index (self->map->layers, MwMapLayer, learnt->index);
    guint32 *own;

    if (layer->is_hidden)
      continue;
    own = g_new0 (guint32, (gsize) part.rows * part.cols);
    mw_tiles_copy (own, part, tiles->pdata[i], bounds);
    if (add_pictures (self, artwork, own)) {
      artwork->shows_walls |= learnt->follows_walls && !mw_value_layer_has (learnt, MW_TREAT);
      artwork->shows_walls |= mw_value_layer_has (learnt, MW_CODE_WALL);
      artwork->shows_treats |= mw_value_layer_has (learnt, MW_TREAT);
    }
    g_array_append_vals (artwork->layers, &(MwArtLayer){ own, 1 - layer->transparency }, 1);
  }
  return artwork;
}

MwArtwork *
mw_retiler_retile (MwRetiler *self, const MwLevel *level)
{
  g_autoptr (GMutexLocker) locker = NULL;
  g_autoptr (MwPlan) plan = NULL;
  g_autoptr (GPtrArray) tiles = NULL;
  g_autoptr (MwGrid) guessed = NULL;
  MwArtwork *artwork;

  if (level->rows * level->cols > MW_MOST_RETILED_CELLS)
    return NULL;
  locker = g_mutex_locker_new (&self->lock);
  guessed = mw_grid_new (level->rows, level->cols);
  plan = make_plan (self, level);
  tiles = mw_tiling_retile (self->tiling, plan, guessed, NULL);
  artwork = make_artwork (self, tiles, mw_level_bounds (level), mw_level_bounds (level));
  mw_grid_fill_mask (artwork->guessed, guessed, TRUE);
  return artwork;
}

static void
choice_clear (gpointer data)
{
  mw_artwork_unref (((MwTileChoice *) data)->artwork);
  mw_level_free (((MwTileChoice *) data)->level);
}

/* The first of the tiling's layers that guesses there, or -1. */
static int
find_guessing_layer (MwRetiler *self, const MwLevel *level, const MwTerrain *terrain, MwCell cell)
{
  g_autoptr (MwPlan) plan = make_plan (self, level);
  g_autoptr (MwGrid) guessed = mw_grid_new (level->rows, level->cols);

  for (guint i = 0; i < self->tiling->layers->len; i++) {
    g_free (mw_tiling_retile_layer (self->tiling, i, plan, terrain, guessed, NULL));
    if (mw_grid_get (guessed, cell))
      return (int) i;
  }
  return -1;
}

/* The guess; all that the layer has, some of which may be flipped; and the rest of their tileset.
 */
static GArray *
list_candidates (MwRetiler *self, const MwValueLayer *layer, guint32 guess)
{
  const MwTileset *tileset = mw_tile_map_find_tileset (self->map, guess & MW_TILE_NUMBER);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) named = mw_tile_map_list_scene_tiles (self->map, layer->index);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *gids = g_array_new (FALSE, FALSE, sizeof (guint32));

  g_array_append_val (all, guess);
  g_array_append_vals (all, layer->values, self->model->level->rows * self->model->level->cols);
  g_array_append_vals (all, named->data, named->len);
  for (guint32 id = 0; tileset != NULL && !self->map->is_scene && id < MOST_CHOICES; id++)
    g_array_append_vals (all, &(guint32){ tileset->first_gid + id }, 1);
  for (guint i = 0; i < all->len && gids->len < MOST_CHOICES; i++)
    if (g_array_index (all, guint32, i) != 0 &&
        g_hash_table_add (seen, GUINT_TO_POINTER (g_array_index (all, guint32, i))))
      g_array_append_val (gids, g_array_index (all, guint32, i));
  return gids;
}

GArray *
mw_retiler_list_choices (MwRetiler *self, const MwLevel *level, MwCell cell)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (MwPlan) plan = make_plan (self, level);
  g_autofree MwTerrain *terrain = mw_terrain_of (level, self->tiling->terrain, plan->shift);
  g_autoptr (MwGrid) guessed = mw_grid_new (level->rows, level->cols);
  g_autoptr (GPtrArray) tiles = mw_tiling_retile (self->tiling, plan, guessed, NULL);
  g_autoptr (GArray) candidates = NULL;
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (MwTileChoice));
  int index = tiles != NULL ? find_guessing_layer (self, level, terrain, cell) : -1;
  MwShape shape = mw_terrain_get_shape (terrain, cell);
  MwValueLayer *layer;
  guint32 *tile;
  guint32 guess;

  g_array_set_clear_func (choices, choice_clear);
  if (index < 0)
    return choices;
  layer = self->tiling->layers->pdata[index];
  tile = (guint32 *) tiles->pdata[index] + (gsize) cell.row * level->cols + cell.col;
  guess = *tile;
  candidates = list_candidates (self, layer, guess);
  for (guint i = 0; i < candidates->len; i++) {
    MwTileChoice choice = { *tile = g_array_index (candidates, guint32, i) };

    if (!mw_value_layer_can_swap (layer, shape, guess, choice.gid))
      continue;
    choice.artwork = make_artwork (self, tiles, mw_level_bounds (level), mw_rect_around (cell, 1));
    choice.level = mw_level_copy (level);
    mw_picks_add (choice.level, mw_tile_map_get_layer (self->map, layer->index)->name, shape,
                  choice.gid);
    if (mw_artwork_has_picture (choice.artwork, choice.gid & MW_TILE_NUMBER))
      g_array_append_val (choices, choice);
    else
      choice_clear (&choice);
  }
  return choices;
}
