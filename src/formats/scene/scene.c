#include "formats/scene/scene.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/scene/naming.h"
#include "formats/text/quoting.h"

/* By this share may the cells of two layers differ in size or direction. */
#define TOLERANCE 1e-3
#define FURTHEST_SHIFT 1e7
#define MAX_TILES 65536

static void
node_free (gpointer data)
{
  MwSceneNode *node = data;

  g_free (node->name);
  g_free (node->prefab);
  g_free (node->id);
  g_free (node);
}

static void
layer_free (gpointer data)
{
  MwSceneLayer *layer = data;

  g_free (layer->name);
  g_array_unref (layer->cells);
  g_free (layer);
}

static void
tile_free (gpointer tile)
{
  g_free (((MwSceneTile *) tile)->name);
  g_free (tile);
}

static void
free_with_map (gpointer data)
{
  MwScene *self = data;

  if (self->data != NULL)
    self->free_data (self->data);
  g_ptr_array_unref (self->layers);
  g_ptr_array_unref (self->nodes);
  g_ptr_array_unref (self->objects);
  g_ptr_array_unref (self->sets);
  g_hash_table_unref (self->tiles);
  g_free (self);
}

MwScene *
mw_scene_new (MwReading *reading)
{
  MwScene self = { reading,
                   mw_tile_map_new (reading),
                   g_ptr_array_new_with_free_func (layer_free),
                   g_ptr_array_new_with_free_func (node_free),
                   .objects = g_ptr_array_new (),
                   .tiles = g_hash_table_new_full (NULL, NULL, NULL, tile_free),
                   .sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref) };

  self.map->is_scene = self.map->is_infinite = TRUE;
  self.map->tile_width = self.map->tile_height = 1;
  g_ptr_array_add (self.map->tilesets, mw_tileset_new (1));
  self.map->data = g_memdup2 (&self, sizeof self);
  self.map->free_data = free_with_map;
  return self.map->data;
}

void
mw_scene_free (MwScene *self)
{
  mw_tile_map_free (self->map);
}

MwSceneNode *
mw_scene_add_node (MwScene *self, MwSceneNode node)
{
  node.world = node.local;
  if (node.parent != NULL) {
    cairo_matrix_multiply (&node.world, &node.local, &node.parent->world);

    node.is_hidden |= node.parent->is_hidden;
    node.parent->has_children = TRUE;
  }
  g_ptr_array_add (self->nodes, g_memdup2 (&node, sizeof node));
  return self->nodes->pdata[self->nodes->len - 1];
}

MwSceneLayer *
mw_scene_add_layer (MwScene *self, MwSceneLayer layer)
{
  for (MwSceneNode *node = layer.node; node != NULL && !node->holds_tiles; node = node->parent)
    node->holds_tiles = TRUE;
  g_ptr_array_add (self->layers, g_memdup2 (&layer, sizeof layer));
  return self->layers->pdata[self->layers->len - 1];
}

guint32
mw_scene_ensure_tile (MwScene *self, const MwTileKey *key, MwSceneTile **fresh)
{
  guint32 gid = key->set;
  const MwSceneTile *known;

  /* The GID is a hash of the key, or the next that is free. */
  for (gsize i = 0; i < G_N_ELEMENTS (key->numbers); i++)
    gid = (gid ^ gid >> 15 ^ (guint32) key->numbers[i]) * 2654435761U + 1;
  do {
    gid = gid % MW_TILE_NUMBER + 1;
    known = mw_scene_get_tile (self, gid);
  } while (known != NULL && memcmp (&known->key, key, sizeof *key) != 0);
  *fresh = NULL;
  if (known != NULL)
    return gid;
  self->has_too_many_tiles = g_hash_table_size (self->tiles) == MAX_TILES;
  if (self->has_too_many_tiles)
    return 0;
  *fresh = g_memdup2 (
      &(MwSceneTile){ *key, mw_tileset_ensure_tile (self->map->tilesets->pdata[0], gid - 1) },
      sizeof (MwSceneTile));
  g_hash_table_insert (self->tiles, GUINT_TO_POINTER (gid), *fresh);
  return gid;
}

