#pragma once

#include "solve/judging/verdict.h"

/* What going from one level to the other does to its solution, such as "blocks the only route";
 * NULL if nothing. */
char *mw_prediction_describe (const MwLevel *before, const MwLevel *after,
                              GCancellable *cancellable);
