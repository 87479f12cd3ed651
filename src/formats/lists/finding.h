/* Finds the lists that a legend names in the text of a program or of JSON. */
#pragma once

#include "formats/lists/list.h"
#include "formats/reading.h"

/* The legend's values that name lists, interned. The @legend may be NULL. */
GPtrArray *mw_lists_list_values (const MwLegend *legend);
/* The patterns for names in those values, interned; and whether a @name matches one. */
GPtrArray *mw_lists_list_patterns (const MwLegend *legend);
gboolean mw_lists_are_named (const GPtrArray *patterns, MwSpan name);

/* The MwLists that such a @value names, in the order of the file; or NULL. Empty ones count only if
 * there are no others, and then as one. */
GPtrArray *mw_lists_find (GBytes *text, const char *value, int *error_line, GError **error);
/* The line on which the code adds to a list of that @value, or 0. */
int mw_lists_find_addition (GBytes *text, const char *value);
