#include "formats/tiled/tiling.h"

#include <math.h>

/* How differently, from 0 to 1, a layer must use its tiles on walls and on floor to follow them. */
#define FOLLOWING 0.45

typedef struct {
  const MwTiling *tiling;
  MwTileLayer *layer;
} Offer;

static void
layer_clear (gpointer data)
{
  MwTileLayer *layer = data;

  g_free (layer->gids);
  mw_art_free (layer->art);
  g_clear_pointer (&layer->wang, mw_wang_free);
  g_hash_table_unref (layer->codes);
  g_hash_table_unref (layer->counts);
}

static void
add_count (GHashTable *counts, guint32 key, int count)
{
  g_hash_table_insert (
      counts, GUINT_TO_POINTER (key),
      GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, GUINT_TO_POINTER (key))) +
                       count));
}

/* A legend's word on empty cells counts where all layers are empty, which one layer alone settles.
 */
static MwMeaning
judge_emptiness (const MwTiledAnatomy *anatomy, guint layer)
{
  MwMeaning meaning = { MW_FLOOR };

  for (guint i = 0; i < anatomy->map->layers->len; i++)
    if ((i == layer) != (anatomy->survey.layers[i].is_chosen &&
                         g_array_index (anatomy->map->layers, MwTiledLayer, i).has_tiles))
      return meaning;
  mw_legend_find (anatomy->naming.legend, "0", &meaning);
  return meaning;
}

static MwCode
get_code (const MwTiling *self, MwTileLayer *layer, guint32 gid)
{
  gpointer code;

  if (!g_hash_table_lookup_extended (layer->codes, GUINT_TO_POINTER (gid), NULL, &code)) {
    code = GUINT_TO_POINTER (
        mw_code_of ((gid & MW_TILED_GID_MASK) != 0
                        ? mw_tiled_anatomy_judge_tile (self->anatomy, layer->layer, gid)
                        : judge_emptiness (self->anatomy, layer->layer)));
    g_hash_table_insert (layer->codes, GUINT_TO_POINTER (gid), code);
  }
  return GPOINTER_TO_UINT (code);
}

static guint32 *
gather (const MwTiling *self, guint layer)
{
  const GArray *chunks = self->anatomy->map->chunks;
  MwRect bounds = { 0, 0, self->relief->rows, self->relief->cols };
  guint32 *gids = g_new0 (guint32, (gsize) bounds.rows * bounds.cols);

  for (guint i = 0; i < chunks->len; i++) {
    const MwChunk *chunk = &g_array_index (chunks, MwChunk, i);
    MwCell corner = mw_tiling_locate_chunk (self->anatomy, chunk);

    for (int index = 0; chunk->layer == layer && index < chunk->area.rows * chunk->area.cols;
         index++) {
      MwCell cell =
          MW_CELL (corner.row + index / chunk->area.cols, corner.col + index % chunk->area.cols);

      if (mw_rect_contains (bounds, cell))
        gids[cell.row * bounds.cols + cell.col] = chunk->gids[index];
    }
  }
  return gids;
}

/* Tiles that are used once, as in a painted backdrop, say nothing either way. */
static gboolean
follows_walls (const MwRelief *relief, const guint32 *gids)
{
  g_autoptr (GHashTable) all = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) on_walls = g_hash_table_new (NULL, NULL);
  int n_cells = relief->rows * relief->cols;
  int n_walls = 0;
  double difference = 0;
  GHashTableIter iter;
  gpointer gid;
  gpointer count;

  for (int i = 0; i < n_cells; i++) {
    add_count (all, gids[i], 1);
    add_count (on_walls, gids[i], relief->states[i] == MW_RELIEF_WALL);
    n_walls += relief->states[i] == MW_RELIEF_WALL;
  }
  for (g_hash_table_iter_init (&iter, all); g_hash_table_iter_next (&iter, &gid, &count);) {
    double walls = GPOINTER_TO_INT (g_hash_table_lookup (on_walls, gid));

    if (GPOINTER_TO_INT (count) > 1)
      difference += fabs (walls / MAX (n_walls, 1) -
                          (GPOINTER_TO_INT (count) - walls) / MAX (n_cells - n_walls, 1)) /
                    2;
  }
  return difference >= FOLLOWING;
}

static MwShape
get_shape (const MwTileLayer *layer, const MwRelief *relief, int index)
{
  return layer->follows_walls
             ? mw_relief_get_shape (relief, MW_CELL (index / relief->cols, index % relief->cols))
             : 0;
}

static void
offer_gid (const Offer *offer, guint32 gid)
{
  MwCode code = get_code (offer->tiling, offer->layer, gid);

  mw_art_offer (offer->layer->art, code, gid);
  add_count (offer->layer->counts, code, 0);
}

static void
offer_value (const char *value, MwMeaning meaning, gpointer offer)
{
  guint64 gid;

  if (g_ascii_string_to_unsigned (value, 10, 1, MW_TILED_GID_MASK, &gid, NULL))
    offer_gid (offer, (guint32) gid);
}

