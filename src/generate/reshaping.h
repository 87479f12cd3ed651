/* Makes a generated level whole. All of this leaves its locked cells alone and keeps its symmetry.
 * @doors, which may be NULL, are the only walls to prefer or to open. */
#pragma once

#include "core/level.h"
#include "core/random.h"

/* Whether the cell and its reflections may change: unlocked, inside the border, without marker or
 * pin. */
gboolean mw_reshape_is_free (const MwLevel *level, MwCell cell);

/* Makes the cell and its reflections wall, floor or treat. */
void mw_reshape_set (MwLevel *level, MwCell cell, MwKind kind);

/* How many wall cells lie in a straight line from a floor cell to the next floor, if they are free
 * and have @clearance cells of wall on both sides; else 0. */
int mw_reshape_measure_tunnel (const MwLevel *level, const MwGrid *doors, MwCell from,
                               MwDirection direction, int clearance);
void mw_reshape_dig (MwLevel *level, MwCell from, MwDirection direction, int length, MwKind kind);

/* Gives it the symmetry that it names. Markers and pins keep their floor. */
void mw_reshape_make_symmetric (MwLevel *level);

/* Joins all floor to the start, as far as locked walls allow. */
void mw_reshape_connect (MwLevel *level, const MwGrid *doors, MwRandom *random);

/* Opens that share of the dead ends into loops. At 100, any that cannot be opened are filled in. */
void mw_reshape_braid (MwLevel *level, const MwGrid *doors, int percent, MwRandom *random);

/* Puts walls into open areas wherever that cuts nothing off. */
void mw_reshape_narrow (MwLevel *level);

/* Adds or removes unlocked treats at random until there are @count, or no more fit. */
void mw_reshape_count_treats (MwLevel *level, int count, gboolean only_reachable, MwRandom *random);
