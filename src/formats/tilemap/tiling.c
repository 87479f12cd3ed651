#include "formats/tilemap/tiling.h"

#include "formats/tilemap/picks.h"
#include "formats/tilemap/values.h"
#include "formats/tilemap/wang.h"

/* What a layer's MwValueSource is given. */
typedef struct {
  const MwMapReading *reading;
  guint layer;
  /* May be NULL. */
  MwWang *wang;
} Source;

static void
source_free (gpointer source)
{
  g_clear_pointer (&((Source *) source)->wang, mw_wang_free);
  g_free (source);
}

/* A legend's word on empty cells counts where all layers are empty. The fullest settles that, since
 * dots and the like lie on its tiles. */
static MwMeaning
judge_emptiness (const MwMapReading *reading, guint layer)
{
  const MwLayerUse *uses = reading->survey.layers;
  MwMeaning meaning = { MW_FLOOR };

  for (guint i = 0; i < reading->map->layers->len; i++)
    if (i != layer && uses[i].is_chosen && mw_tile_map_get_layer (reading->map, i)->has_tiles &&
        uses[i].n_tiles + (i < layer) > uses[layer].n_tiles)
      return meaning;
  if (uses[layer].is_chosen)
    mw_tile_map_look_up (reading->map, reading->naming.legend, layer, 0, &meaning);
  return meaning;
}

static MwValueInfo
describe_cb (guint32 gid, gpointer data)
{
  const Source *source = data;
  MwValueInfo info = mw_map_reading_describe_tile (source->reading, source->layer, gid);

  info.is_in_wang_set = source->wang != NULL && mw_wang_has (source->wang, gid);
  return info;
}

static guint32
suggest_cb (MwShape shape, guint32 current, gpointer source)
{
  return mw_wang_choose (((Source *) source)->wang, shape, current);
}

/* A tile that the legend calls floor may be meant for another layer, so it comes before none. */
static void
offer_gid (MwValueLayer *layer, guint32 gid)
{
  MwValueInfo info = describe_cb (gid, layer->source.data);

  info.is_named = FALSE;
  mw_value_layer_offer (layer, gid, info);
}

static void
offer_cb (const char *value, MwMeaning meaning, gpointer layer)
{
  const Source *source = ((MwValueLayer *) layer)->source.data;
  guint32 gid = mw_tile_map_parse_value (source->reading->map, source->layer, value);

  if (gid != 0)
    offer_gid (layer, gid);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (GPOINTER_TO_UINT (a) > GPOINTER_TO_UINT (b)) -
         (GPOINTER_TO_UINT (a) < GPOINTER_TO_UINT (b));
}

/* A map that states its walls has one short list of values, any of which its layer may hold. */
static void
offer_tileset (MwValueLayer *layer, const MwTileset *tileset)
{
  g_autoptr (GList) ids = g_list_sort (g_hash_table_get_keys (tileset->tiles), compare_ids);

  for (GList *id = ids; id != NULL; id = id->next)
    if (GPOINTER_TO_UINT (id->data) < MW_TILE_NUMBER)
      offer_gid (layer, tileset->first_gid + GPOINTER_TO_UINT (id->data));
}

static void
add_layer (MwTiling *self, guint index)
{
  const MwTileMap *map = self->reading->map;
  guint32 *gids = mw_map_reading_gather_tiles (self->reading, index);
  Source *source = g_memdup2 (
      &(Source){ self->reading, index, mw_wang_new (map, self->terrain, gids) }, sizeof *source);
  MwValueLayer *layer = mw_value_layer_new (
      (int) index, gids, self->terrain,
      (MwValueSource){ describe_cb, source->wang != NULL ? suggest_cb : NULL, source });

  g_ptr_array_add (self->sources, source);
  g_ptr_array_add (self->layers, layer);
  offer_gid (layer, 0);
  if (layer->follows_walls || map->states_walls)
    mw_legend_foreach_example (self->reading->naming.legend, offer_cb, layer);
  for (guint i = 0; map->states_walls && i < map->tilesets->len; i++)
    offer_tileset (layer, map->tilesets->pdata[i]);
}

