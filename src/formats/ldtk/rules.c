#include "formats/ldtk/rules.h"

#include <math.h>

#define MAX_PATTERN_SIZE 9
/* In a pattern: any value but 0, and a multiple of this for the group with the uid before it. */
#define ANY_VALUE 1000001
#define GROUP_STEP 1000

typedef struct {
  int rows;
  int cols;
  /* Negative for what the cell must not be. */
  int value;
} Condition;

static const char *const axis_keys[2][7] = {
  { "xModulo", "xOffset", "tileXOffset", "tileRandomXMin", "tileRandomXMax", "pivotX",
    "tilePivotX" },
  { "yModulo", "yOffset", "tileYOffset", "tileRandomYMin", "tileRandomYMax", "pivotY",
    "tilePivotY" },
};

enum {
  MODULO,
  MODULO_OFFSET,
  OFFSET,
  LEAST_JITTER,
  MOST_JITTER,
  PIVOT,
  LAYER_PIVOT
};

static double
get_setting (const MwNode *node, int axis, int setting)
{
  return mw_node_get_number (node, axis_keys[axis][setting], setting == MODULO);
}

static int
to_int (double number)
{
  return (int) CLAMP (number, -G_MAXINT, G_MAXINT);
}

static void
rule_clear (gpointer data)
{
  g_array_unref (((MwLdtkRule *) data)->conditions);
}

static void
add_rule (MwLdtkRules *self, const MwNode *node)
{
  int size = (int) CLAMP (mw_node_get_number (node, "size", 1), 1, MAX_PATTERN_SIZE);
  MwLdtkRule rule = {
    .node = node,
    .uid = mw_node_get_number (node, "uid", -1),
    .is_random = mw_node_get_number (node, "chance", 1) < 1 ||
                 mw_node_get_boolean (node, "perlinActive", FALSE),
    .breaks_on_match = mw_node_get_boolean (node, "breakOnMatch", FALSE),
    .radius = size / 2,
    .flips = mw_node_get_boolean (node, "flipX", FALSE) | mw_node_get_boolean (node, "flipY", FALSE)
                                                              << 1,
    .outside = mw_node_get_number (node, "outOfBoundsValue", -1),
    .conditions = g_array_new (FALSE, FALSE, sizeof (Condition)),
  };

  for (int i = 0; i < size * size; i++) {
    Condition condition = { i / size - rule.radius, i % size - rule.radius,
                            to_int (mw_node_number (mw_node_nth (mw_node_get (node, "pattern"), i),
                                                    0)) };

    if (condition.value != 0)
      g_array_append_val (rule.conditions, condition);
  }
  g_array_append_val (self->list, rule);
}

static gboolean
lists_uid (const MwNode *list, const MwNode *thing)
{
  MW_NODE_FOREACH (uid, list)
    if (mw_node_number (uid, -1) == mw_node_get_number (thing, "uid", -2))
      return TRUE;
  return FALSE;
}

static gboolean
has_drawn (const MwNode *group, GHashTable *drawing)
{
  MW_NODE_FOREACH (rule, mw_node_get (group, "rules"))
    if (g_hash_table_contains (drawing,
                               GINT_TO_POINTER (to_int (mw_node_get_number (rule, "uid", -1)))))
      return TRUE;
  return FALSE;
}

/* A group that has drawn something in this level is for this level's biome. */
static gboolean
add_rules (MwLdtkRules *self, const MwNode *layer)
{
  g_autoptr (GHashTable) drawing = g_hash_table_new (NULL, NULL);

  MW_NODE_FOREACH (tile, mw_node_get (layer, "autoLayerTiles"))
    g_hash_table_add (drawing, GINT_TO_POINTER (to_int (
                                   mw_node_number (mw_node_nth (mw_node_get (tile, "d"), 0), -1))));
  MW_NODE_FOREACH (group, mw_node_get (self->definition, "autoRuleGroups")) {
    gboolean is_on = mw_node_length (mw_node_get (group, "requiredBiomeValues")) > 0
                         ? has_drawn (group, drawing)
                         : lists_uid (mw_node_get (layer, "optionalRules"), group) ||
                               (mw_node_get_boolean (group, "active", TRUE) &&
                                !mw_node_get_boolean (group, "isOptional", FALSE));

    MW_NODE_FOREACH (rule, mw_node_get (group, "rules")) {
      if (mw_node_get (rule, "tileRectsIds") == NULL)
        return FALSE;
      if (is_on && mw_node_get_boolean (rule, "active", TRUE) &&
          mw_node_length (mw_node_get (rule, "tileRectsIds")) > 0)
        add_rule (self, rule);
    }
  }
  return self->list->len > 0;
}

