#include "formats/tiled/extras.h"

#include <glib/gi18n.h>

#include "formats/checksum.h"
#include "formats/stated-game.h"
#include "formats/text/quoting.h"
#include "formats/tiled/parts.h"

typedef enum {
  LAYER,
  TILESET,
  PROPERTY
} Part;

static void
add (GPtrArray *extras, Part part, const char *name)
{
  const char *const *const own_names[] = { (const char *[]){ "Walls", "Markers", NULL },
                                           (const char *[]){ "mazewright", NULL },
                                           mw_exchanged_properties };
  g_autofree char *quoted = mw_text_quote (name != NULL ? name : "");

  if (name == NULL ||
      !(g_strv_contains (own_names[part], name) ||
        (part == PROPERTY &&
         (mw_game_option_find (name) >= 0 || g_strv_contains (mw_stated_time_names, name))) ||
        (part == PROPERTY &&
         g_strv_contains ((const char *[]){ "mazewright", "wrap", MW_CHECKSUM_NAME, NULL }, name))))
    g_ptr_array_add (extras, g_strdup_printf (part == LAYER     ? _ ("the layer %s")
                                              : part == TILESET ? _ ("the tileset %s")
                                                                : _ ("the property %s"),
                                              quoted));
}

static void
add_property_cb (const MwTiledProperty *property, gpointer extras)
{
  add (extras, PROPERTY, property->name);
}

void
mw_tiled_list_extras (MwReading *reading, GPtrArray *extras)
{
  static const char *const layer_tags[] = { "layer", "objectgroup", "imagelayer", "group", NULL };
  const MwNode *root = mw_tree_get_root (reading->source.tree, NULL, NULL);

  MW_NODE_FOREACH (layer, mw_tiled_get_list (root, "layers"))
    if (layer->type == MW_NODE_OBJECT ||
        (mw_tiled_is_xml (layer) && g_strv_contains (layer_tags, layer->name)))
      add (extras, LAYER, mw_node_get_string (layer, "name"));
  MW_TILED_FOREACH (tileset, root, "tileset", "tilesets")
    add (extras, TILESET,
         mw_node_get_string (tileset, mw_node_get (tileset, "name") != NULL ? "name" : "source"));
  mw_tiled_foreach_property (root, FALSE, add_property_cb, extras);
}