MwTiling *
mw_tiling_new (const MwMapReading *reading)
{
  const GArray *chunks = reading->map->chunks;
  MwTiling *self = g_memdup2 (
      &(MwTiling){ reading, mw_terrain_of (reading->map->reading->level, NULL, MW_CELL (0, 0)),
                   g_ptr_array_new_with_free_func ((GDestroyNotify) mw_value_layer_free),
                   g_ptr_array_new_with_free_func (source_free) },
      sizeof *self);

  for (guint i = 0; i < chunks->len; i++)
    if (i == 0 ||
        g_array_index (chunks, MwChunk, i).layer != g_array_index (chunks, MwChunk, i - 1).layer)
      add_layer (self, g_array_index (chunks, MwChunk, i).layer);
  return self;
}

void
mw_tiling_free (MwTiling *self)
{
  g_ptr_array_unref (self->layers);
  g_ptr_array_unref (self->sources);
  g_free (self->terrain);
  g_free (self);
}

void
mw_tiling_add_to_plan (MwTiling *self, MwPlan *plan)
{
  for (guint i = 0; i < self->layers->len; i++)
    mw_value_layer_add_to_plan (self->layers->pdata[i], plan);
}

guint32 *
mw_tiling_retile_layer (MwTiling *self, guint index, MwPlan *plan, const MwTerrain *after,
                        MwGrid *guessed, GError **error)
{
  MwValueLayer *layer = self->layers->pdata[index];
  g_autoptr (GHashTable) picks =
      mw_picks_list (plan->after, mw_tile_map_get_layer (self->reading->map, layer->index)->name);
  guint32 *gids;

  layer->picks = picks;
  gids = mw_value_layer_update (layer, plan, after, guessed, error);
  layer->picks = NULL;
  return gids;
}

GPtrArray *
mw_tiling_retile (MwTiling *self, MwPlan *plan, MwGrid *guessed, GError **error)
{
  g_autofree MwTerrain *after = mw_terrain_of (plan->after, self->terrain, plan->shift);
  g_autoptr (GPtrArray) layers = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->layers->len; i++) {
    g_ptr_array_add (layers, mw_tiling_retile_layer (self, i, plan, after, guessed, error));
    if (layers->pdata[i] == NULL)
      return NULL;
  }
  return g_steal_pointer (&layers);
}

MwCell
mw_map_reading_locate_chunk (const MwMapReading *self, const MwChunk *chunk)
{
  MwCell shift = mw_map_survey_get_shift (&self->survey, chunk->layer);

  return MW_CELL (chunk->area.row + shift.row - self->survey.bounds.row,
                  chunk->area.col + shift.col - self->survey.bounds.col);
}

void
mw_tiles_copy (guint32 *to, MwRect to_area, const guint32 *from, MwRect from_area)
{
  MwRect shared = mw_rect_intersect (to_area, from_area);

  for (int row = shared.row; row < shared.row + shared.rows; row++)
    memcpy (to + (gsize) (row - to_area.row) * to_area.cols + (shared.col - to_area.col),
            from + (gsize) (row - from_area.row) * from_area.cols + (shared.col - from_area.col),
            shared.cols * sizeof *to);
}

guint32 *
mw_map_reading_gather_tiles (const MwMapReading *self, guint layer)
{
  MwRect bounds = { 0, 0, self->survey.bounds.rows, self->survey.bounds.cols };
  guint32 *gids = g_new0 (guint32, (gsize) bounds.rows * bounds.cols);

  for (guint i = 0; i < self->map->chunks->len; i++) {
    const MwChunk *chunk = &g_array_index (self->map->chunks, MwChunk, i);
    MwCell corner = chunk->layer == layer ? mw_map_reading_locate_chunk (self, chunk) : MW_NO_CELL;

    if (chunk->layer == layer)
      mw_tiles_copy (gids, bounds, chunk->gids,
                     (MwRect){ corner.row, corner.col, chunk->area.rows, chunk->area.cols });
  }
  return gids;
}

MwValueInfo
mw_map_reading_describe_tile (const MwMapReading *self, guint layer, guint32 gid)
{
  guint32 number = gid & MW_TILE_NUMBER;
  MwCode code = mw_code_of (number != 0 ? mw_map_reading_judge_tile (self, layer, number)
                                        : judge_emptiness (self, layer));

  return (
      MwValueInfo){ code, mw_tile_map_identify_tile (self->map, number),
                    code == MW_CODE_FLOOR &&
                        mw_tile_map_look_up (self->map, self->naming.legend, layer, number, NULL) };
}