static gboolean
holds (const MwLdtkRules *self, int wanted, double value)
{
  if (wanted == ANY_VALUE)
    return value != 0;
  if (wanted < GROUP_STEP)
    return value == wanted;
  return GPOINTER_TO_INT (g_hash_table_lookup (self->groups, GINT_TO_POINTER (to_int (value)))) ==
         wanted / GROUP_STEP;
}

/* A rule can be for every nth row or column only, with every other line of those shifted by one. */
static gboolean
is_on_lattice (const MwNode *rule, const int *place)
{
  for (int axis = 0; axis < 2; axis++) {
    gboolean is_checkered = g_strcmp0 (mw_node_get_string (rule, "checker"),
                                       axis == 0 ? "Horizontal" : "Vertical") == 0;
    double shift = is_checkered ? fmod (floor (place[!axis] / get_setting (rule, !axis, MODULO)), 2)
                                : -get_setting (rule, axis, MODULO_OFFSET);

    if (fmod (place[axis] + shift, get_setting (rule, axis, MODULO)) != 0)
      return FALSE;
  }
  return TRUE;
}

static double
locate_picture (const MwLdtkRules *self, const MwNode *id, int axis)
{
  double per_row = MAX (mw_node_get_number (self->tileset, "__cWid", 1), 1);
  double number = mw_node_number (id, 0);

  return axis == 0 ? fmod (number, per_row) : floor (number / per_row);
}

/* The pictures of a stamp lie as they do in the tileset, around its pivot. */
static double
find_stamp_corner (const MwLdtkRules *self, const MwNode *rule, const MwNode *ids, int axis)
{
  double least = locate_picture (self, mw_node_nth (ids, 0), axis);
  double most = least;

  MW_NODE_FOREACH (id, ids) {
    least = MIN (least, locate_picture (self, id, axis));
    most = MAX (most, locate_picture (self, id, axis));
  }
  return least + get_setting (rule, axis, PIVOT) * (most - least) -
         get_setting (self->definition, axis, LAYER_PIVOT);
}

MwLdtkRules *
mw_ldtk_rules_new (const MwTileMap *map, const MwNode *layer)
{
  const MwLdtkLevel *level = map->data;
  const MwNode *grid = mw_ldtk_find_layer_definition (level, mw_tile_map_get_layer (map, 0)->node);
  g_autoptr (MwLdtkRules) self = g_new0 (MwLdtkRules, 1);
  const char *opaque = NULL;

  self->list = g_array_new (FALSE, FALSE, sizeof (MwLdtkRule));
  g_array_set_clear_func (self->list, rule_clear);
  self->definition = mw_ldtk_find_layer_definition (level, layer);
  self->tileset = mw_ldtk_find_tileset (level, layer);
  opaque = mw_node_get_string (mw_node_get (self->tileset, "cachedPixelData"), "opaqueTiles");
  if (opaque != NULL)
    self->opaque_tiles = mw_span_between (opaque, opaque + strlen (opaque));
  self->rows = (int) map->height;
  self->cols = (int) map->width;
  self->cell_size = map->tile_width;
  self->groups = g_hash_table_new (NULL, NULL);
  MW_NODE_FOREACH (value, mw_node_get (grid, "intGridValues"))
    g_hash_table_insert (self->groups,
                         GINT_TO_POINTER (to_int (mw_node_get_number (value, "value", -1))),
                         GINT_TO_POINTER (to_int (mw_node_get_number (value, "groupUid", 0) + 1)));
  return self->tileset != NULL && add_rules (self, layer) ? g_steal_pointer (&self) : NULL;
}

