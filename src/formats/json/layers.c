#include "formats/json/layers.h"

#include <glib/gi18n.h>

#include "formats/patch/value-layer.h"

/* A narrower array may be a list of positions. */
#define NARROWEST 4

typedef struct {
  const MwNode *grid;
  /* The first node with each value. */
  GPtrArray *examples;
  /* NULL if it does not go by the walls. */
  MwValueLayer *values;
} Layer;

static void
layer_clear (gpointer data)
{
  g_ptr_array_unref (((Layer *) data)->examples);
  g_clear_pointer (&((Layer *) data)->values, mw_value_layer_free);
}

static const MwNode *
get_cell (const MwNode *grid, int cols, int index)
{
  return mw_node_is (mw_node_nth (grid, 0), MW_NODE_ARRAY)
             ? mw_node_nth (mw_node_nth (grid, index / cols), index % cols)
             : mw_node_nth (grid, index);
}

static gboolean
has_size_of (const MwNode *grid, const MwLevel *level)
{
  if (!mw_node_is (mw_node_nth (grid, 0), MW_NODE_ARRAY))
    return (int) mw_node_length (grid) == level->rows * level->cols;
  MW_NODE_FOREACH (row, grid)
    if ((int) mw_node_length (row) != level->cols)
      return FALSE;
  return (int) mw_node_length (grid) == level->rows;
}

static gboolean
is_layer (const MwReading *model, const MwNode *grid)
{
  for (guint i = 0; i < model->overlays->len; i++)
    if (grid == ((MwReading *) model->overlays->pdata[i])->grid)
      return FALSE;
  return model->sheet != NULL && model->level->cols >= NARROWEST && grid != model->grid &&
         has_size_of (grid, model->level);
}

/* Most files have none, and are spared the terrain. */
static gboolean
has_layers (const MwReading *model)
{
  MW_NODE_FOREACH (grid, model->owner)
    if (is_layer (model, grid))
      return TRUE;
  return FALSE;
}

/* Indices of the layer's examples; NULL if some cell is no plain value. */
static guint32 *
gather_values (const Layer *self, const MwLevel *level)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree guint32 *values = g_new (guint32, (gsize) level->rows * level->cols);

  for (int i = 0; i < level->rows * level->cols; i++) {
    const MwNode *node = get_cell (self->grid, level->cols, i);
    g_autofree char *text = mw_span_dup (mw_node_span (node));
    gpointer place;

    if (node->type >= MW_NODE_ARRAY)
      return NULL;
    if (!g_hash_table_lookup_extended (places, text, NULL, &place)) {
      place = GUINT_TO_POINTER (self->examples->len);
      g_hash_table_insert (places, g_steal_pointer (&text), place);
      g_ptr_array_add (self->examples, (gpointer) node);
    }
    values[i] = GPOINTER_TO_UINT (place);
  }
  return g_steal_pointer (&values);
}

/* Most walls have values that no floor has, or the other way round. Neither holds for another
 * level, however like this one. */
static gboolean
tells_walls_from_floor (const Layer *self, const guint32 *values, const MwLevel *level)
{
  g_autofree int (*counts)[2] = g_malloc0_n (self->examples->len, sizeof *counts);
  int totals[2] = { 0 };
  int n_told[2] = { 0 };

  for (int i = 0; i < level->rows * level->cols; i++) {
    MwCell cell = mw_rect_get_cell (mw_level_bounds (level), i);
    gboolean is_wall = mw_grid_get (level->walls, cell);

    if (!is_wall || !mw_level_is_buried (level, cell))
      counts[values[i]][is_wall]++;
  }
  for (guint value = 0; value < self->examples->len; value++)
    for (int is_wall = 0; is_wall < 2; is_wall++) {
      totals[is_wall] += counts[value][is_wall];
      n_told[is_wall] += counts[value][!is_wall] == 0 ? counts[value][is_wall] : 0;
    }
  return 2 * n_told[0] > totals[0] || 2 * n_told[1] > totals[1];
}

