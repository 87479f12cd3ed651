/* Chooses, from many boards, a ramp that rises both in its score and for the bots. */
#pragma once

#include <gio/gio.h>

#include "solve/chase/game-options.h"

/* @candidates is an array of MwCandidate in the order of their scores. It is cut down to @count. */
void mw_bot_ramp_choose (GArray *candidates, int count, const MwGameOptions *options,
                         GCancellable *cancellable);
