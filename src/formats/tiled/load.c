#include <glib/gi18n.h>

#include "formats/text/quoting.h"
#include "formats/tiled/chunk.h"
#include "formats/tiled/loader.h"
#include "formats/tiled/tiled.h"
#include "formats/tilemap/building.h"

static void
set_text (char **field, const char *text)
{
  if (text == NULL)
    return;
  g_free (*field);
  *field = g_strdup (text);
}

static GArray *
read_points (const MwNode *shape)
{
  GArray *points = mw_tiled_parse_numbers (mw_node_get (shape, "points"));

  for (guint i = 0; i < 2 * mw_node_length (shape); i++)
    g_array_append_vals (
        points, &(double){ mw_node_get_number (mw_node_nth (shape, i / 2), i % 2 ? "y" : "x", 0) },
        1);
  return g_array_set_size (points, points->len / 2 * 2);
}

static void
read_shape (MwMapObject *object, const MwNode *node)
{
  for (MwObjectShape shape = MW_OBJECT_ELLIPSE; shape <= MW_OBJECT_POLYLINE; shape++) {
    const MwNode *part = mw_tiled_get_part (node, mw_tiled_shape_names[shape]);

    if (part == NULL || (part->type == MW_NODE_BOOLEAN && g_str_equal (part->value, "false")))
      continue;
    object->shape = shape;
    g_clear_pointer (&object->points, g_array_unref);
    object->points = shape >= MW_OBJECT_POLYGON ? read_points (part) : NULL;
  }
}

/* Over what the object has from its template. */
static void
read_fields (MwTiledLoader *self, MwMapObject *object, const MwNode *node)
{
  double width = mw_node_get_number (node, "width", 0);
  double height = mw_node_get_number (node, "height", 0);
  guint32 gid;

  set_text (&object->name, mw_node_get_string (node, "name"));
  set_text (&object->class_name, mw_tiled_get_class (node));
  if (mw_tiled_parse_gid (mw_node_get (node, "gid"), &gid)) {
    object->gid = gid & MW_TILE_NUMBER;
    object->tileset = NULL;
  }
  object->x = mw_node_get_number (node, "x", 0);
  object->y = mw_node_get_number (node, "y", 0);
  /* Tiled takes an instance's size only if it has both sides. */
  if (object->template_object == NULL || (width > 0 && height > 0)) {
    object->width = width;
    object->height = height;
  }
  object->rotation = mw_node_get_number (node, "rotation", object->rotation);
  read_shape (object, node);
  mw_tiled_loader_read_properties (self, &object->properties,
                                   mw_tiled_get_part (node, "properties"),
                                   mw_node_get (node, "propertytypes"));
}

static void
read_template (MwTiledLoader *self, const MwNode *root, gpointer target)
{
  MwMapObject *object = target;
  const MwNode *node = mw_tiled_get_part (root, "tileset");
  const char *source = mw_node_get_string (node, "source");
  g_autofree char *key = g_strdup_printf ("%g %s/%s", mw_node_get_number (node, "firstgid", 1),
                                          self->folder, source != NULL ? source : "");

  read_fields (self, object, mw_tiled_get_part (root, "object"));
  if (node != NULL && !g_hash_table_contains (self->map->template_tilesets, key)) {
    MwTileset *tileset = mw_tileset_new (mw_node_get_number (node, "firstgid", 1));

    g_hash_table_insert (self->map->template_tilesets, g_strdup (key), tileset);
    mw_tiled_loader_read_tileset (self, node, tileset);
  }
  object->tileset = node != NULL ? g_hash_table_lookup (self->map->template_tilesets, key) : NULL;
}

static MwMapObject
instantiate (MwTiledLoader *self, const char *reference)
{
  MwMapObject *original = g_hash_table_lookup (self->map->templates, reference);
  MwMapObject object;

  if (original == NULL) {
    g_hash_table_insert (self->map->templates, g_strdup (reference),
                         original = g_new0 (MwMapObject, 1));
    mw_tiled_loader_follow (self, reference, "template", read_template, original);
  }
  object = *original;
  object.template_object = original;
  object.name = g_strdup (original->name);
  object.class_name = g_strdup (original->class_name);
  object.properties = (MwProperties){ 0 };
  object.points = original->points != NULL ? g_array_ref (original->points) : NULL;
  return object;
}

