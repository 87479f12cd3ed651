#include "formats/tiled/map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/error.h"
#include "formats/json/json-document.h"
#include "formats/text/quoting.h"

#define MAX_NEIGHBOURS 20000
#define MAX_PROPERTIES 256
#define FURTHEST_CHUNK 1e8

static void
chunk_clear (gpointer chunk)
{
  g_free (((MwChunk *) chunk)->gids);
}

static void
object_clear (gpointer data)
{
  MwTiledObject *object = data;

  g_free (object->name);
  g_free (object->class_name);
  g_clear_pointer (&object->properties, g_hash_table_unref);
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
  MwTiledTile *tile = data;

  g_free (tile->class_name);
  g_free (tile->image);
  g_clear_pointer (&tile->properties, g_hash_table_unref);
  g_free (tile);
}

static void
tileset_free (gpointer data)
{
  MwTiledTileset *tileset = data;

  g_hash_table_unref (tileset->tiles);
  g_free (tileset->image);
  g_array_unref (tileset->wang_tiles);
  g_free (tileset);
}

static gboolean
parse (const MwTiledTarget *target, GBytes *text, GError **error)
{
  return mw_json_is_object (text) ? mw_tiled_parse_json (target, text, error)
                                  : mw_tiled_parse_xml (target, text, error);
}

/* A map is read as well as it can be without it, unless a merge is under way. */
static void
load_neighbour (MwTiledTarget target, const char *name)
{
  MwReading *reading = target.map->reading;
  g_autofree char *portable = g_strdelimit (g_strdup (name), "\\", '/');
  g_autofree char *folder = g_path_get_dirname (portable);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = target.map->n_neighbours++ < MAX_NEIGHBOURS
                                ? mw_reading_read_neighbour (reading, name, &error)
                                : NULL;

  target.folder = folder;
  g_ptr_array_add (reading->references, g_strdup (name));
  if (text != NULL)
    parse (&target, text, &error);
  reading->error_line = 0;
  if (target.map->conflict == NULL && g_error_matches (error, MW_ERROR, MW_ERROR_CONFLICT))
    g_propagate_prefixed_error (&target.map->conflict, g_steal_pointer (&error), "%s: ", name);
  if (error != NULL && reading->notes->len < 50)
    mw_reading_note (reading,
                     target.tileset != NULL ? _ ("the tileset “%s” could not be read: %s")
                                            : _ ("the template “%s” could not be read: %s"),
                     name, error->message);
}

static const MwTiledObject *
get_template (MwTiledMap *map, const char *name)
{
  MwTiledObject *object = g_hash_table_lookup (map->templates, name);

  if (object == NULL) {
    g_hash_table_insert (map->templates, g_strdup (name), object = g_new0 (MwTiledObject, 1));
    load_neighbour ((MwTiledTarget){ map, NULL, object }, name);
  }
  return object;
}

static int
compare_tilesets (gconstpointer a, gconstpointer b)
{
  return (int) (*(MwTiledTileset *const *) a)->first_gid -
         (int) (*(MwTiledTileset *const *) b)->first_gid;
}

MwTiledMap *
mw_tiled_map_new (MwReading *reading)
{
  MwTiledMap *self = g_new0 (MwTiledMap, 1);

  self->reading = reading;
  self->background = -1;
  self->layers = g_array_new (FALSE, FALSE, sizeof (MwTiledLayer));
  self->chunks = g_array_new (FALSE, FALSE, sizeof (MwChunk));
  g_array_set_clear_func (self->chunks, chunk_clear);
  self->objects = g_array_new (FALSE, TRUE, sizeof (MwTiledObject));
  g_array_set_clear_func (self->objects, object_clear);
  self->tilesets = g_ptr_array_new_with_free_func (tileset_free);
  self->keys = g_ptr_array_new_with_free_func (g_free);
  self->templates = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, object_free);
  self->template_tilesets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, tileset_free);
  return self;
}

void
mw_tiled_map_free (MwTiledMap *self)
{
  g_array_unref (self->layers);
  g_array_unref (self->chunks);
  g_array_unref (self->objects);
  g_ptr_array_unref (self->tilesets);
  g_ptr_array_unref (self->keys);
  g_hash_table_unref (self->templates);
  g_hash_table_unref (self->template_tilesets);
  g_clear_error (&self->conflict);
  g_free (self->wrap);
  g_free (self);
}

