#include <glib/gi18n.h>
#include <math.h>

#include "formats/ldtk/level.h"

#define WALL_WORDS "wall solid"
/* The old list names only the cells that are filled, so a small file could claim any size. */
#define MAX_LISTED_CELLS (4096 * 4096)

static const MwNode *
find_by_uid (const MwNode *list, const MwNode *uid)
{
  for (guint i = 0; i < mw_node_length (list); i++)
    if (mw_node_get_number (mw_node_nth (list, i), "uid", -1) == mw_node_number (uid, -2))
      return mw_node_nth (list, i);
  return NULL;
}

static MwRole
role_of_value (const MwNode *definition, const MwNode *value)
{
  const MwNode *group = find_by_uid (mw_node_get (definition, "intGridValuesGroups"),
                                     mw_node_get (value, "groupUid"));
  const char *names[] = { mw_node_get_string (value, "identifier"),
                          mw_node_get_string (group, "identifier") };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    MwRole role =
        mw_name_has_word (names[i], WALL_WORDS) ? MW_ROLE_WALL : mw_role_of_kind (names[i]);

    if (role >= MW_ROLE_TREAT && role != MW_ROLE_GHOST)
      return role;
  }
  return MW_ROLE_NONE;
}

static gboolean
names_walls (const MwNode *definition)
{
  MW_NODE_FOREACH (value, mw_node_get (definition, "intGridValues"))
    if (role_of_value (definition, value) == MW_ROLE_WALL)
      return TRUE;
  return FALSE;
}

static const MwNode *
choose_grid (const MwLdtkLevel *self, MwReading *reading, GError **error)
{
  g_autoptr (GPtrArray) grids = g_ptr_array_new ();
  g_autofree char *names = NULL;
  g_autofree char *cause = NULL;
  int best = 0;
  int n_best = 0;

  MW_NODE_FOREACH (layer, mw_node_get (self->node, "layerInstances")) {
    const char *name = mw_node_get_string (layer, "__identifier");
    int score;

    if (g_strcmp0 (mw_node_get_string (layer, "__type"), "IntGrid") != 0)
      continue;
    score = 4 * names_walls (mw_ldtk_find_layer_definition (self, layer)) +
            2 * mw_name_has_word (name, "collision") + mw_name_has_word (name, "wall");
    n_best = score > best ? 1 : n_best + (score == best);
    reading->chosen_layer = score > best ? grids->len : reading->chosen_layer;
    best = MAX (best, score);
    g_ptr_array_add (grids, (gpointer) layer);
    g_ptr_array_add (reading->layers, g_strdup (name != NULL ? name : ""));
  }
  if (grids->len == 0) {
    mw_reading_fail (reading, 0, error, _ ("the level has no IntGrid layer to take walls from"));
    return NULL;
  }
  if (reading->settings.layer != NULL)
    return mw_reading_find_layer (reading, error) ? grids->pdata[reading->chosen_layer] : NULL;
  if (grids->len > 1 && n_best == 1)
    mw_reading_note (reading, _ ("the walls were taken from layer “%s”"),
                     (char *) reading->layers->pdata[reading->chosen_layer]);
  names = mw_reading_list_names (reading->layers);
  cause = g_strdup_printf (_ ("the walls could be in any of the layers %s"), names);
  return n_best == 1 || mw_reading_ask (reading, 0, cause, _ ("choose one with --layer"), error)
             ? grids->pdata[reading->chosen_layer]
             : NULL;
}

static void
add_layer (MwTileMap *map, const MwNode *node, gboolean has_tiles)
{
  mw_tile_map_add_layer (map, mw_node_get_string (node, "__identifier"),
                         (MwMapLayer){ .has_tiles = has_tiles,
                                       .x = mw_node_get_number (node, "__pxTotalOffsetX", 0),
                                       .y = mw_node_get_number (node, "__pxTotalOffsetY", 0),
                                       .node = node });
}

/* Before 0.8, only the filled cells were listed, with their values counted from 0. */
static gboolean
read_old_list (MwReading *reading, const MwNode *list, MwChunk *chunk, GError **error)
{
  for (guint i = 0; i < mw_node_length (list); i++) {
    double index = mw_node_get_number (mw_node_nth (list, i), "coordId", -1);
    double value = mw_node_get_number (mw_node_nth (list, i), "v", -2);

    if (index < 0 || index >= chunk->area.rows * chunk->area.cols || value < -1 ||
        value >= MW_TILE_NUMBER)
      return mw_reading_fail (reading, 0, error,
                              _ ("entry %d of the IntGrid has no value, or lies outside it"),
                              (int) i + 1);
    chunk->gids[(int) index] = (guint32) (value + 1);
  }
  return TRUE;
}

