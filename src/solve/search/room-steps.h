/* The fewest steps in a maze of rooms, whose cells at even rows and columns are all wall. */
#pragma once

#include "solve/search/search.h"

/* @from and @to are floor. FALSE if this is no such maze, or they are under two steps apart.
 * @steps is MW_NO_ROUTE if there is no route, or if cancelled. */
gboolean mw_rooms_count_steps (const MwGrid *walls, MwCell from, MwCell to,
                               GCancellable *cancellable, int *steps);
