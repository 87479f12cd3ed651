/* An earlier run that the player races. It meets nobody, and only tells where it was when. */
#pragma once

#include "solve/chase/playtest.h"

/* Where it is after a tick. */
typedef struct {
  MwCell before;
  MwCell cell;
  MwDirection facing;
  int treats_left;
  gboolean is_caught;
} MwRivalStep;

/* Plays the @recording, and gives an MwRivalStep for the start and one for each tick. */
GArray *mw_rival_new (const MwArena *arena, const MwGameOptions *options,
                      const MwRecording *recording);

/* The ticks by which the @chase is behind, or ahead if negative. Runs take different ways, so they
 * are compared by the treats that are left, and without any by the cell. FALSE if that tells
 * nothing in this tick. */
gboolean mw_rival_measure_gap (const GArray *rival, const MwChase *chase, gboolean has_eaten,
                               int *ticks);