void
mw_ldtk_rules_free (MwLdtkRules *self)
{
  g_array_unref (self->list);
  g_hash_table_unref (self->groups);
  g_free (self);
}

gboolean
mw_ldtk_rule_matches (const MwLdtkRules *self, const MwLdtkRule *rule, const guint32 *values,
                      int cell, int flip)
{
  const int place[] = { cell % self->cols, cell / self->cols };

  if ((flip & ~rule->flips) != 0)
    return FALSE;
  for (guint i = 0; i < rule->conditions->len; i++) {
    const Condition *condition = &g_array_index (rule->conditions, Condition, i);
    int col = place[0] + (flip & 1 ? -condition->cols : condition->cols);
    int row = place[1] + (flip & 2 ? -condition->rows : condition->rows);
    double value = col >= 0 && col < self->cols && row >= 0 && row < self->rows
                       ? values[row * self->cols + col]
                       : rule->outside;

    if (value < 0 || holds (self, ABS (condition->value), value) != (condition->value > 0))
      return FALSE;
  }
  return is_on_lattice (rule->node, place);
}

gboolean
mw_ldtk_rule_covers (const MwLdtkRules *self, const MwLdtkRule *rule, double id)
{
  if (rule->breaks_on_match)
    return TRUE;
  for (int axis = 0; axis < 2; axis++)
    for (int setting = OFFSET; setting <= MOST_JITTER; setting++)
      if (get_setting (rule->node, axis, setting) != 0)
        return FALSE;
  return mw_node_get_number (rule->node, "alpha", 1) >= 1 && id >= 0 &&
         id < self->opaque_tiles.length && self->opaque_tiles.text[(int) id] == '1';
}

gboolean
mw_ldtk_rule_draw (const MwLdtkRules *self, const MwLdtkRule *rule, int cell, int flip,
                   GPtrArray *tiles)
{
  const MwNode *choices = mw_node_get (rule->node, "tileRectsIds");
  /* LDtk picks one at random. This scatters them too, and alike in every run. */
  const MwNode *ids =
      mw_node_nth (choices, ((guint) cell * 2654435761U >> 16) % choices->n_children);
  const int place[] = { cell % self->cols, cell / self->cols };
  const double corner[] = { find_stamp_corner (self, rule->node, ids, 0),
                            find_stamp_corner (self, rule->node, ids, 1) };
  gboolean is_stamp = g_strcmp0 (mw_node_get_string (rule->node, "tileMode"), "Stamp") == 0;
  double pitch = mw_node_get_number (self->tileset, "tileGridSize", 0) +
                 mw_node_get_number (self->tileset, "spacing", 0);
  gboolean covers = FALSE;

  MW_NODE_FOREACH (id, ids) {
    char numbers[7][G_ASCII_DTOSTR_BUF_SIZE];

    for (int axis = 0; axis < 2; axis++) {
      double picture = locate_picture (self, id, axis);
      double offset = (is_stamp ? trunc ((picture - corner[axis]) * self->cell_size) : 0) +
                      get_setting (rule->node, axis, OFFSET) +
                      trunc ((get_setting (rule->node, axis, LEAST_JITTER) +
                              get_setting (rule->node, axis, MOST_JITTER)) /
                             2);

      mw_number_format (numbers[axis],
                        place[axis] * self->cell_size + (flip >> axis & 1 ? -offset : offset));
      mw_number_format (numbers[2 + axis],
                        mw_node_get_number (self->tileset, "padding", 0) + picture * pitch);
    }
    g_ptr_array_add (
        tiles, g_strdup_printf (
                   "{ \"px\": [%s,%s], \"src\": [%s,%s], \"f\": %d, \"t\": %s, "
                   "\"d\": [%s,%d], \"a\": %s }",
                   numbers[0], numbers[1], numbers[2], numbers[3], flip,
                   mw_number_format (numbers[4], mw_node_number (id, 0)),
                   mw_number_format (numbers[5], rule->uid), cell,
                   mw_number_format (numbers[6], mw_node_get_number (rule->node, "alpha", 1))));
    covers |= mw_ldtk_rule_covers (self, rule, mw_node_number (id, -1));
  }
  return covers;
}
