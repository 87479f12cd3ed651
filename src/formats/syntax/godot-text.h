/* Parses Godot's text scenes and resources.
 *
 * The root is an array of sections. A section is an object that is named for its tag, and holds its
 * header and then its properties. A constructor such as Vector2(1, 2) is an array. A packed array
 * is one node of text, since it can hold millions of numbers. */
#pragma once

#include "formats/syntax/splices.h"
#include "formats/syntax/tree.h"

void mw_godot_text_parse (MwTreeBuilder *builder);

/* The object with the attributes between a section's brackets. */
static inline const MwNode *
mw_godot_get_header (const MwNode *section)
{
  return mw_node_next (section, NULL);
}

static inline const char *
mw_godot_get_attribute (const MwNode *section, const char *name)
{
  return mw_node_get_string (mw_godot_get_header (section), name);
}

/* Whether the value begins with the name of that constructor. */
static inline gboolean
mw_godot_is_call (const MwNode *value, const char *constructor)
{
  return mw_node_is (value, MW_NODE_ARRAY) &&
         mw_span_has_prefix (mw_node_span (value), constructor);
}

/* These add MwSplices, unless what they are to change is missing. */
void mw_godot_set_string (GArray *splices, const MwNode *node, const char *value);
void mw_godot_remove_attribute (GArray *splices, const MwNode *header, const char *name);

char *mw_godot_quote (const char *text);
