/* Holds a patched map to the edit of the level, and not to what the patch set out to do. On a cell
 * that was not edited, a tile may give way only if the walls around it have changed, and only to
 * one that the game cannot tell from it, unless the cell has become a node or the inside of a wall,
 * or ceased to be one. Every such object must still be there as it was. */
#include <glib/gi18n.h>

#include "formats/patch/ways.h"
#include "formats/text/quoting.h"
#include "formats/tilemap/edit-private.h"
#include "formats/tilemap/tiling.h"

/* In pixels. Positions are written with 15 digits. */
#define ROUNDING 1e-6

static gboolean
refuse (const MwMapReading *reading, guint layer, MwCell cell, GError **error)
{
  g_autofree char *name = mw_text_quote (mw_tile_map_get_layer (reading->map, layer)->name);

  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("layer %s would change at %d,%d, and the edit does not explain that"), name,
                  cell.row, cell.col);
}

/* The old one and the new one. They are rarely needed. */
static void
make_terrains (const MwPlan *plan, GPtrArray *terrains)
{
  if (terrains->len > 0)
    return;
  g_ptr_array_add (terrains, mw_terrain_of (plan->old, NULL, MW_CELL (0, 0)));
  g_ptr_array_add (terrains, mw_terrain_of (plan->after, terrains->pdata[0], plan->shift));
}

/* Opening a shut room changes its art far from the edit. */
static gboolean
has_new_surroundings (const MwPlan *plan, MwCell cell, GPtrArray *terrains)
{
  for (int i = 0; i < 9; i++)
    if (mw_plan_touches (plan, MW_CELL (cell.row + i / 3 - 1, cell.col + i % 3 - 1)))
      return TRUE;
  make_terrains (plan, terrains);
  return mw_terrain_get_shape (terrains->pdata[0], mw_cell_subtract (cell, plan->shift)) !=
         mw_terrain_get_shape (terrains->pdata[1], cell);
}

/* Whether the cell has a @tile just if it is a node, in a layer that marked nodes @before. Sets
 * @is_known once that has been seen. */
static gboolean
marks_node (const MwPlan *plan, MwCell cell, guint32 tile, const guint32 *before,
            gboolean *is_known, GPtrArray *terrains)
{
  make_terrains (plan, terrains);
  *is_known = *is_known || mw_ways_are_marked (terrains->pdata[0], before);
  return *is_known &&
         (tile != 0) == mw_ways_is_node (mw_terrain_get_shape (terrains->pdata[1], cell));
}

/* A game may give only the outline of a thick wall a property that makes it solid. */
static gboolean
is_plain_inside (const MwPlan *plan, MwCell cell, const guint32 identities[2], GPtrArray *terrains)
{
  make_terrains (plan, terrains);
  return (identities[0] == 0 &&
          mw_terrain_get_shape (terrains->pdata[0], mw_cell_subtract (cell, plan->shift)) ==
              MW_SHAPE_BURIED) ||
         (identities[1] == 0 && mw_terrain_get_shape (terrains->pdata[1], cell) == MW_SHAPE_BURIED);
}

static gboolean
check_tiles (const MwPlan *plan, const MwMapReading *old, const MwMapReading *now, guint layer,
             GError **error)
{
  g_autofree guint32 *before = mw_map_reading_gather_tiles (old, layer);
  g_autofree guint32 *after = mw_map_reading_gather_tiles (now, layer);
  g_autoptr (GPtrArray) terrains = g_ptr_array_new_with_free_func (g_free);
  MwRect kept = mw_rect_intersect (
      mw_level_bounds (plan->after),
      (MwRect){ plan->shift.row, plan->shift.col, plan->old->rows, plan->old->cols });
  gboolean has_nodes = FALSE;

  for (int row = kept.row; row < kept.row + kept.rows; row++) {
    for (int col = kept.col; col < kept.col + kept.cols; col++) {
      guint32 was =
          before[(gsize) (row - plan->shift.row) * plan->old->cols + col - plan->shift.col];
      guint32 is = after[(gsize) row * plan->after->cols + col];
      MwCell cell = MW_CELL (row, col);
      guint32 identities[2];

      if (was == is || mw_grid_get (plan->changed, cell))
        continue;
      identities[0] = mw_tile_map_identify_tile (old->map, was & MW_TILE_NUMBER);
      identities[1] = mw_tile_map_identify_tile (now->map, is & MW_TILE_NUMBER);
      if (!has_new_surroundings (plan, cell, terrains) ||
          (identities[0] != identities[1] && !is_plain_inside (plan, cell, identities, terrains) &&
           !marks_node (plan, cell, is, before, &has_nodes, terrains)))
        return refuse (old, layer, cell, error);
    }
  }
  return TRUE;
}

