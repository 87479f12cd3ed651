#pragma once

#include "formats/reading.h"

/* The level of an @edited reading, with what its kind of file cannot say taken from the @model. A
 * text has no pins, and so does not ask for the model's to be deleted. */
MwLevel *mw_level_complete (const MwReading *edited, const MwReading *model);
/* A variant lacks the @model's idle treats (see reach.h). This gives back those that are still out
 * of reach, so that the pen and the void keep their value. */
void mw_level_complete_idle_treats (MwLevel *level, const MwReading *model);
