/* Which of the arrays in a program are levels. */
#pragma once

#include "formats/code/arrays.h"
#include "formats/legend.h"

/* Sets `is_level` on the largest MwArray of the @list, and on those that go with it. If that lacks
 * the walls of the @legend, which may be NULL, the largest that has them counts instead. */
void mw_arrays_choose_levels (GArray *list, const MwLegend *legend);
/* Whether it is large enough for the designer to miss it, were it passed over. */
gboolean mw_array_is_notable (const MwArray *self);