static gboolean
read_grid (MwTileMap *map, const MwNode *layer, GError **error)
{
  const MwNode *cells = mw_node_get (layer, "intGridCsv");
  const MwNode *old_list = cells == NULL ? mw_node_get (layer, "intGrid") : NULL;
  int cols = (int) map->width;
  int count = (int) map->height * cols;
  gboolean is_old = mw_node_is (old_list, MW_NODE_ARRAY) && count <= MAX_LISTED_CELLS;
  MwChunk *chunk;

  if (!is_old && (int) mw_node_length (cells) != count)
    return mw_reading_fail (map->reading, 0, error, _ ("the IntGrid holds %d values instead of %d"),
                            (int) mw_node_length (cells), count);
  add_layer (map, layer, TRUE);
  chunk = mw_tile_map_add_chunk (map, 0, 0, map->width, map->height, error);
  if (chunk == NULL || is_old)
    return chunk != NULL && read_old_list (map->reading, old_list, chunk, error);
  chunk->node = cells;
  for (int i = 0; i < count; i++) {
    double value = mw_node_number (mw_node_nth (cells, i), -1);

    if (!(value >= 0 && value <= MW_TILE_NUMBER) || value != floor (value))
      return mw_reading_fail (map->reading, 0, error,
                              _ ("row %d, column %d of the IntGrid is not a number"), i / cols,
                              i % cols);
    chunk->gids[i] = (guint32) value;
  }
  return TRUE;
}

/* The game is given the value itself, so no two are alike to it. */
static void
define_value (MwTileset *tileset, double value, MwRole role)
{
  MwTile *tile = value >= 1 ? mw_tileset_ensure_tile (tileset, value - 1) : NULL;

  if (tile == NULL || tile->properties.digest != 0)
    return;
  tile->properties.digest = (guint32) fmin (value, MW_TILE_NUMBER) << 1 | 1;
  if (role == MW_ROLE_WALL)
    mw_properties_add (&tile->properties, "solid", "true");
  else if (role != MW_ROLE_NONE)
    tile->class_name = mw_meaning_dup_name (mw_role_get_meaning (role));
}

static gboolean
define_values (MwTileMap *map, const MwNode *definition, GError **error)
{
  const MwNode *values = mw_node_get (definition, "intGridValues");
  const MwChunk *chunk = &g_array_index (map->chunks, MwChunk, 0);
  MwRole usual = names_walls (definition) ? MW_ROLE_NONE : MW_ROLE_WALL;
  MwTileset *tileset = mw_tileset_new (1);
  MwReading *reading = map->reading;

  g_ptr_array_add (map->tilesets, tileset);
  for (guint i = 0; i < mw_node_length (values); i++) {
    MwRole role = role_of_value (definition, mw_node_nth (values, i));

    define_value (tileset, mw_node_get_number (mw_node_nth (values, i), "value", i + 1),
                  role != MW_ROLE_NONE ? role : usual);
  }
  for (int i = 0; i < chunk->area.rows * chunk->area.cols; i++) {
    if (i == 0 || chunk->gids[i] != chunk->gids[i - 1])
      define_value (tileset, chunk->gids[i], usual);
    if (g_hash_table_size (tileset->tiles) >= mw_node_length (values) + MW_MAX_SYMBOLS)
      return mw_reading_fail (reading, 0, error,
                              _ ("more than %d different values, so this is not a maze"),
                              MW_MAX_SYMBOLS - 1);
  }
  if (usual == MW_ROLE_WALL && reading->settings.wall_values == NULL &&
      !mw_legend_has (reading->settings.legend, (MwMeaning){ MW_WALL }))
    mw_reading_note (reading,
                     _ ("no value is named wall or solid, so all but 0 were taken for walls"));
  return TRUE;
}

/* A field that the designer has left at its default has no value of the editor's. */
static gboolean
is_set (const MwNode *field)
{
  const MwNode *own = mw_node_get (field, "realEditorValues");

  MW_NODE_FOREACH (value, own)
    if (value->type != MW_NODE_NULL)
      return TRUE;
  return own == NULL && !mw_node_is (mw_node_get (field, "__value"), MW_NODE_NULL);
}

static double
get_pair (const MwNode *entity, const char *key, guint index)
{
  return mw_node_number (mw_node_nth (mw_node_get (entity, key), index), 0);
}

static void
add_entity (MwTileMap *map, const MwNode *entity, double size)
{
  MwMapObject object = { map->layers->len - 1,
                         g_strdup (mw_node_get_string (entity, "iid")),
                         .name = g_strdup (mw_node_get_string (entity, "__identifier")),
                         .x = get_pair (entity, "px", 0),
                         .y = get_pair (entity, "px", 1),
                         .width = mw_node_get_number (entity, "width", size),
                         .height = mw_node_get_number (entity, "height", size),
                         .has_pivot = TRUE,
                         .pivot_x = get_pair (entity, "__pivot", 0),
                         .pivot_y = get_pair (entity, "__pivot", 1),
                         .node = entity };

  MW_NODE_FOREACH (field, mw_node_get (entity, "fieldInstances")) {
    const char *name = mw_node_get_string (field, "__identifier");

    if (is_set (field))
      mw_properties_add_opaque (&object.properties, name != NULL ? name : "",
                                mw_node_span (mw_node_get (field, "__value")));
  }
  g_array_append_val (map->objects, object);
}