const MwSceneTile *
mw_scene_get_tile (const MwScene *self, guint32 gid)
{
  return g_hash_table_lookup (self->tiles, GUINT_TO_POINTER (gid & MW_TILE_NUMBER));
}

gboolean
mw_scene_is_layer_named (const MwScene *self, const char *name)
{
  const MwReadOptions *settings = &self->reading->settings;

  return (settings->layer != NULL && g_ascii_strcasecmp (settings->layer, name) == 0) ||
         mw_map_objects_look_up (settings->legend, "layer:", name, NULL);
}

static gboolean
may_have_walls (const MwScene *self, const MwSceneLayer *layer)
{
  for (guint i = 0; i < layer->cells->len; i++) {
    const MwSceneTile *tile =
        mw_scene_get_tile (self, g_array_index (layer->cells, MwSceneCell, i).gid);

    if (tile != NULL && tile->tile->has_shape)
      return TRUE;
  }
  return layer->cells->len > 0 && (mw_name_has_word (layer->name, "collision wall") ||
                                   mw_scene_is_layer_named (self, layer->name));
}

/* The grid is that of the largest layer that may have walls, or else of the largest. */
static const MwSceneLayer *
find_main_layer (const MwScene *self)
{
  const MwSceneLayer *best = NULL;
  gint64 highest = 0;

  for (guint i = 0; i < self->layers->len; i++) {
    const MwSceneLayer *layer = self->layers->pdata[i];
    gint64 rank = (gint64) may_have_walls (self, layer) << 32 | layer->cells->len;

    best = rank > highest ? layer : best;
    highest = MAX (highest, rank);
  }
  return best;
}

static cairo_matrix_t
get_cells_to_world (const MwSceneLayer *layer)
{
  cairo_matrix_t matrix = layer->node->world;

  cairo_matrix_scale (&matrix, layer->cell_width, layer->cell_height);
  cairo_matrix_translate (&matrix, layer->x, layer->y);
  return matrix;
}

static gboolean
place_layer (MwScene *self, MwSceneLayer *layer, GError **error)
{
  cairo_matrix_t own = get_cells_to_world (layer);
  cairo_matrix_t matrix = self->cells_to_world;
  g_autofree char *name = mw_text_quote (layer->name);

  if (cairo_matrix_invert (&matrix) != CAIRO_STATUS_SUCCESS)
    return mw_reading_fail (self->reading, 0, error,
                            _ ("the map does not give the size of its tiles"));
  cairo_matrix_multiply (&matrix, &own, &matrix);
  layer->is_left_out =
      !(fabs (matrix.xx - 1) + fabs (matrix.yy - 1) + fabs (matrix.xy) + fabs (matrix.yx) <
            TOLERANCE &&
        fabs (matrix.x0) + fabs (matrix.y0) < FURTHEST_SHIFT);
  if (!layer->is_left_out)
    layer->shift = MW_CELL ((int) floor (matrix.y0 + 0.5), (int) floor (matrix.x0 + 0.5));
  else if (may_have_walls (self, layer))
    return mw_reading_fail (self->reading, 0, error,
                            _ ("layer %s has cells of another size or direction than the rest"),
                            name);
  else if (layer->cells->len > 0)
    mw_reading_note (self->reading,
                     _ ("layer %s was left out, since its cells have another size or direction"),
                     name);
  return TRUE;
}