gboolean
mw_tiled_map_parse (MwTiledMap *self, GError **error)
{
  if (!parse (&(MwTiledTarget){ self, .folder = "" }, self->reading->source.text, error))
    return FALSE;
  g_ptr_array_sort (self->tilesets, compare_tilesets);
  if (self->conflict != NULL)
    g_propagate_error (error, g_error_copy (self->conflict));
  return self->conflict == NULL;
}

gboolean
mw_tiled_map_check (MwTiledMap *self, const char *orientation, GError **error)
{
  g_autofree char *quoted = mw_text_quote (orientation != NULL ? orientation : "");

  if (orientation != NULL && !g_str_equal (orientation, "orthogonal"))
    return mw_reading_fail (self->reading, 0, error,
                            _ ("only orthogonal maps can be read, and this one is %s"), quoted);
  if (!(self->tile_width >= 1 && self->tile_height >= 1))
    return mw_reading_fail (self->reading, 0, error,
                            _ ("the map does not give the size of its tiles"));
  return self->is_infinite ||
         mw_reading_check_size (self->reading, 0, (gint64) fmin (fmax (self->height, 0), G_MAXINT),
                                (gint64) fmin (fmax (self->width, 0), G_MAXINT), error);
}

void
mw_tiled_map_add_layer (MwTiledMap *self, const char *name, MwTiledLayer layer)
{
  g_array_append_val (self->layers, layer);
  g_ptr_array_add (self->reading->layers, g_strdup (name != NULL ? name : ""));
}

MwChunk *
mw_tiled_map_add_chunk (MwTiledMap *self, double x, double y, double width, double height,
                        GError **error)
{
  MwChunk chunk = { self->reading->layers->len - 1 };

  if (!(fabs (x) < FURTHEST_CHUNK && fabs (y) < FURTHEST_CHUNK && width >= 1 && height >= 1) ||
      self->reading->layers->len == 0) {
    mw_reading_fail (self->reading, 0, error, _ ("a layer has no sensible position and size"));
    return NULL;
  }
  if (width * height + (double) self->n_tiles > MW_TILED_MAX_TILES) {
    mw_reading_fail (self->reading, 0, error,
                     _ ("the layers hold more than the limit of %d tiles in all"),
                     MW_TILED_MAX_TILES);
    return NULL;
  }
  chunk.area = (MwRect){ (int) lround (y), (int) lround (x), (int) height, (int) width };
  chunk.gids = g_new0 (guint32, chunk.area.rows * chunk.area.cols + 1);
  self->n_tiles += chunk.area.rows * chunk.area.cols;
  g_array_append_val (self->chunks, chunk);
  return &g_array_index (self->chunks, MwChunk, self->chunks->len - 1);
}

void
mw_tiled_map_add_key (MwTiledMap *self, const char *name, const char *value)
{
  if (value != NULL && g_strcmp0 (name, "mazewright") == 0)
    self->version = g_ascii_strtod (value, NULL);
  if (self->wrap == NULL && g_strcmp0 (name, "wrap") == 0)
    self->wrap = g_strdup (value);
  if (name == NULL || value == NULL || !g_strv_contains (mw_exchanged_keys, name))
    return;
  g_ptr_array_add (self->keys, g_strdup (name));
  g_ptr_array_add (self->keys, g_strdup (value));
}

MwTiledTileset *
mw_tiled_add_tileset (const MwTiledTarget *target, double first_gid, const char *source)
{
  MwTiledObject *owner = target->template_object;
  g_autofree char *path =
      source != NULL
          ? g_build_filename (g_path_is_absolute (source) ? "" : target->folder, source, NULL)
          : g_strdup ("");
  MwTiledTileset *self =
      owner != NULL ? g_hash_table_lookup (target->map->template_tilesets, path) : NULL;

  if (self == NULL) {
    self = g_memdup2 (
        &(MwTiledTileset){ (guint32) fmin (fmax (first_gid, 1), MW_TILED_GID_MASK), .align_y = 1,
                           .wang_tiles = g_array_new (FALSE, FALSE, sizeof (MwWangTile)),
                           .tiles = g_hash_table_new_full (NULL, NULL, NULL, tile_free) },
        sizeof *self);
    if (owner != NULL)
      g_hash_table_insert (target->map->template_tilesets, g_strdup (path), self);
    else
      g_ptr_array_add (target->map->tilesets, self);
    if (source != NULL)
      load_neighbour ((MwTiledTarget){ target->map, self }, path);
  }
  if (owner != NULL)
    owner->tileset = self;
  return self;
}

