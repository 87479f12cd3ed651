/* Fills an order. The same order gives the same levels on any machine and number of cores. */
#pragma once

#include "generate/order.h"

#define MW_MAX_SERIES 10000

/* Called on any thread as levels are found, with a level that is only lent. */
typedef void (*MwFoundFunc) (const MwCandidate *candidate, gpointer data);

/* An array of MwCandidate, rated if the order has a target or there is a @func. NULL, with the
 * nearest result in @error, unless every level could be made. */
GArray *mw_series_make (const MwOrder *order, MwFoundFunc func, gpointer data,
                        GCancellable *cancellable, GError **error);
