/* Finds the parts of a Tiled file in one way for its two syntaxes. XML repeats an element where
 * JSON has a list under a key. */
#pragma once

#include "formats/syntax/node.h"

static inline gboolean
mw_tiled_is_xml (const MwNode *node)
{
  return mw_node_is (node, MW_NODE_ELEMENT);
}

/* What XML has as a child element, and JSON as a member of that name. */
static inline const MwNode *
mw_tiled_get_part (const MwNode *node, const char *name)
{
  return mw_tiled_is_xml (node) ? mw_node_get_element (node, name) : mw_node_get (node, name);
}

/* The node whose children are the parts that JSON lists under that @key. */
static inline const MwNode *
mw_tiled_get_list (const MwNode *node, const char *key)
{
  return mw_tiled_is_xml (node) ? node : mw_node_get (node, key);
}

#define MW_TILED_FOREACH(part, node, tag, key)                                                     \
  MW_NODE_FOREACH (part, mw_tiled_get_list (node, key))                                            \
    if ((part)->type == MW_NODE_OBJECT || mw_node_has_tag (part, tag))

/* Its class, which Tiled has called "type" in all versions but 1.9. */
static inline const char *
mw_tiled_get_class (const MwNode *node)
{
  const char *name = mw_node_get_string (node, "class");

  return name != NULL ? name : mw_node_get_string (node, "type");
}

static inline gboolean
mw_tiled_is_image_layer (const MwNode *node)
{
  return mw_tiled_is_xml (node) ? mw_node_has_tag (node, "imagelayer")
                                : g_strcmp0 (mw_node_get_string (node, "type"), "imagelayer") == 0;
}

/* The part that gives an object each MwObjectShape. A rectangle has none. */
extern const char *const mw_tiled_shape_names[];

typedef struct {
  const MwNode *node;
  /* Each of these may be NULL. A text of several lines has no node for its value. */
  const char *name;
  const char *type;
  const MwNode *value;
} MwTiledProperty;

typedef void (*MwTiledPropertyFunc) (const MwTiledProperty *property, gpointer data);

/* Those of a map, layer, tile or object. With @is_deep, also the members of a class and the items
 * of a list. */
void mw_tiled_foreach_property (const MwNode *owner, gboolean is_deep, MwTiledPropertyFunc func,
                                gpointer data);
/* The same for a list of them, or as JSON had it before Tiled 1.2, an object with another for the
 * @types. */
void mw_tiled_foreach_listed_property (const MwNode *list, const MwNode *types, gboolean is_deep,
                                       MwTiledPropertyFunc func, gpointer data);
/* NULL unless it is a text, a number or a boolean. */
char *mw_tiled_property_dup_value (const MwTiledProperty *self);