static void
read_object (MwTiledLoader *self, const MwNode *node)
{
  const char *reference = mw_node_get_string (node, "template");
  MwMapObject object = reference != NULL ? instantiate (self, reference) : (MwMapObject){ 0 };

  object.layer = self->map->layers->len - 1;
  object.id = mw_node_dup_value (mw_node_get (node, "id"));
  object.node = node;
  read_fields (self, &object, node);
  g_array_append_val (self->map->objects, object);
}

/* @frame has the place and size, and @node the tiles. */
static gboolean
read_chunk (MwTileMap *map, const MwNode *frame, const MwNode *node, GError **error)
{
  gboolean has_place = frame == node;
  MwChunk *chunk = mw_tile_map_add_chunk (map, has_place ? mw_node_get_number (frame, "x", 0) : 0,
                                          has_place ? mw_node_get_number (frame, "y", 0) : 0,
                                          mw_node_get_number (frame, "width", map->width),
                                          mw_node_get_number (frame, "height", map->height), error);

  if (chunk != NULL)
    chunk->node = node;
  if (chunk != NULL && mw_chunk_decode (chunk, map, error))
    return TRUE;
  map->reading->error_line = mw_tree_get_line (map->reading->source.tree, node);
  return FALSE;
}

static gboolean
read_tiles (MwTileMap *map, const MwNode *layer, GError **error)
{
  const MwNode *data = mw_tiled_get_part (layer, "data");
  const MwNode *holder = mw_tiled_is_xml (layer) ? data : layer;

  if (data != NULL && !(mw_tiled_is_xml (layer) && map->is_infinite))
    return read_chunk (map, layer, holder, error);
  MW_TILED_FOREACH (chunk, holder, "chunk", "chunks")
    if (!read_chunk (map, chunk, chunk, error))
      return FALSE;
  return TRUE;
}

/* NOLINTBEGIN(misc-no-recursion): the parsers limit the depth. */
static gboolean
read_layers (MwTiledLoader *self, const MwNode *group, MwMapLayer outer, GError **error)
{
  MW_NODE_FOREACH (node, mw_tiled_get_list (group, "layers")) {
    MwMapLayer layer = { NULL,
                         mw_node_has_tag (node, "layer") || mw_node_get (node, "chunks") != NULL ||
                             mw_node_get (node, "data") != NULL,
                         outer.is_hidden || !mw_node_get_boolean (node, "visible", TRUE),
                         outer.x + mw_node_get_number (node, "offsetx", 0),
                         outer.y + mw_node_get_number (node, "offsety", 0),
                         1 - (1 - outer.transparency) * mw_node_get_number (node, "opacity", 1),
                         node };
    const char *name = mw_node_get_string (node, "name");

    if (mw_tiled_is_image_layer (node))
      g_free (mw_tiled_loader_locate (
          self, mw_tiled_is_xml (node)
                    ? mw_node_get_string (mw_node_get_element (node, "image"), "source")
                    : mw_node_get_string (node, "image")));
    if (layer.has_tiles || mw_node_has_tag (node, "objectgroup") ||
        mw_node_get (node, "objects") != NULL) {
      mw_tile_map_add_layer (self->map, name, layer);
      g_ptr_array_add (self->map->reading->layers, g_strdup (name != NULL ? name : ""));
      if (layer.has_tiles && !read_tiles (self->map, node, error))
        return FALSE;
      MW_TILED_FOREACH (object, layer.has_tiles ? NULL : node, "object", "objects")
        read_object (self, object);
    } else if ((mw_node_has_tag (node, "group") || node->type == MW_NODE_OBJECT) &&
               !read_layers (self, node, layer, error)) {
      return FALSE;
    }
  }
  return TRUE;
}
/* NOLINTEND(misc-no-recursion) */

