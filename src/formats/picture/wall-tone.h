#pragma once

#include "formats/picture/tones.h"

/* Which of light and dark the walls are, with a note on why. */
MwTone mw_wall_tone_guess (MwReading *reading, const MwTones *tones);
