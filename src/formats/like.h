/* A variant remembers the game's file that it is like, and how that is read. In a level, the
 * property has an absolute path; in a .maze file, the way there from that file. */
#pragma once

#include "formats/reading.h"
#include "solve/layout/terrain.h"

/* Whether levels can be written into copies of the file that has been read. */
gboolean mw_reading_can_be_model (const MwReading *reading);
/* The @reading need not have been run. */
void mw_level_set_like (MwLevel *level, const MwReading *reading);
/* A reading of that file, yet to be run; or NULL. */
MwReading *mw_level_prepare_like (const MwLevel *level);

/* For a model of patch.h. */
MwArtUse *mw_model_study (const MwReading *model);
