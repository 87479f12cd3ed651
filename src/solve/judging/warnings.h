/* What is doubtful about a level without making it unsolvable. Each function adds clauses to
 * @warnings. */
#pragma once

#include "solve/judging/softlock.h"

/* @softlock is NULL unless the level is solvable. */
void mw_warn_of_softlock (GPtrArray *warnings, const MwSoftlock *softlock);
/* Pellets out of the player's reach, and ghosts that cannot get to the player. */
void mw_warn_of_pins (GPtrArray *warnings, const MwLevel *level, GCancellable *cancellable);
/* The keys "rules" and "target". @tenths is the level's difficulty, or -1 if it has none. */
void mw_warn_of_keys (GPtrArray *warnings, const MwLevel *level, int tenths);

/* The house rules that it breaks. */
void mw_warn_of_rules (GPtrArray *warnings, const MwLevel *level);