MwTiledObject *
mw_tiled_add_object (const MwTiledTarget *target, const char *template_name)
{
  MwTiledMap *map = target->map;
  MwTiledObject object = { 0 };

  if (target->template_object != NULL)
    return target->template_object;
  if (template_name != NULL) {
    const MwTiledObject *original = get_template (map, template_name);

    object = *original;
    object.template_object = original;
    object.name = g_strdup (original->name);
    object.class_name = g_strdup (original->class_name);
    object.properties = NULL;
    object.points = original->points != NULL ? g_array_ref (original->points) : NULL;
  }
  object.layer = map->layers->len - 1;
  return &g_array_index (g_array_append_val (map->objects, object), MwTiledObject,
                         map->objects->len - 1);
}

char *
mw_tiled_locate (const MwTiledTarget *target, const char *reference)
{
  g_autofree char *path =
      reference != NULL
          ? g_build_filename (g_path_is_absolute (reference) ? "" : target->folder, reference, NULL)
          : NULL;

  if (path != NULL)
    g_ptr_array_add (target->map->reading->references, g_strdup (path));
  return path != NULL ? mw_source_locate_neighbour (&target->map->reading->source, path) : NULL;
}

void
mw_tiled_tileset_describe (MwTiledTileset *self, const char *name, const char *alignment)
{
  self->is_ours = g_strcmp0 (name, "mazewright") == 0;
  if (alignment == NULL || g_str_equal (alignment, "unspecified"))
    return;
  self->align_x = g_str_has_suffix (alignment, "left")    ? 0
                  : g_str_has_suffix (alignment, "right") ? 1
                                                          : 0.5;
  self->align_y = g_str_has_prefix (alignment, "top")      ? 0
                  : g_str_has_prefix (alignment, "bottom") ? 1
                                                           : 0.5;
}

MwTiledTile *
mw_tiled_tileset_get_tile (MwTiledTileset *self, double id)
{
  gpointer key = GUINT_TO_POINTER (id >= 0 && id <= MW_TILED_GID_MASK ? (guint) id : G_MAXUINT);

  if (!g_hash_table_contains (self->tiles, key))
    g_hash_table_insert (self->tiles, key, g_new0 (MwTiledTile, 1));
  return g_hash_table_lookup (self->tiles, key);
}

void
mw_tiled_tileset_add_wang_tile (MwTiledTileset *self, int set, double id, const GArray *colours)
{
  MwWangTile tile = { set };

  if (colours->len != G_N_ELEMENTS (tile.colours) || !(id >= 0 && id <= MW_TILED_GID_MASK))
    return;
  tile.id = (guint32) id;
  for (guint i = 0; i < colours->len; i++)
    tile.colours[i] = (guint8) fmin (fmax (g_array_index (colours, double, i), 0), G_MAXUINT8);
  g_array_append_val (self->wang_tiles, tile);
}

static int
parse_colour (const char *text)
{
  return (int) (g_ascii_strtoull (text + (*text == '#'), NULL, 16) & 0xffffff);
}

void
mw_tiled_tileset_set_mask (MwTiledTileset *self, const char *colour)
{
  self->has_mask = colour != NULL;
  self->mask = colour != NULL ? parse_colour (colour) : 0;
}

void
mw_tiled_map_set_background (MwTiledMap *self, const char *colour)
{
  if (colour != NULL)
    self->background = parse_colour (colour);
}

void
mw_tiled_set_text (char **field, const char *text)
{
  if (text == NULL)
    return;
  g_free (*field);
  *field = g_strdup (text);
}

void
mw_tiled_object_set_gid (MwTiledObject *self, const MwTiledTarget *target, guint32 gid)
{
  self->gid = gid & MW_TILED_GID_MASK;
  if (target->template_object == NULL)
    self->tileset = NULL;
}

GArray *
mw_tiled_object_begin_points (MwTiledObject *self, gboolean is_open_line)
{
  g_clear_pointer (&self->points, g_array_unref);
  self->is_open_line = is_open_line;
  return self->points = g_array_new (FALSE, FALSE, sizeof (double));
}

void
mw_tiled_set_property (GHashTable **properties, const char *name, const char *type,
                       const char *value)
{
  /* The id of an object, a path and a colour say nothing of what has them. */
  if (name == NULL || value == NULL ||
      (type != NULL &&
       g_strv_contains ((const char *[]){ "object", "file", "color", "class", NULL }, type)))
    return;
  if (*properties == NULL)
    *properties = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (g_hash_table_size (*properties) < MAX_PROPERTIES)
    g_hash_table_insert (*properties, g_strdup (name), g_strdup (value));
}