/* As a solution or an earlier draft is. */
static gboolean
is_near_copy (const Layer *self, const MwReading *model)
{
  int count = model->level->rows * model->level->cols;
  int n_equal = 0;

  for (int i = 0; i < count; i++) {
    g_autofree char *value = mw_node_dup_value (get_cell (self->grid, model->level->cols, i));
    guint8 own = mw_sheet_get (model->sheet, mw_rect_get_cell (mw_level_bounds (model->level), i));

    n_equal += g_strcmp0 (value, model->sheet->symbols[own].text) == 0;
  }
  return 3 * (gint64) n_equal > 2 * (gint64) count;
}

static MwValueInfo
describe_value (guint32 value, gpointer data)
{
  return (MwValueInfo){ MW_CODE_FLOOR };
}

/* Of Layer. They borrow the @terrain of the model's level. */
static GArray *
list_layers (const MwReading *model, const MwTerrain *terrain, int first_index)
{
  const MwLevel *level = model->level;
  GArray *layers = g_array_new (FALSE, FALSE, sizeof (Layer));

  g_array_set_clear_func (layers, layer_clear);
  MW_NODE_FOREACH (grid, model->owner) {
    Layer layer = { grid };
    g_autofree guint32 *values = NULL;

    if (!is_layer (model, grid))
      continue;
    layer.examples = g_ptr_array_new ();
    values = gather_values (&layer, level);
    if (values != NULL && tells_walls_from_floor (&layer, values, level) &&
        !is_near_copy (&layer, model))
      layer.values = mw_value_layer_new (first_index + (int) layers->len, g_steal_pointer (&values),
                                         terrain, (MwValueSource){ describe_value });
    if (layer.values != NULL && !layer.values->follows_walls)
      g_clear_pointer (&layer.values, mw_value_layer_free);
    g_array_append_val (layers, layer);
  }
  return layers;
}

static gboolean
redraw (const Layer *self, MwPatch *patch, const MwTerrain *terrain, GError **error)
{
  g_autofree guint32 *values =
      mw_value_layer_update (self->values, patch->plan, terrain, patch->guessed, error);

  for (int i = 0; values != NULL && i < terrain->rows * terrain->cols; i++) {
    g_autofree char *text = values[i] != self->values->values[i]
                                ? mw_span_dup (mw_node_span (self->examples->pdata[values[i]]))
                                : NULL;

    if (text != NULL)
      mw_tree_edit_replace (patch->edit, get_cell (self->grid, terrain->cols, i), text);
  }
  return values != NULL;
}

gboolean
mw_json_layers_patch (MwPatch *patch, int first_index, GError **error)
{
  g_autofree MwTerrain *before = NULL;
  g_autofree MwTerrain *after = NULL;
  g_autoptr (GArray) layers = NULL;

  if (!has_layers (patch->model))
    return TRUE;
  before = mw_terrain_of (patch->plan->old, NULL, MW_CELL (0, 0));
  after = mw_terrain_of (patch->level, before, MW_CELL (0, 0));
  layers = list_layers (patch->model, before, first_index);
  for (guint i = 0; i < layers->len; i++) {
    const Layer *layer = &g_array_index (layers, Layer, i);

    if (layer->values != NULL && !redraw (layer, patch, after, error))
      return FALSE;
    if (layer->values != NULL)
      mw_patch_note (patch, _ ("the grid “%s” goes by the walls, and follows them"),
                     layer->grid->name);
    else if (patch->model->levels->len <= 1)
      mw_patch_note (patch, _ ("the grid “%s” has the same size, and was left as it is"),
                     layer->grid->name);
  }
  return TRUE;
}

void
mw_json_layers_study (const MwReading *model, MwArtUse *use)
{
  g_autofree MwTerrain *terrain = NULL;
  g_autoptr (GArray) layers = NULL;

  if (!has_layers (model))
    return;
  terrain = mw_terrain_of (model->level, NULL, MW_CELL (0, 0));
  layers = list_layers (model, terrain, 0);
  for (guint i = 0; i < layers->len; i++)
    if (g_array_index (layers, Layer, i).values != NULL)
      mw_value_layer_study (g_array_index (layers, Layer, i).values, use);
}
