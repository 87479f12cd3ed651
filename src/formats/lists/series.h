/* Lists without brackets, whose entries are lines: statements such as "walls.add (new Wall (…));",
 * elements of XML, or bare numbers. */
#pragma once

#include "formats/lists/list.h"

#define MW_SERIES_METHODS "push|push_back|emplace_back|append|add|Add"

/* Adds the MwLists for a legend's @value to @lists. FALSE at a line that does not fit. */
gboolean mw_series_find (GBytes *text, const char *value, MwListNotation notation, GPtrArray *lists,
                         MwSpan *fault);
