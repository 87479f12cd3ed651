/* No verdict may rest on a guess. Where a reader could not tell wall from floor, the level is
 * judged both ways. If its status differs, the designer has to settle it; if only its length does,
 * that is a warning. */
#pragma once

#include "formats/reading.h"

/* For readers: those @cells could be either, for that @cause, which is on @line or 0. Does nothing
 * if there are none. */
void mw_reading_add_guess (MwReading *self, const MwGrid *cells, int line, const char *cause);

/* Makes the guessed cells what the `doubtful` option says, if it is set. */
void mw_guesses_apply_option (MwReading *reading);

/* For a finished reading, whose level was @unmarked before gaps or options gave it its markers. */
gboolean mw_guesses_weigh (MwReading *reading, const MwLevel *unmarked, gboolean may_use_gaps,
                           GError **error);

/* For a level whose markers are two gaps in its border, which may be the mouths of a tunnel. */
gboolean mw_guesses_check_gaps (MwReading *reading, GError **error);
