#include <glib/gi18n.h>

#include "formats/json/json-document.h"
#include "formats/tiled/map.h"

static const char *
get_class (JsonNode *node)
{
  return mw_json_get_string (node, "class") != NULL ? mw_json_get_string (node, "class")
                                                    : mw_json_get_string (node, "type");
}

static void
add_property (MwTiledMap *map, MwTraits *traits, const char *name, JsonNode *value)
{
  g_autofree char *text = mw_json_to_text (value);

  if (traits != NULL)
    mw_traits_add_property (traits, name, text);
  else
    mw_tiled_map_add_key (map, name, text);
}

/* A list since Tiled 1.2, and an object before. Without @traits, they are the map's own. */
static void
read_properties (MwTiledMap *map, MwTraits *traits, JsonNode *properties)
{
  g_autoptr (GList) names = mw_json_object (properties) != NULL
                                ? json_object_get_members (mw_json_object (properties))
                                : NULL;

  for (guint i = 0; i < mw_json_length (properties); i++)
    add_property (map, traits, mw_json_get_string (mw_json_element (properties, i), "name"),
                  mw_json_get (mw_json_element (properties, i), "value"));
  for (GList *name = names; name != NULL; name = name->next)
    add_property (map, traits, name->data, mw_json_get (properties, name->data));
}

static void
read_tileset (MwTiledMap *map, JsonNode *tileset, double first_gid)
{
  JsonNode *tiles = mw_json_get (tileset, "tiles");
  JsonNode *old_tiles = mw_json_get (tileset, "tileproperties");
  g_autoptr (GList) old_ids = mw_json_object (old_tiles) != NULL
                                  ? json_object_get_members (mw_json_object (old_tiles))
                                  : NULL;

  if (mw_json_get_string (tileset, "source") != NULL)
    mw_tiled_map_load_tileset (map, mw_json_get_string (tileset, "source"), first_gid);
  for (guint i = 0; i < mw_json_length (tiles); i++) {
    JsonNode *tile = mw_json_element (tiles, i);
    MwTraits *traits = mw_tiled_map_get_tile (map, first_gid + mw_json_get_number (tile, "id", 0));

    mw_traits_add_class (traits, get_class (tile));
    read_properties (map, traits, mw_json_get (tile, "properties"));
  }
  for (GList *id = old_ids; id != NULL; id = id->next)
    read_properties (map, mw_tiled_map_get_tile (map, first_gid + g_ascii_strtod (id->data, NULL)),
                     mw_json_get (old_tiles, id->data));
}

static gboolean
to_gid (JsonNode *node, guint32 *gid)
{
  double number = mw_json_number (node, -1);

  if (number < 0 || number > G_MAXUINT32)
    return FALSE;
  *gid = (guint32) number;
  return TRUE;
}

static void
read_object (MwTiledMap *map, JsonNode *node, double x, double y)
{
  MwTiledObject *object = mw_tiled_map_add_object (map, mw_json_get_string (node, "template"));

  mw_tiled_object_name (object, mw_json_get_string (node, "name"), get_class (node));
  if (to_gid (mw_json_get (node, "gid"), &object->gid) && map->is_in_neighbour)
    object->gid = MW_TILED_GID_MASK;
  object->x = x + mw_json_get_number (node, "x", 0);
  object->y = y + mw_json_get_number (node, "y", 0);
  object->width = mw_json_get_number (node, "width", object->width);
  object->height = mw_json_get_number (node, "height", object->height);
  object->rotation = mw_json_get_number (node, "rotation", object->rotation);
  read_properties (map, &object->traits, mw_json_get (node, "properties"));
}

static gboolean
read_chunk (MwTiledMap *map, JsonNode *layer, JsonNode *node, double x, double y, GError **error)
{
  JsonNode *data = mw_json_get (node, "data");
  g_autofree char *text = g_strdup (mw_json_string (data));
  MwChunk *chunk =
      mw_tiled_map_add_chunk (map, x / map->tile_width + mw_json_get_number (node, "x", 0),
                              y / map->tile_height + mw_json_get_number (node, "y", 0),
                              mw_json_get_number (node, "width", map->width),
                              mw_json_get_number (node, "height", map->height), error);

  if (chunk == NULL)
    return FALSE;
  if (text != NULL)
    return mw_chunk_decode (chunk, map->reading, text, mw_json_get_string (layer, "encoding"),
                            mw_json_get_string (layer, "compression"), error);
  if (!mw_chunk_check_count (chunk, map->reading, mw_json_length (data), error))
    return FALSE;
  for (guint i = 0; i < mw_json_length (data); i++)
    if (!to_gid (mw_json_element (data, i), &chunk->gids[i]))
      return mw_chunk_check_count (chunk, map->reading, G_MAXSIZE, error);
  return TRUE;
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits the depth. */
static gboolean
read_layer (MwTiledMap *map, JsonNode *layer, double x, double y, GError **error)
{
  const char *name = mw_json_get_string (layer, "name");
  JsonNode *chunks = mw_json_get (layer, "chunks");
  JsonNode *objects = mw_json_get (layer, "objects");
  JsonNode *children = mw_json_get (layer, "layers");

  x += mw_json_get_number (layer, "offsetx", 0);
  y += mw_json_get_number (layer, "offsety", 0);
  if (chunks != NULL || mw_json_get (layer, "data") != NULL)
    g_ptr_array_add (map->reading->layers, g_strdup (name != NULL ? name : ""));
  if (mw_json_get (layer, "data") != NULL && !read_chunk (map, layer, layer, x, y, error))
    return FALSE;
  for (guint i = 0; i < mw_json_length (chunks); i++)
    if (!read_chunk (map, layer, mw_json_element (chunks, i), x, y, error))
      return FALSE;
  for (guint i = 0; i < mw_json_length (objects); i++)
    read_object (map, mw_json_element (objects, i), x, y);
  for (guint i = 0; i < mw_json_length (children); i++)
    if (!read_layer (map, mw_json_element (children, i), x, y, error))
      return FALSE;
  return TRUE;
}
/* NOLINTEND(misc-no-recursion) */

gboolean
mw_tiled_parse_json (MwTiledMap *map, GBytes *text, double first_gid, GError **error)
{
  g_autoptr (JsonNode) root = mw_json_parse (map->reading, text, error);
  JsonNode *tilesets = mw_json_get (root, "tilesets");
  g_autofree char *infinite = mw_json_to_text (mw_json_get (root, "infinite"));

  if (root == NULL)
    return FALSE;
  if (map->is_in_neighbour) {
    if (first_gid > 0)
      read_tileset (map, root, first_gid);
    else
      read_object (map, mw_json_get (root, "object"), 0, 0);
    return TRUE;
  }
  map->width = mw_json_get_number (root, "width", 0);
  map->height = mw_json_get_number (root, "height", 0);
  map->tile_width = mw_json_get_number (root, "tilewidth", 0);
  map->tile_height = mw_json_get_number (root, "tileheight", 0);
  map->is_infinite = g_strcmp0 (infinite, "true") == 0;
  if (!mw_tiled_map_check (map, mw_json_get_string (root, "orientation"), error))
    return FALSE;
  read_properties (map, NULL, mw_json_get (root, "properties"));
  for (guint i = 0; i < mw_json_length (tilesets); i++)
    read_tileset (map, mw_json_element (tilesets, i),
                  mw_json_get_number (mw_json_element (tilesets, i), "firstgid", 1));
  return read_layer (map, root, 0, 0, error);
}
