/* The difficulty of a level with treats, from the shape of its floor. It asks no tour, so one treat
 * more or less hardly moves it. */
#pragma once

#include "solve/rating/difficulty.h"

/* As for mw_difficulty_rate(). It leaves the length alone. */
void mw_board_score_rate (const MwDistances *from_start, MwDifficulty *result, guint8 *heat);
