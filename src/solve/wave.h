/* A breadth-first search that moves a whole square of 8 by 8 places with each operation. */
#pragma once

#include "core/grid.h"

typedef struct MwWave MwWave;

/* @origin must be floor. */
MwWave *mw_wave_new (const MwGrid *walls, MwCell origin);
void mw_wave_free (MwWave *self);

/* Takes steps until the wave dies out or about @budget squares have been moved. */
void mw_wave_advance (MwWave *self, gsize budget);

/* Takes back one step of the last advance; FALSE if none is left. The wave cannot advance again. */
gboolean mw_wave_retreat (MwWave *self);

int mw_wave_get_steps (const MwWave *self);
gboolean mw_wave_has_died (const MwWave *self);

/* Whether the two waves' steps add up to a route between their origins, or more. */
gboolean mw_wave_has_met (const MwWave *self, const MwWave *other);