static void
add_key_cb (const MwTiledProperty *property, gpointer map)
{
  g_autofree char *value = mw_tiled_property_dup_value (property);

  mw_tile_map_add_property (map, property->name, value);
}

static int
compare_tilesets (gconstpointer a, gconstpointer b)
{
  return (int) (*(MwTileset *const *) a)->first_gid - (int) (*(MwTileset *const *) b)->first_gid;
}

static gboolean
read_head (MwTileMap *map, const MwNode *root, GError **error)
{
  const char *orientation = mw_node_get_string (root, "orientation");
  g_autofree char *quoted = mw_text_quote (orientation != NULL ? orientation : "");

  if (mw_tiled_is_xml (root) && !mw_node_has_tag (root, "map"))
    return mw_reading_fail (map->reading, 0, error, _ ("this XML is not a Tiled map"));
  if (orientation != NULL && !g_str_equal (orientation, "orthogonal"))
    return mw_reading_fail (map->reading, 0, error,
                            _ ("only orthogonal maps can be read, and this one is %s"), quoted);
  map->width = mw_node_get_number (root, "width", 0);
  map->height = mw_node_get_number (root, "height", 0);
  map->tile_width = mw_node_get_number (root, "tilewidth", 0);
  map->tile_height = mw_node_get_number (root, "tileheight", 0);
  map->background = mw_tiled_parse_colour (mw_node_get_string (root, "backgroundcolor"));
  map->is_infinite = mw_node_get_boolean (root, "infinite", FALSE);
  map->can_be_resized = !map->is_infinite;
  mw_tiled_foreach_property (root, FALSE, add_key_cb, map);
  return mw_tile_map_check (map, error);
}

static gboolean
load (MwTileMap *map, const MwNode *root, GError **error)
{
  MwTiledLoader self = { map, "" };
  gboolean is_loaded;

  if (!read_head (map, root, error))
    return FALSE;
  MW_TILED_FOREACH (node, root, "tileset", "tilesets") {
    MwTileset *tileset = mw_tileset_new (mw_node_get_number (node, "firstgid", 1));

    g_ptr_array_add (map->tilesets, tileset);
    mw_tiled_loader_read_tileset (&self, node, tileset);
  }
  g_ptr_array_sort (map->tilesets, compare_tilesets);
  is_loaded = read_layers (&self, root, (MwMapLayer){ 0 }, error);
  if (self.conflict == NULL)
    return is_loaded;
  g_propagate_error (is_loaded ? error : NULL, self.conflict);
  return FALSE;
}

gboolean
mw_tmx_recognise (const MwReading *reading)
{
  const MwNode *root = mw_tree_peek_root (reading->source.tree, MW_SYNTAX_XML);
  MwSpan start = mw_tree_get_syntax (reading->source.tree) == MW_SYNTAX_XML
                     ? mw_span_trim_lines (mw_span_of (reading->source.text))
                     : (MwSpan){ "", 0, 0 };

  /* A row of a maze can begin with "<" too, but not as XML's own markup does. A web page is a
   * program. */
  return mw_node_has_tag (root, "map") || mw_span_has_prefix (start, "<map ") ||
         ((mw_span_has_prefix (start, "<?xml") || mw_span_has_prefix (start, "<!")) &&
          g_strstr_len (start.text, start.length, "<script") == NULL);
}

gboolean
mw_tmj_recognise (const MwReading *reading)
{
  const MwNode *root = mw_tree_peek_root (reading->source.tree, MW_SYNTAX_JSON);

  return mw_node_get (root, "tilewidth") != NULL && mw_node_get (root, "layers") != NULL;
}

gboolean
mw_tiled_read (MwReading *reading, GError **error)
{
  g_autoptr (MwTileMap) map = mw_tile_map_new (reading);

  return mw_reading_parse (reading, error) && load (map, reading->root, error) &&
         mw_tile_map_build_level (g_steal_pointer (&map), error);
}