static gboolean
share_a_tag (const MwNode *tags, const MwNode *others)
{
  MW_NODE_FOREACH (tag, tags)
    MW_NODE_FOREACH (other, others)
      if (mw_node_string (tag) != NULL && g_strcmp0 (tag->value, mw_node_string (other)) == 0)
        return TRUE;
  return FALSE;
}

/* The first layer that LDtk would let the designer put it in, or 0. */
static guint
find_layer_for (const MwTileMap *map, const MwNode *entity)
{
  const MwNode *tags = mw_node_get (entity, "tags");

  for (guint i = 1; i < map->layers->len; i++) {
    const MwNode *layer =
        mw_ldtk_find_layer_definition (map->data, mw_tile_map_get_layer (map, i)->node);
    const MwNode *required = mw_node_get (layer, "requiredTags");

    if ((mw_node_length (required) == 0 || share_a_tag (tags, required)) &&
        !share_a_tag (tags, mw_node_get (layer, "excludedTags")))
      return i;
  }
  return 0;
}

static void
add_definitions (MwTileMap *map, const MwNode *project)
{
  map->definitions = mw_map_object_array_new ();
  MW_NODE_FOREACH (entity, map->reading->options.keeps_sheet
                               ? mw_node_get (mw_node_get (project, "defs"), "entities")
                               : NULL) {
    MwMapObject object = { find_layer_for (map, entity),
                           .width = mw_node_get_number (entity, "width", map->tile_width),
                           .height = mw_node_get_number (entity, "height", map->tile_height),
                           .has_pivot = TRUE,
                           .pivot_x = mw_node_get_number (entity, "pivotX", 0),
                           .pivot_y = mw_node_get_number (entity, "pivotY", 0),
                           .node = entity };

    if (object.layer == 0 || mw_node_get_string (entity, "identifier") == NULL)
      continue;
    object.name = g_strdup (mw_node_get_string (entity, "identifier"));
    g_array_append_val (map->definitions, object);
  }
}

MwLdtkLevel *
mw_ldtk_level_new (void)
{
  return g_new0 (MwLdtkLevel, 1);
}

void
mw_ldtk_level_free (MwLdtkLevel *self)
{
  g_clear_pointer (&self->auto_tiles, g_ptr_array_unref);
  mw_source_clear (&self->neighbour);
  g_free (self);
}

const MwNode *
mw_ldtk_find_layer_definition (const MwLdtkLevel *self, const MwNode *layer)
{
  return find_by_uid (mw_node_get (mw_node_get (self->project, "defs"), "layers"),
                      mw_node_get (layer, "layerDefUid"));
}

const MwNode *
mw_ldtk_find_entity_definition (const MwLdtkLevel *self, const MwNode *entity)
{
  return find_by_uid (mw_node_get (mw_node_get (self->project, "defs"), "entities"),
                      mw_node_get (entity, "defUid"));
}

const MwNode *
mw_ldtk_find_tileset (const MwLdtkLevel *self, const MwNode *layer)
{
  return find_by_uid (mw_node_get (mw_node_get (self->project, "defs"), "tilesets"),
                      mw_node_get (layer, "__tilesetDefUid"));
}

gboolean
mw_ldtk_level_read (MwLdtkLevel *self, MwReading *reading, GError **error)
{
  g_autoptr (MwTileMap) map = mw_tile_map_new (reading);
  const MwNode *grid = choose_grid (self, reading, error);

  map->data = self;
  map->free_data = (GDestroyNotify) mw_ldtk_level_free;
  map->states_walls = TRUE;
  map->width = floor (mw_node_get_number (grid, "__cWid", 0));
  map->height = floor (mw_node_get_number (grid, "__cHei", 0));
  map->tile_width = map->tile_height = fmax (mw_node_get_number (grid, "__gridSize", 1), 1);
  mw_tile_map_add_property (map, "name", mw_node_get_string (self->node, "identifier"));
  if (grid == NULL || !mw_tile_map_check (map, error) || !read_grid (map, grid, error) ||
      !define_values (map, mw_ldtk_find_layer_definition (self, grid), error))
    return FALSE;
  MW_NODE_FOREACH (layer, mw_node_get (self->node, "layerInstances")) {
    const MwNode *entities = mw_node_get (layer, "entityInstances");

    if (!mw_node_is (entities, MW_NODE_ARRAY) ||
        (entities->n_children == 0 &&
         g_strcmp0 (mw_node_get_string (layer, "__type"), "Entities") != 0))
      continue;
    add_layer (map, layer, FALSE);
    MW_NODE_FOREACH (entity, entities)
      add_entity (map, entity, mw_node_get_number (layer, "__gridSize", map->tile_width));
  }
  add_definitions (map, self->project);
  if (reading->options.keeps_sheet)
    mw_ldtk_load_auto_tiles (map);
  return mw_tile_map_build_level (g_steal_pointer (&map), error);
}
