#include "formats/tilemap/map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/checksum.h"
#include "formats/text/choice.h"

#define MAX_PROPERTIES 256
#define FURTHEST_CHUNK 1e8

static void
layer_clear (gpointer layer)
{
  g_free (((MwMapLayer *) layer)->name);
  g_clear_pointer (&((MwMapLayer *) layer)->gids, g_hash_table_unref);
}

static void
chunk_clear (gpointer chunk)
{
  g_free (((MwChunk *) chunk)->gids);
}

static void
auto_layer_clear (gpointer layer)
{
  g_free (((MwAutoLayer *) layer)->values);
}

static void
object_clear (gpointer data)
{
  MwMapObject *object = data;

  g_free (object->id);
  g_free (object->name);
  g_free (object->class_name);
  g_free (object->group);
  g_clear_pointer (&object->properties.values, g_hash_table_unref);
  g_clear_pointer (&object->points, g_array_unref);
}

static void
object_free (gpointer object)
{
  object_clear (object);
  g_free (object);
}

static void
tile_free (gpointer data)
{
  MwTile *tile = data;

  g_free (tile->class_name);
  mw_tile_image_clear (&tile->image);
  g_free (tile->value);
  g_free (tile->label);
  g_free (tile->name);
  g_clear_pointer (&tile->properties.values, g_hash_table_unref);
  g_free (tile);
}

static void
tileset_free (gpointer data)
{
  MwTileset *tileset = data;

  g_hash_table_unref (tileset->tiles);
  g_free (tileset->image);
  g_array_unref (tileset->wang_tiles);
  g_free (tileset);
}

static GArray *
new_array (guint size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, TRUE, size);

  g_array_set_clear_func (array, clear);
  return array;
}

/* Such as "collides = true". Deleting what has it loses nothing but the wall. */
static gboolean
only_states_kind (const char *name, const char *value)
{
  static const char *const names[] = { "collides", "collide", "wall",   "solid",  "big",
                                       "power",    "super",   "start",  "player", "end",
                                       "exit",     "goal",    "finish", "treat",  NULL };
  static const char *const values[] = { "", "true", "false", "1", "0", NULL };

  return mw_text_find_choice (names, name) >= 0 && mw_text_find_choice (values, value) >= 0;
}

MwTileMap *
mw_tile_map_new (MwReading *reading)
{
  MwTileMap *self = g_new0 (MwTileMap, 1);

  self->reading = reading;
  self->background = -1;
  self->layers = new_array (sizeof (MwMapLayer), layer_clear);
  self->chunks = new_array (sizeof (MwChunk), chunk_clear);
  self->objects = mw_map_object_array_new ();
  self->auto_layers = new_array (sizeof (MwAutoLayer), auto_layer_clear);
  self->tilesets = g_ptr_array_new_with_free_func (tileset_free);
  self->game = g_ptr_array_new_with_free_func (g_free);
  self->keys = g_ptr_array_new_with_free_func (g_free);
  self->templates = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, object_free);
  self->template_tilesets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, tileset_free);
  return self;
}

void
mw_tile_map_free (MwTileMap *self)
{
  if (self->data != NULL)
    self->free_data (self->data);
  g_array_unref (self->layers);
  g_array_unref (self->chunks);
  g_array_unref (self->objects);
  g_array_unref (self->auto_layers);
  g_clear_pointer (&self->definitions, g_array_unref);
  g_ptr_array_unref (self->tilesets);
  g_ptr_array_unref (self->keys);
  g_ptr_array_unref (self->game);
  g_hash_table_unref (self->templates);
  g_hash_table_unref (self->template_tilesets);
  g_free (self->wrap);
  g_free (self);
}

gboolean
mw_tile_map_check (MwTileMap *self, GError **error)
{
  if (!(self->tile_width >= 1 && self->tile_height >= 1))
    return mw_reading_fail (self->reading, 0, error,
                            _ ("the map does not give the size of its tiles"));
  return self->is_infinite ||
         mw_reading_check_size (self->reading, 0, (gint64) fmin (fmax (self->height, 0), G_MAXINT),
                                (gint64) fmin (fmax (self->width, 0), G_MAXINT), error);
}

