/* A fast path for BFS on the graph of steps, where no key opens a door.
 *
 * The front is kept as squares of 8 by 8 cells, and a few shifts move all of a square's cells one
 * step in every direction. Only special cells, such as tunnel mouths, are moved one by one. */

#pragma once

#include "core/level.h"

typedef struct MwWave MwWave;

/* Borrows the @level and its @special cells, which are NULL if it has none. @origin must be floor.
 * If it @is_backwards, the wave counts the steps that lead to @origin. */
MwWave *mw_wave_new (const MwLevel *level, const MwGrid *special, MwCell origin,
                     gboolean is_backwards);
void mw_wave_free (MwWave *self);

/* Takes steps until the wave dies out or about @budget squares have been moved. */
void mw_wave_advance (MwWave *self, guint budget);

/* Takes back one step of the last advance; FALSE if none is left. The wave cannot advance again. */
gboolean mw_wave_retreat (MwWave *self);

int mw_wave_get_steps (const MwWave *self);
gboolean mw_wave_has_died (const MwWave *self);

/* Whether the two waves' steps add up to a route between their origins, or more. */
gboolean mw_wave_has_met (const MwWave *self, const MwWave *other);
