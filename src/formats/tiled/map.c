#include "formats/tiled/map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/json/json-document.h"
#include "formats/text/quoting.h"
#include "formats/tiled/tiled.h"

#define MAX_NEIGHBOURS 20000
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
}

static gboolean
parse (MwTiledMap *self, GBytes *text, double first_gid, GError **error)
{
  return mw_json_is_object (text) ? mw_tiled_parse_json (self, text, first_gid, error)
                                  : mw_tiled_parse_xml (self, text, first_gid, error);
}

static void
load_neighbour (MwTiledMap *self, const char *name, double first_gid)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = NULL;
  g_autofree char *note = NULL;

  if (self->is_in_neighbour || self->n_neighbours++ > MAX_NEIGHBOURS)
    return;
  text = mw_reading_read_neighbour (self->reading, name, &error);
  self->is_in_neighbour = TRUE;
  if (text != NULL)
    parse (self, text, first_gid, &error);
  self->is_in_neighbour = FALSE;
  self->reading->error_line = 0;
  if (error == NULL)
    return;
  note = g_strdup_printf (first_gid > 0 ? _ ("the tileset “%s” could not be read: %s")
                                        : _ ("the template “%s” could not be read: %s"),
                          name, error->message);
  if (self->reading->notes->len < 50 &&
      !g_ptr_array_find_with_equal_func (self->reading->notes, note, g_str_equal, NULL))
    mw_reading_note (self->reading, "%s", note);
}

MwTiledMap *
mw_tiled_map_new (MwReading *reading)
{
  MwTiledMap *self = g_new0 (MwTiledMap, 1);

  self->reading = reading;
  self->chunks = g_array_new (FALSE, FALSE, sizeof (MwChunk));
  g_array_set_clear_func (self->chunks, chunk_clear);
  self->objects = g_array_new (FALSE, TRUE, sizeof (MwTiledObject));
  g_array_set_clear_func (self->objects, object_clear);
  self->tiles = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->keys = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
mw_tiled_map_free (MwTiledMap *self)
{
  g_array_unref (self->chunks);
  g_array_unref (self->objects);
  g_hash_table_unref (self->tiles);
  g_ptr_array_unref (self->keys);
  g_free (self->wrap);
  g_free (self);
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

MwTiledObject *
mw_tiled_map_add_object (MwTiledMap *self, const char *template_name)
{
  /* A template describes the object that refers to it. */
  if (!self->is_in_neighbour || self->objects->len == 0)
    g_array_set_size (self->objects, self->objects->len + 1);
  if (template_name != NULL)
    load_neighbour (self, template_name, 0);
  return &g_array_index (self->objects, MwTiledObject, self->objects->len - 1);
}

void
mw_tiled_object_name (MwTiledObject *self, const char *name, const char *class_name)
{
  if (name != NULL) {
    g_free (self->name);
    self->name = g_strdup (name);
  }
  if (class_name != NULL) {
    g_free (self->class_name);
    self->class_name = g_strdup (class_name);
  }
}

MwTraits *
mw_tiled_map_get_tile (MwTiledMap *self, double gid)
{
  gpointer key = GUINT_TO_POINTER (gid >= 1 && gid <= MW_TILED_GID_MASK ? (guint) gid : G_MAXUINT);

  if (!g_hash_table_contains (self->tiles, key))
    g_hash_table_insert (self->tiles, key, g_new0 (MwTraits, 1));
  return g_hash_table_lookup (self->tiles, key);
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

void
mw_tiled_map_load_tileset (MwTiledMap *self, const char *source, double first_gid)
{
  load_neighbour (self, source, fmax (first_gid, 1));
}

void
mw_traits_add_class (MwTraits *self, const char *name)
{
  MwRole role = mw_role_of_name (name);

  /* Mazewright's own pins keep their names, whatever those say, and so does a ghost's spawn. */
  self->is_pin |= g_strcmp0 (name, "pin") == 0 || mw_name_has_word (name, "ghost enemy enemies");
  if (self->role <= MW_ROLE_SPAWN && role != MW_ROLE_NONE)
    self->role = role;
}

void
mw_traits_add_property (MwTraits *self, const char *name, const char *value)
{
  gboolean is_true =
      value != NULL && (g_ascii_strcasecmp (value, "true") == 0 || g_str_equal (value, "1"));

  self->is_solid |= is_true && mw_name_has_word (name, "collides collide wall solid");
  /* Either "start = true" or "type = start"; but "leads to = exit" names another thing. */
  if (is_true || g_strcmp0 (value, "") == 0)
    mw_traits_add_class (self, name);
  else if (mw_name_has_word (name, "type kind role class name marker tag"))
    mw_traits_add_class (self, value);
}

gboolean
mw_tmx_recognise (const MwReading *reading)
{
  g_autofree char *start =
      reading->source.text != NULL
          ? g_utf8_make_valid (g_bytes_get_data (reading->source.text, NULL),
                               (gssize) MIN (g_bytes_get_size (reading->source.text), 200))
          : NULL;

  return start != NULL && g_regex_match_simple ("^\\s*<(\\?xml|!--|!DOCTYPE|map\\b)", start, 0, 0);
}

gboolean
mw_tmj_recognise (const MwReading *reading)
{
  return mw_json_has_key (reading->source.text, "tilewidth") &&
         mw_json_has_key (reading->source.text, "layers");
}

gboolean
mw_tiled_read (MwReading *reading, GError **error)
{
  g_autoptr (MwTiledMap) map = mw_tiled_map_new (reading);

  return parse (map, reading->source.text, 0, error) && mw_tiled_map_build_level (map, error);
}
