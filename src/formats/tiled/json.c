#include "formats/json/json-document.h"
#include "formats/json/places.h"
#include "formats/tiled/map.h"

static const char *
get_class (JsonNode *node)
{
  return mw_json_get_string (node, "class") != NULL ? mw_json_get_string (node, "class")
                                                    : mw_json_get_string (node, "type");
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

static GList *
list_members (JsonNode *node)
{
  return mw_json_object (node) != NULL ? json_object_get_members (mw_json_object (node)) : NULL;
}

/* Without @properties, it is the map's own. */
static void
add_property (MwTiledMap *map, GHashTable **properties, const char *name, const char *type,
              JsonNode *value)
{
  g_autofree char *text = mw_json_to_text (value);

  if (properties != NULL)
    mw_tiled_set_property (properties, name, type, text);
  else
    mw_tiled_map_add_key (map, name, text);
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits the depth. */
static void
add_members (MwTiledMap *map, GHashTable **properties, JsonNode *object, JsonNode *types)
{
  g_autoptr (GList) names = list_members (object);

  for (GList *name = names; name != NULL; name = name->next) {
    add_property (map, properties, name->data, mw_json_get_string (types, name->data),
                  mw_json_get (object, name->data));
    if (properties != NULL)
      add_members (map, properties, mw_json_get (object, name->data), NULL);
  }
}
/* NOLINTEND(misc-no-recursion) */

/* A list since Tiled 1.2, and an object before. The members of a class count as properties. */
static void
read_properties (MwTiledMap *map, GHashTable **properties, JsonNode *owner)
{
  JsonNode *list = mw_json_get (owner, "properties");

  for (guint i = 0; i < mw_json_length (list); i++) {
    JsonNode *property = mw_json_element (list, i);

    add_property (map, properties, mw_json_get_string (property, "name"),
                  mw_json_get_string (property, "type"), mw_json_get (property, "value"));
    if (properties != NULL)
      add_members (map, properties, mw_json_get (property, "value"), NULL);
  }
  add_members (map, properties, list, mw_json_get (owner, "propertytypes"));
}

static void
read_tile (const MwTiledTarget *target, MwTiledTile *tile, JsonNode *node)
{
  g_autofree char *image = mw_tiled_locate (target, mw_json_get_string (node, "image"));

  mw_tiled_set_text (&tile->class_name, get_class (node));
  mw_tiled_set_text (&tile->image, image);
  tile->has_shape = mw_json_length (mw_json_get (mw_json_get (node, "objectgroup"), "objects")) > 0;
  read_properties (target->map, &tile->properties, node);
}

static void
read_wang_sets (MwTiledTileset *tileset, JsonNode *sets)
{
  for (guint set = 0; set < mw_json_length (sets); set++) {
    JsonNode *tiles = mw_json_get (mw_json_element (sets, set), "wangtiles");

    for (guint i = 0; i < mw_json_length (tiles); i++) {
      JsonNode *list = mw_json_get (mw_json_element (tiles, i), "wangid");
      g_autoptr (GArray) colours = g_array_new (FALSE, FALSE, sizeof (double));

      for (guint place = 0; place < mw_json_length (list); place++)
        g_array_append_vals (colours,
                             &(double){ mw_json_number (mw_json_element (list, place), 0) }, 1);
      mw_tiled_tileset_add_wang_tile (tileset, (int) set,
                                      mw_json_get_number (mw_json_element (tiles, i), "tileid", -1),
                                      colours);
    }
  }
}

static void
read_tileset (const MwTiledTarget *target, MwTiledTileset *tileset, JsonNode *node)
{
  g_autofree char *image = mw_tiled_locate (target, mw_json_get_string (node, "image"));
  JsonNode *tiles = mw_json_get (node, "tiles");
  JsonNode *old_properties = mw_json_get (node, "tileproperties");
  g_autoptr (GList) old_ids = list_members (tiles);
  g_autoptr (GList) ids_with_properties = list_members (old_properties);

  mw_tiled_tileset_describe (tileset, mw_json_get_string (node, "name"),
                             mw_json_get_string (node, "objectalignment"));
  mw_tiled_set_text (&tileset->image, image);
  read_wang_sets (tileset, mw_json_get (node, "wangsets"));
  tileset->offset_x = mw_json_get_number (mw_json_get (node, "tileoffset"), "x", 0);
  tileset->offset_y = mw_json_get_number (mw_json_get (node, "tileoffset"), "y", 0);
  mw_tiled_tileset_set_mask (tileset, mw_json_get_string (node, "transparentcolor"));
  tileset->image_width = mw_json_get_number (node, "imagewidth", 0);
  tileset->tile_width = mw_json_get_number (node, "tilewidth", 0);
  tileset->tile_height = mw_json_get_number (node, "tileheight", 0);
  tileset->margin = mw_json_get_number (node, "margin", 0);
  tileset->spacing = mw_json_get_number (node, "spacing", 0);
  for (guint i = 0; i < mw_json_length (tiles); i++)
    read_tile (target,
               mw_tiled_tileset_get_tile (tileset,
                                          mw_json_get_number (mw_json_element (tiles, i), "id", 0)),
               mw_json_element (tiles, i));
  for (GList *id = old_ids; id != NULL; id = id->next)
    read_tile (target, mw_tiled_tileset_get_tile (tileset, g_ascii_strtod (id->data, NULL)),
               mw_json_get (tiles, id->data));
  for (GList *id = ids_with_properties; id != NULL; id = id->next)
    add_members (target->map,
                 &mw_tiled_tileset_get_tile (tileset, g_ascii_strtod (id->data, NULL))->properties,
                 mw_json_get (old_properties, id->data),
                 mw_json_get (mw_json_get (node, "tilepropertytypes"), id->data));
}

static void
add_tileset (const MwTiledTarget *target, JsonNode *node)
{
  MwTiledTileset *tileset = mw_tiled_add_tileset (target, mw_json_get_number (node, "firstgid", 1),
                                                  mw_json_get_string (node, "source"));

  if (mw_json_get_string (node, "source") == NULL)
    read_tileset (target, tileset, node);
}

static void
read_object (const MwTiledTarget *target, JsonNode *node)
{
  MwTiledObject *object = mw_tiled_add_object (target, mw_json_get_string (node, "template"));
  JsonNode *line = mw_json_get (node, "polyline");
  JsonNode *corners = line != NULL ? line : mw_json_get (node, "polygon");
  GArray *points = corners != NULL ? mw_tiled_object_begin_points (object, line != NULL) : NULL;
  guint32 gid;

  mw_tiled_set_text (&object->name, mw_json_get_string (node, "name"));
  mw_tiled_set_text (&object->class_name, get_class (node));
  if (to_gid (mw_json_get (node, "gid"), &gid))
    mw_tiled_object_set_gid (object, target, gid);
  object->text = mw_json_get_place (target->places, node);
  object->x = mw_json_get_number (node, "x", 0);
  object->y = mw_json_get_number (node, "y", 0);
  object->width = mw_json_get_number (node, "width", object->width);
  object->height = mw_json_get_number (node, "height", object->height);
  object->rotation = mw_json_get_number (node, "rotation", object->rotation);
  for (guint i = 0; i < 2 * mw_json_length (corners); i++)
    g_array_append_vals (
        points,
        &(double){ mw_json_get_number (mw_json_element (corners, i / 2), i % 2 ? "y" : "x", 0) },
        1);
  read_properties (target->map, &object->properties, node);
}

static gboolean
read_chunk (const MwTiledTarget *target, JsonNode *layer, JsonNode *node, GError **error)
{
  MwTiledMap *map = target->map;
  JsonNode *data = mw_json_get (node, "data");
  g_autofree char *text = g_strdup (mw_json_string (data));
  MwChunk *chunk = mw_tiled_map_add_chunk (map, mw_json_get_number (node, "x", 0),
                                           mw_json_get_number (node, "y", 0),
                                           mw_json_get_number (node, "width", map->width),
                                           mw_json_get_number (node, "height", map->height), error);

  if (chunk == NULL)
    return FALSE;
  chunk->text = mw_json_get_place (target->places, node);
  chunk->encoding = g_intern_string (text != NULL ? mw_json_get_string (layer, "encoding") : "csv");
  chunk->compression = g_intern_string (mw_json_get_string (layer, "compression"));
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
read_layer (const MwTiledTarget *target, JsonNode *node, MwTiledLayer outer, GError **error)
{
  JsonNode *chunks = mw_json_get (node, "chunks");
  JsonNode *objects = mw_json_get (node, "objects");
  JsonNode *children = mw_json_get (node, "layers");
  g_autofree char *visible = mw_json_to_text (mw_json_get (node, "visible"));
  MwTiledLayer layer = { chunks != NULL || mw_json_get (node, "data") != NULL,
                         outer.is_hidden || g_strcmp0 (visible, "false") == 0,
                         outer.x + mw_json_get_number (node, "offsetx", 0),
                         outer.y + mw_json_get_number (node, "offsety", 0),
                         1 - (1 - outer.transparency) * mw_json_get_number (node, "opacity", 1),
                         mw_json_get_place (target->places, node) };

  g_free (mw_tiled_locate (target, mw_json_get_string (node, "image")));
  if (layer.has_tiles || objects != NULL)
    mw_tiled_map_add_layer (target->map, mw_json_get_string (node, "name"), layer);
  if (mw_json_get (node, "data") != NULL && !read_chunk (target, node, node, error))
    return FALSE;
  for (guint i = 0; i < mw_json_length (chunks); i++)
    if (!read_chunk (target, node, mw_json_element (chunks, i), error))
      return FALSE;
  for (guint i = 0; i < mw_json_length (objects); i++)
    read_object (target, mw_json_element (objects, i));
  for (guint i = 0; i < mw_json_length (children); i++)
    if (!read_layer (target, mw_json_element (children, i), layer, error))
      return FALSE;
  return TRUE;
}
/* NOLINTEND(misc-no-recursion) */

static gboolean
read_map (const MwTiledTarget *target, JsonNode *root, GError **error)
{
  MwTiledMap *map = target->map;
  JsonNode *tilesets = mw_json_get (root, "tilesets");
  g_autofree char *infinite = mw_json_to_text (mw_json_get (root, "infinite"));

  map->text = mw_json_get_place (target->places, root);
  mw_tiled_map_set_background (map, mw_json_get_string (root, "backgroundcolor"));
  map->width = mw_json_get_number (root, "width", 0);
  map->height = mw_json_get_number (root, "height", 0);
  map->tile_width = mw_json_get_number (root, "tilewidth", 0);
  map->tile_height = mw_json_get_number (root, "tileheight", 0);
  map->is_infinite = g_strcmp0 (infinite, "true") == 0;
  if (!mw_tiled_map_check (map, mw_json_get_string (root, "orientation"), error))
    return FALSE;
  read_properties (map, NULL, root);
  for (guint i = 0; i < mw_json_length (tilesets); i++)
    add_tileset (target, mw_json_element (tilesets, i));
  return read_layer (target, root, (MwTiledLayer){ 0 }, error);
}

gboolean
mw_tiled_parse_json (const MwTiledTarget *target, GBytes *text, GError **error)
{
  g_autoptr (JsonNode) root = mw_json_parse (target->map->reading, text, error);

  if (root == NULL)
    return FALSE;
  if (target->tileset == NULL && target->template_object == NULL) {
    g_autoptr (GHashTable) places =
        target->map->reading->options.keeps_sheet ? mw_json_locate (text, root) : NULL;

    return read_map (&(MwTiledTarget){ target->map, .folder = target->folder, .places = places },
                     root, error);
  }
  if (target->tileset != NULL) {
    read_tileset (target, target->tileset, root);
    return TRUE;
  }
  if (mw_json_get (root, "tileset") != NULL)
    add_tileset (target, mw_json_get (root, "tileset"));
  read_object (target, mw_json_get (root, "object"));
  return TRUE;
}