static MwTileLayer
study_layer (MwTiling *self, guint index)
{
  MwTileLayer layer = { index, gather (self, index), .art = mw_art_new (),
                        .codes = g_hash_table_new (NULL, NULL),
                        .counts = g_hash_table_new (NULL, NULL) };
  int n_cells = self->relief->rows * self->relief->cols;
  Offer offer = { self, &layer };

  for (int i = 0; i < n_cells; i++)
    add_count (layer.counts, get_code (self, &layer, layer.gids[i]), 1);
  layer.follows_walls = g_hash_table_contains (layer.counts, GUINT_TO_POINTER (MW_CODE_WALL)) ||
                        follows_walls (self->relief, layer.gids);
  layer.wang =
      layer.follows_walls ? mw_wang_new (self->anatomy->map, self->relief, layer.gids) : NULL;
  offer_gid (&offer, 0);
  for (int i = 0; i < n_cells; i++)
    mw_art_learn (layer.art, get_shape (&layer, self->relief, i),
                  get_code (self, &layer, layer.gids[i]), layer.gids[i]);
  if (layer.follows_walls)
    mw_legend_foreach_example (self->anatomy->naming.legend, offer_value, &offer);
  return layer;
}

static guint32 *
retile_layer (MwTiling *self, MwTileLayer *layer, MwCast *cast, const MwRelief *after,
              MwGrid *guessed)
{
  guint32 *gids = g_new0 (guint32, (gsize) after->rows * after->cols);

  for (int i = 0; i < after->rows * after->cols; i++) {
    MwCell cell = MW_CELL (i / after->cols, i % after->cols);
    gboolean was_there = mw_level_contains (cast->before, cell);
    int earlier = was_there ? cell.row * self->relief->cols + cell.col : 0;
    MwArtCell old = { get_shape (layer, self->relief, earlier),
                      was_there ? get_code (self, layer, layer->gids[earlier]) : MW_CODE_FLOOR,
                      was_there ? layer->gids[earlier] : 0 };
    MwArtCell now = { get_shape (layer, after, i),
                      mw_cast_fill (cast, (int) layer->layer, cell, old.code), old.value };
    gboolean is_affected = !was_there || now.shape != old.shape || now.code != old.code;
    guint32 by_set =
        is_affected && layer->wang != NULL ? mw_wang_choose (layer->wang, now.shape, old.value) : 0;

    if (by_set != 0 && get_code (self, layer, by_set) == now.code)
      now.value = by_set;
    else if (is_affected)
      mw_art_choose (layer->art, was_there ? &old : NULL, &now);
    if (now.is_guess)
      mw_grid_set (guessed, cell, TRUE);
    gids[i] = now.value;
  }
  return gids;
}

gboolean
mw_tile_layer_has (const MwTileLayer *self, MwCode code)
{
  return g_hash_table_lookup (self->counts, GUINT_TO_POINTER (code)) != NULL;
}

MwTiling *
mw_tiling_new (const MwTiledAnatomy *anatomy)
{
  MwTiling *self =
      g_memdup2 (&(MwTiling){ anatomy, mw_relief_new (anatomy->map->reading->level, NULL),
                              g_array_new (FALSE, FALSE, sizeof (MwTileLayer)) },
                 sizeof *self);

  g_array_set_clear_func (self->layers, layer_clear);
  for (guint i = 0, last = G_MAXUINT; i < anatomy->map->chunks->len; i++) {
    guint index = g_array_index (anatomy->map->chunks, MwChunk, i).layer;

    if (index != last) {
      MwTileLayer layer = study_layer (self, last = index);

      g_array_append_val (self->layers, layer);
    }
  }
  return self;
}

void
mw_tiling_free (MwTiling *self)
{
  g_array_unref (self->layers);
  g_free (self->relief);
  g_free (self);
}

void
mw_tiling_count (const MwTiling *self, MwCast *cast)
{
  for (guint i = 0; i < self->layers->len; i++) {
    const MwTileLayer *layer = &g_array_index (self->layers, MwTileLayer, i);
    GHashTableIter iter;
    gpointer code;
    gpointer count;

    for (g_hash_table_iter_init (&iter, layer->counts);
         g_hash_table_iter_next (&iter, &code, &count);)
      mw_cast_count (cast, (int) layer->layer, GPOINTER_TO_UINT (code), GPOINTER_TO_INT (count));
  }
}

GPtrArray *
mw_tiling_retile (MwTiling *self, MwCast *cast, MwGrid *guessed)
{
  g_autofree MwRelief *after = mw_relief_new (cast->after, self->relief);
  GPtrArray *layers = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->layers->len; i++)
    g_ptr_array_add (layers, retile_layer (self, &g_array_index (self->layers, MwTileLayer, i),
                                           cast, after, guessed));
  return layers;
}

MwCell
mw_tiling_locate_chunk (const MwTiledAnatomy *anatomy, const MwChunk *chunk)
{
  MwCell shift = mw_map_survey_get_shift (&anatomy->survey, chunk->layer);

  return MW_CELL (chunk->area.row + shift.row - anatomy->survey.bounds.row,
                  chunk->area.col + shift.col - anatomy->survey.bounds.col);
}
