/* The cells that every walk from the start to the end stands on, other than those two. */
#pragma once

#include "solve/field.h"

/* For a level whose end is reached, given the distances that @field, with its layers, measured from
 * the start. FALSE if there may be more, which the limit on work left unproven. */
gboolean mw_chokepoints_find (const MwLevel *level, MwField *field, const int *from_start,
                              MwGrid *found);