void
mw_tile_map_add_layer (MwTileMap *self, const char *name, MwMapLayer layer)
{
  layer.name = g_strdup (name != NULL ? name : "");
  g_array_append_val (self->layers, layer);
}

MwChunk *
mw_tile_map_add_chunk (MwTileMap *self, double x, double y, double width, double height,
                       GError **error)
{
  MwChunk chunk = { self->layers->len - 1 };

  if (!(fabs (x) < FURTHEST_CHUNK && fabs (y) < FURTHEST_CHUNK && width >= 1 && height >= 1)) {
    mw_reading_fail (self->reading, 0, error, _ ("a layer has no sensible position and size"));
    return NULL;
  }
  if (width * height + (double) self->n_tiles > MW_MAP_MAX_TILES) {
    mw_reading_fail (self->reading, 0, error,
                     _ ("the layers hold more than the limit of %d tiles in all"),
                     MW_MAP_MAX_TILES);
    return NULL;
  }
  chunk.area = (MwRect){ (int) lround (y), (int) lround (x), (int) height, (int) width };
  /* One more, so that a decoder can tell too many from just enough. */
  chunk.gids = g_new0 (guint32, chunk.area.rows * chunk.area.cols + 1);
  self->n_tiles += chunk.area.rows * chunk.area.cols;
  g_array_append_val (self->chunks, chunk);
  return &g_array_index (self->chunks, MwChunk, self->chunks->len - 1);
}

void
mw_tile_map_add_property (MwTileMap *self, const char *name, const char *value)
{
  GPtrArray *list;

  if (value != NULL && g_strcmp0 (name, "mazewright") == 0)
    self->version = g_ascii_strtod (value, NULL);
  if (self->wrap == NULL && g_strcmp0 (name, "wrap") == 0)
    self->wrap = g_strdup (value);
  if (name == NULL || value == NULL)
    return;
  self->is_export |= g_str_equal (name, MW_CHECKSUM_NAME);
  list = mw_game_option_find (name) >= 0                   ? self->game
         : g_strv_contains (mw_exchanged_properties, name) ? self->keys
                                                           : NULL;
  if (list == NULL)
    return;
  g_ptr_array_add (list, g_strdup (name));
  g_ptr_array_add (list, g_strdup (value));
}

GArray *
mw_map_object_array_new (void)
{
  return new_array (sizeof (MwMapObject), object_clear);
}

MwTileset *
mw_tileset_new (double first_gid)
{
  return g_memdup2 (&(MwTileset){ (guint32) fmin (fmax (first_gid, 1), MW_TILE_NUMBER),
                                  .align_y = 1,
                                  .wang_tiles = g_array_new (FALSE, FALSE, sizeof (MwWangTile)),
                                  .tiles = g_hash_table_new_full (NULL, NULL, NULL, tile_free) },
                    sizeof (MwTileset));
}

MwTile *
mw_tileset_ensure_tile (MwTileset *self, double id)
{
  gpointer key = GUINT_TO_POINTER (id >= 0 && id <= MW_TILE_NUMBER ? (guint) id : G_MAXUINT);

  if (!g_hash_table_contains (self->tiles, key))
    g_hash_table_insert (self->tiles, key, g_new0 (MwTile, 1));
  return g_hash_table_lookup (self->tiles, key);
}

void
mw_properties_add (MwProperties *self, const char *name, const char *value)
{
  if (!only_states_kind (name, value))
    mw_properties_add_opaque (self, name, (MwSpan){ value, (int) strlen (value), 0 });
  if (self->values == NULL)
    self->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (g_hash_table_size (self->values) < MAX_PROPERTIES)
    g_hash_table_insert (self->values, g_strdup (name), g_strdup (value));
}

void
mw_properties_add_opaque (MwProperties *self, const char *name, MwSpan value)
{
  guint32 hash = g_str_hash (name);

  /* FNV-1a. The sum is the same in any order, and odd so that it is never 0. */
  for (int i = 0; i < value.length; i++)
    hash = (hash ^ (guchar) value.text[i]) * 16777619U;
  self->digest = (self->digest + (hash << 1)) | 1;
}
