#include "formats/tiled/parts.h"

const char *const mw_tiled_shape_names[] = { NULL, "ellipse", "capsule", "polygon", "polyline" };

/* NOLINTBEGIN(misc-no-recursion): the parsers limit the depth. */
void
mw_tiled_foreach_listed_property (const MwNode *list, const MwNode *types, gboolean is_deep,
                                  MwTiledPropertyFunc func, gpointer data)
{
  MW_NODE_FOREACH (node, list) {
    MwTiledProperty property = { node, mw_node_get_string (node, "name"),
                                 mw_node_get_string (node, "type"), mw_node_get (node, "value") };

    if (list->type == MW_NODE_OBJECT) {
      property =
          (MwTiledProperty){ node, node->name,
                             mw_node_string (mw_node_get_in_step (types, node, list)), node };
    } else if (node->type != MW_NODE_OBJECT && !mw_node_has_tag (node, "property") &&
               !mw_node_has_tag (node, "item")) {
      continue;
    }
    func (&property, data);
    if (is_deep && mw_tiled_is_xml (node))
      mw_tiled_foreach_property (node, TRUE, func, data);
    if (is_deep)
      mw_tiled_foreach_listed_property (mw_tiled_is_xml (node) ? node : property.value, NULL, TRUE,
                                        func, data);
  }
}

void
mw_tiled_foreach_property (const MwNode *owner, gboolean is_deep, MwTiledPropertyFunc func,
                           gpointer data)
{
  mw_tiled_foreach_listed_property (mw_tiled_get_part (owner, "properties"),
                                    mw_node_get (owner, "propertytypes"), is_deep, func, data);
}
/* NOLINTEND(misc-no-recursion) */

char *
mw_tiled_property_dup_value (const MwTiledProperty *self)
{
  return self->value == NULL && mw_tiled_is_xml (self->node) &&
                 (self->type == NULL || g_str_equal (self->type, "string"))
             ? mw_node_dup_content (self->node)
             : mw_node_dup_value (self->value);
}