static gboolean
is_touched (const MwPlan *plan, const MwOutline *outline)
{
  MwRect area = mw_rect_intersect (outline->area, mw_level_bounds (plan->old));

  for (int i = 0; i < area.rows * area.cols; i++)
    if (mw_plan_touches (plan,
                         mw_cell_add (MW_CELL (area.row + i / area.cols, area.col + i % area.cols),
                                      plan->shift)))
      return TRUE;
  return mw_plan_touches (plan, mw_cell_add (outline->cell, plan->shift));
}

static gboolean
is_near (double a, double b)
{
  return !(ABS (a - b) > ROUNDING);
}

/* Its properties change too if they refer to something that is deleted. */
static gboolean
is_same (const MwPatch *patch, const MwMapObject *old, const MwMapObject *now)
{
  const MwTileMap *map = patch->model->map->map;

  return old->layer == now->layer && g_strcmp0 (old->id, now->id) == 0 &&
         g_strcmp0 (old->name, now->name) == 0 &&
         g_strcmp0 (old->class_name, now->class_name) == 0 &&
         (old->properties.digest == now->properties.digest || patch->losses->len > 0) &&
         is_near (old->x + patch->plan->shift.col * map->tile_width, now->x) &&
         is_near (old->y + patch->plan->shift.row * map->tile_height, now->y) &&
         is_near (old->width, now->width) && is_near (old->height, now->height);
}

/* Objects keep their order, so one pass finds them all. */
static gboolean
check_objects (const MwPatch *patch, const MwMapReading *old, const MwMapReading *now,
               GError **error)
{
  for (guint i = 0, next = 0; i < old->map->objects->len; i++) {
    const MwMapObject *object = mw_tile_map_get_object (old->map, i);
    g_auto (MwOutline) outline = mw_map_survey_get_outline (&old->survey, object);
    gboolean is_in_level = object->is_area || mw_code_of (object->meaning) != MW_CODE_FLOOR ||
                           mw_tile_map_get_fixture_kind (old->map, object) >= 0;
    gboolean may_be_a_wall =
        object->gid == 0 && mw_grid_get (patch->plan->old->walls, outline.cell);

    if ((is_in_level || may_be_a_wall) && is_touched (patch->plan, &outline))
      continue;
    while (next < now->map->objects->len &&
           !is_same (patch, object, mw_tile_map_get_object (now->map, next)))
      next++;
    if (next++ == now->map->objects->len)
      return refuse (old, object->layer, mw_cell_add (outline.cell, patch->plan->shift), error);
  }
  return TRUE;
}

gboolean
mw_map_check_result (const MwPatch *patch, const MwReading *result, GError **error)
{
  const MwMapReading *old = patch->model->map;

  for (guint i = 0; i < old->map->layers->len; i++) {
    if (result->map == NULL || i >= result->map->map->layers->len)
      return refuse (old, i, MW_CELL (0, 0), error);
    if (mw_tile_map_get_layer (old->map, i)->has_tiles &&
        !check_tiles (patch->plan, old, result->map, i, error))
      return FALSE;
  }
  return check_objects (patch, old, result->map, error);
}
