/* A search from both ends. The waves run in rounds without looking at each other, so that a large
 * level can give each a thread. When they turn out to have met, they step back to find where. */

#pragma once

#include <gio/gio.h>

#include "core/level.h"

/* Between two different floor cells; @special as for mw_wave_new(). MW_NO_ROUTE if there is no
 * route, or if cancelled. */
int mw_two_waves_count_steps (const MwLevel *level, const MwGrid *special, MwCell from, MwCell to,
                              GCancellable *cancellable);
