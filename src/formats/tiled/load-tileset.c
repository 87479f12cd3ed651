#include <math.h>

#include "formats/tiled/loader.h"

/* XML has an element for the image, and JSON has members that begin with "image". */
static const MwNode *
get_image_field (const MwNode *node, const char *attribute, const char *key)
{
  return mw_tiled_is_xml (node) ? mw_node_get (mw_node_get_element (node, "image"), attribute)
                                : mw_node_get (node, key);
}

static char *
locate_image (MwTiledLoader *self, const MwNode *node)
{
  return mw_tiled_loader_locate (self, mw_node_string (get_image_field (node, "source", "image")));
}

static void
read_tile (MwTiledLoader *self, MwTile *tile, const MwNode *node)
{
  g_free (tile->class_name);
  g_free (tile->image.path);
  tile->class_name = g_strdup (mw_tiled_get_class (node));
  tile->image.path = locate_image (self, node);
  MW_TILED_FOREACH (object, mw_tiled_get_part (node, "objectgroup"), "object", "objects")
    tile->has_shape = TRUE;
  mw_tiled_loader_read_properties (self, &tile->properties, mw_tiled_get_part (node, "properties"),
                                   NULL);
}

/* Before Tiled 1.2, JSON had objects whose keys are the ids, and the properties apart. */
static void
read_tiles (MwTiledLoader *self, MwTileset *tileset, const MwNode *node)
{
  const MwNode *old_properties = mw_node_get (node, "tileproperties");
  const MwNode *old_types = mw_node_get (node, "tilepropertytypes");

  MW_TILED_FOREACH (tile, node, "tile", "tiles") {
    double id = tile->type == MW_NODE_OBJECT && tile->name != NULL
                    ? g_ascii_strtod (tile->name, NULL)
                    : mw_node_get_number (tile, "id", 0);

    read_tile (self, mw_tileset_ensure_tile (tileset, id), tile);
  }
  MW_NODE_FOREACH (list, mw_node_is (old_properties, MW_NODE_OBJECT) ? old_properties : NULL)
    mw_tiled_loader_read_properties (
        self, &mw_tileset_ensure_tile (tileset, g_ascii_strtod (list->name, NULL))->properties,
        list, mw_node_get_in_step (old_types, list, old_properties));
}

static void
add_wang_tile (MwTileset *tileset, int set, const MwNode *node)
{
  g_autoptr (GArray) colours = mw_tiled_parse_numbers (mw_node_get (node, "wangid"));
  double id = mw_node_get_number (node, "tileid", -1);
  MwWangTile tile = { set };

  if (colours->len != G_N_ELEMENTS (tile.colours) || !(id >= 0 && id <= MW_TILE_NUMBER))
    return;
  tile.id = (guint32) id;
  for (guint i = 0; i < colours->len; i++)
    tile.colours[i] = (guint8) fmin (fmax (g_array_index (colours, double, i), 0), G_MAXUINT8);
  g_array_append_val (tileset->wang_tiles, tile);
}

static void
read_wang_sets (MwTileset *tileset, const MwNode *node)
{
  int index = 0;

  MW_NODE_FOREACH (set, mw_tiled_get_part (node, "wangsets")) {
    MW_TILED_FOREACH (tile, set, "wangtile", "wangtiles")
      add_wang_tile (tileset, index, tile);
    index++;
  }
}

static void
read_alignment (MwTileset *tileset, const char *alignment)
{
  if (alignment == NULL || g_str_equal (alignment, "unspecified"))
    return;
  tileset->align_x = g_str_has_suffix (alignment, "left")    ? 0
                     : g_str_has_suffix (alignment, "right") ? 1
                                                             : 0.5;
  tileset->align_y = g_str_has_prefix (alignment, "top")      ? 0
                     : g_str_has_prefix (alignment, "bottom") ? 1
                                                              : 0.5;
}

static void
read_contents (MwTiledLoader *self, const MwNode *node, gpointer target)
{
  MwTileset *tileset = target;
  const MwNode *offset = mw_tiled_get_part (node, "tileoffset");
  int mask =
      mw_tiled_parse_colour (mw_node_string (get_image_field (node, "trans", "transparentcolor")));

  tileset->is_ours = g_strcmp0 (mw_node_get_string (node, "name"), "mazewright") == 0;
  read_alignment (tileset, mw_node_get_string (node, "objectalignment"));
  tileset->offset_x = mw_node_get_number (offset, "x", 0);
  tileset->offset_y = mw_node_get_number (offset, "y", 0);
  tileset->image = locate_image (self, node);
  tileset->image_width = mw_node_number (get_image_field (node, "width", "imagewidth"), 0);
  tileset->has_mask = mask >= 0;
  tileset->mask = MAX (mask, 0);
  tileset->tile_width = mw_node_get_number (node, "tilewidth", 0);
  tileset->tile_height = mw_node_get_number (node, "tileheight", 0);
  tileset->margin = mw_node_get_number (node, "margin", 0);
  tileset->spacing = mw_node_get_number (node, "spacing", 0);
  read_tiles (self, tileset, node);
  read_wang_sets (tileset, node);
}

void
mw_tiled_loader_read_tileset (MwTiledLoader *self, const MwNode *node, MwTileset *tileset)
{
  const char *source = mw_node_get_string (node, "source");

  if (source != NULL)
    mw_tiled_loader_follow (self, source, "tileset", read_contents, tileset);
  else
    read_contents (self, node, tileset);
}
