/* A kind of player that no playtest has, and that shares no code with those that do. It makes no
 * plan: it follows the scent of treats and shies from that of ghosts. */
#pragma once

#include "solve/chase/game-options.h"

/* The percentage of its games that it loses on the level. */
double left_out_bot_measure (const MwLevel *level, const MwGameOptions *options, int n_games);
