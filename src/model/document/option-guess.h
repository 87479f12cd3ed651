/* Works out how a file was read, from a level that was read from it and then edited. */
#pragma once

#include "formats/reading.h"

/* Gives a @reading that has not been run the level, layer and legend with which it comes closest to
 * @edited. Returns whether that leaves room for doubt. */
gboolean mw_option_guess (MwReading *reading, const MwLevel *edited);
