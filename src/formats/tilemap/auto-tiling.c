/* Retiles what an editor has derived from a layer by rules that are not at hand. The
 * level is their example, as it is for any other art. They see only that layer's values, so a
 * cell's art goes by its own value and by which of its neighbours are empty, walls, or something
 * else. */
#include "formats/tilemap/edit-private.h"
#include "formats/tilemap/tiling.h"

static MwTerrain *
make_terrain (const MwMapEdit *self, guint layer, const guint32 *gids)
{
  MwTerrain *terrain = mw_terrain_new (self->plan->old->rows, self->plan->old->cols);

  for (int i = 0; i < terrain->rows * terrain->cols; i++)
    terrain->kinds[i] = gids[i] == 0                      ? MW_TERRAIN_FLOOR
                        : i > 0 && gids[i] == gids[i - 1] ? terrain->kinds[i - 1]
                        : mw_map_reading_judge_tile (self->reading, layer, gids[i]).kind == MW_WALL
                            ? MW_TERRAIN_WALL
                            : MW_TERRAIN_VOID;
  return terrain;
}

static MwArtCell
get_cell (const MwTerrain *terrain, const guint32 *gids, int index, guint32 value)
{
  return (MwArtCell){ mw_terrain_get_shape (terrain,
                                            MW_CELL (index / terrain->cols, index % terrain->cols)),
                      gids[index], value };
}

guint32 *
mw_map_edit_retile_auto_layer (const MwMapEdit *self, const MwAutoLayer *layer)
{
  g_autofree guint32 *old_gids = mw_map_reading_gather_tiles (self->reading, layer->source_layer);
  const guint32 *gids = self->tiles->pdata[layer->source_layer];
  g_autofree MwTerrain *before = make_terrain (self, layer->source_layer, old_gids);
  g_autofree MwTerrain *after = make_terrain (self, layer->source_layer, gids);
  g_autoptr (MwArt) art = mw_art_new (TRUE);
  int n_cells = before->rows * before->cols;
  guint32 *values = g_new (guint32, n_cells);

  for (int i = 0; i < n_cells; i++) {
    MwArtCell old = get_cell (before, old_gids, i, layer->values[i]);

    mw_art_learn (art, old.shape, old.value, (MwValueInfo){ old.code }, 1);
  }
  for (int i = 0; i < n_cells; i++) {
    MwArtCell old = get_cell (before, old_gids, i, layer->values[i]);
    MwArtCell now = get_cell (after, gids, i, old.value);

    if (now.shape != old.shape || now.code != old.code)
      now.is_guess |= !mw_art_choose (art, &old, &now);
    if (now.is_guess)
      mw_grid_set (self->patch->guessed, MW_CELL (i / after->cols, i % after->cols), TRUE);
    values[i] = now.value;
  }
  return values;
}
