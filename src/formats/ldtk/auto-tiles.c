/* LDtk stores the tiles that its rules have drawn, and games draw them as they are stored. Where
 * the project has the rules, they are run again. Otherwise the level is the example: several tiles
 * can belong to one cell, and lie beside it. Each different stack of them is one value of the map's
 * auto-layer, and is written by copying it from a cell that has it. */
#include <math.h>

#include "formats/ldtk/rules.h"

typedef struct {
  const MwNode *list;
  /* For each cell, one more than the index of its first tile; and the same for each tile's next. */
  guint *firsts;
  guint *nexts;
  /* For each value, a cell that has it. */
  GArray *examples;
} Stacks;

static void
stacks_free (gpointer data)
{
  Stacks *self = data;

  g_free (self->firsts);
  g_free (self->nexts);
  g_array_unref (self->examples);
  g_free (self);
}

static double
get_position (const MwNode *tile, int axis)
{
  return mw_node_number (mw_node_nth (mw_node_get (tile, "px"), axis), 0);
}

/* "d" has the rule, and the cell that the rule was applied to. */
static const MwNode *
get_origin (const MwNode *tile, int index)
{
  return mw_node_nth (mw_node_get (tile, "d"), index);
}

static double
find_cell (const MwTileMap *map, const MwNode *tile)
{
  return mw_node_number (get_origin (tile, 1),
                         floor (get_position (tile, 1) / map->tile_height) * map->width +
                             floor (get_position (tile, 0) / map->tile_width));
}

static void
describe_stack (GString *text, const MwTileMap *map, const Stacks *stacks, int cell)
{
  static const char *const keys[] = { "t", "f", "a" };
  int cols = (int) map->width;

  for (guint i = stacks->firsts[cell]; i > 0; i = stacks->nexts[i - 1]) {
    const MwNode *tile = mw_node_nth (stacks->list, i - 1);
    int row = cell / cols;

    g_string_append_printf (text, "%.0f %.0f,%.0f", mw_node_number (get_origin (tile, 0), 0),
                            get_position (tile, 0) - cell % cols * map->tile_width,
                            get_position (tile, 1) - row * map->tile_height);
    for (gsize key = 0; key < G_N_ELEMENTS (keys); key++)
      g_string_append_printf (text, " %.12g", mw_node_get_number (tile, keys[key], 0));
    g_string_append_c (text, ';');
  }
}

static void
load_layer (MwTileMap *map, const MwNode *list)
{
  int n_cells = (int) (map->width * map->height);
  Stacks stacks = { list, g_new0 (guint, n_cells), g_new0 (guint, list->n_children),
                    g_array_new (FALSE, TRUE, sizeof (int)) };
  MwAutoLayer layer = { 0, g_new0 (guint32, n_cells) };
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = list->n_children; i > 0; i--) {
    double cell = find_cell (map, mw_node_nth (list, i - 1));

    if (cell >= 0 && cell < n_cells) {
      stacks.nexts[i - 1] = stacks.firsts[(int) cell];
      stacks.firsts[(int) cell] = i;
    }
  }
  g_array_set_size (stacks.examples, 1);
  for (int cell = 0; cell < n_cells; cell++) {
    if (stacks.firsts[cell] == 0)
      continue;
    describe_stack (g_string_truncate (text, 0), map, &stacks, cell);
    if (!g_hash_table_contains (values, text->str)) {
      g_hash_table_insert (values, g_strdup (text->str), GUINT_TO_POINTER (stacks.examples->len));
      g_array_append_val (stacks.examples, cell);
    }
    layer.values[cell] = GPOINTER_TO_UINT (g_hash_table_lookup (values, text->str));
  }
  g_array_append_val (map->auto_layers, layer);
  g_ptr_array_add (((MwLdtkLevel *) map->data)->auto_tiles, g_memdup2 (&stacks, sizeof stacks));
}

/* Tiles are listed in the order in which they are drawn, so each copy goes right after its model.
 */
static void
copy_stack (const MwMapEdit *edit, const Stacks *stacks, int from, int to)
{
  int cols = (int) edit->map->width;
  const int steps[] = { to % cols - from % cols, to / cols - from / cols };

  for (guint i = stacks->firsts[from]; i > 0; i = stacks->nexts[i - 1]) {
    const MwNode *tile = mw_node_nth (stacks->list, i - 1);
    g_autoptr (MwTreeEdit) copy = mw_tree_edit_new (tile);
    g_autofree char *text = NULL;

    for (int axis = 0; axis < 2; axis++)
      mw_tree_edit_shift_number (copy, mw_node_nth (mw_node_get (tile, "px"), axis),
                                 steps[axis] * edit->map->tile_width);
    mw_tree_edit_set_number (copy, get_origin (tile, 1), to);
    text = mw_tree_edit_finish_copy (copy);
    mw_tree_edit_insert (edit->patch->edit, stacks->list, tile, text);
  }
}

static gboolean
is_derived (const MwTileMap *map, const MwNode *layer)
{
  const MwNode *grid = mw_tile_map_get_layer (map, 0)->node;
  double source = mw_node_get_number (mw_ldtk_find_layer_definition (map->data, layer),
                                      "autoSourceLayerDefUid", -1);

  return layer == grid || (g_strcmp0 (mw_node_get_string (layer, "__type"), "AutoLayer") == 0 &&
                           source == mw_node_get_number (grid, "layerDefUid", -2));
}

void
mw_ldtk_load_auto_tiles (MwTileMap *map)
{
  MwLdtkLevel *level = map->data;

  level->auto_tiles = g_ptr_array_new_with_free_func (stacks_free);
  MW_NODE_FOREACH (layer, mw_node_get (level->node, "layerInstances")) {
    const MwNode *list = mw_node_get (layer, "autoLayerTiles");
    g_autoptr (MwLdtkRules) rules = NULL;

    if (mw_node_length (list) == 0 || !is_derived (map, layer))
      continue;
    rules = mw_ldtk_rules_new (map, layer);
    if (rules == NULL && (map->auto_layers->len + 2) * map->width * map->height <= MW_MAP_MAX_TILES)
      load_layer (map, list);
  }
}

void
mw_ldtk_store_auto_tiles (const MwMapEdit *edit)
{
  const MwLdtkLevel *level = edit->map->data;

  MW_NODE_FOREACH (layer, mw_node_get (level->node, "layerInstances")) {
    g_autoptr (MwLdtkRules) rules =
        is_derived (edit->map, layer) ? mw_ldtk_rules_new (edit->map, layer) : NULL;

    if (rules != NULL)
      mw_ldtk_redraw (edit, layer, rules);
  }
  for (guint layer = 0; layer < level->auto_tiles->len; layer++) {
    const Stacks *stacks = level->auto_tiles->pdata[layer];
    const guint32 *old = g_array_index (edit->map->auto_layers, MwAutoLayer, layer).values;
    const guint32 *now = edit->auto_tiles->pdata[layer];

    for (int cell = 0; cell < (int) (edit->map->width * edit->map->height); cell++) {
      if (old[cell] == now[cell])
        continue;
      for (guint i = stacks->firsts[cell]; i > 0; i = stacks->nexts[i - 1])
        mw_tree_edit_remove (edit->patch->edit, mw_node_nth (stacks->list, i - 1));
      if (now[cell] != 0)
        copy_stack (edit, stacks, g_array_index (stacks->examples, int, now[cell]), cell);
    }
  }
}