static gboolean
add_chunk (MwScene *self, const MwSceneLayer *layer, GError **error)
{
  const MwSceneCell *cells = (void *) layer->cells->data;
  MwCell low = MW_CELL (G_MAXINT, G_MAXINT);
  MwCell high = MW_CELL (G_MININT, G_MININT);
  MwChunk *chunk;

  for (guint i = 0; i < layer->cells->len; i++) {
    low = MW_CELL (MIN (low.row, cells[i].y), MIN (low.col, cells[i].x));
    high = MW_CELL (MAX (high.row, cells[i].y), MAX (high.col, cells[i].x));
  }
  if (!mw_reading_check_size (self->reading, 0, (gint64) high.row - low.row + 1,
                              (gint64) high.col - low.col + 1, error))
    return FALSE;
  chunk = mw_tile_map_add_chunk (self->map, (double) low.col + layer->shift.col,
                                 (double) low.row + layer->shift.row, high.col - low.col + 1,
                                 high.row - low.row + 1, error);
  for (guint i = 0; chunk != NULL && i < layer->cells->len; i++)
    chunk->gids[(cells[i].y - low.row) * chunk->area.cols + cells[i].x - low.col] = cells[i].gid;
  return chunk != NULL;
}

static GHashTable *
get_set (MwScene *self, int set)
{
  while ((int) self->sets->len <= set)
    g_ptr_array_add (self->sets, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL));
  return self->sets->pdata[set];
}

/* A value stands for the first of its tiles, such as the top left part of an autotile. */
static void
label_tiles (MwScene *self)
{
  /* From a tile set's number to the name of its first layer that has cells. */
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer gid;
  gpointer data;

  for (guint i = self->layers->len; i-- > 0;) {
    const MwSceneLayer *layer = self->layers->pdata[i];

    if (layer->cells->len > 0 && !layer->is_left_out)
      g_hash_table_insert (names, GINT_TO_POINTER (layer->set), layer->name);
  }
  for (g_hash_table_iter_init (&iter, self->tiles); g_hash_table_iter_next (&iter, &gid, &data);) {
    const MwSceneTile *tile = data;
    const char *name = g_hash_table_size (names) > 1
                           ? g_hash_table_lookup (names, GINT_TO_POINTER (tile->key.set))
                           : NULL;
    GHashTable *set = get_set (self, tile->key.set);
    g_autofree char *value = tile->variant != 0
                                 ? g_strdup_printf ("%s:%d", tile->tile->value, tile->variant)
                                 : g_strdup (tile->tile->value);
    const MwSceneTile *other = g_hash_table_lookup (self->tiles, g_hash_table_lookup (set, value));

    tile->tile->label = name != NULL ? g_strconcat (name, "/", value, NULL) : g_strdup (value);
    if (other == NULL || memcmp (&tile->key, &other->key, sizeof tile->key) < 0)
      g_hash_table_insert (set, g_steal_pointer (&value), gid);
  }
}

static gboolean
make_map (MwScene *self, GError **error)
{
  const MwSceneLayer *main = find_main_layer (self);

  if (self->has_too_many_tiles)
    return mw_reading_fail (self->reading, 0, error,
                            _ ("the scene has more kinds of tile than the limit of %d"), MAX_TILES);
  if (main == NULL)
    return mw_reading_fail (self->reading, 0, error,
                            _ ("the scene has no tiles of its own; if they are in a scene or "
                               "prefab that it uses, open that"));
  self->cells_to_world = get_cells_to_world (main);
  self->is_y_up = main->cell_height < 0;
  for (guint i = 0; i < self->layers->len; i++) {
    MwSceneLayer *layer = self->layers->pdata[i];

    mw_tile_map_add_layer (self->map, layer->name,
                           (MwMapLayer){ .has_tiles = TRUE,
                                         .is_hidden = layer->is_hidden || layer->node->is_hidden,
                                         .gids = g_hash_table_ref (get_set (self, layer->set)) });
    g_ptr_array_add (self->reading->layers, g_strdup (layer->name));
    if (!place_layer (self, layer, error) ||
        (layer->cells->len > 0 && !layer->is_left_out && !add_chunk (self, layer, error)))
      return FALSE;
  }
  mw_tile_map_add_layer (self->map, NULL, (MwMapLayer){ 0 });
  label_tiles (self);
  mw_scene_apply_names (self);
  return TRUE;
}

gboolean
mw_scene_build_level (MwScene *self, GError **error)
{
  if (make_map (self, error))
    return mw_tile_map_build_level (self->map, error);
  mw_scene_free (self);
  return FALSE;
}
