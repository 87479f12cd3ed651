/* The last stage of every reader of foreign files: deciding what each symbol stands for. */
#pragma once

#include "formats/reading.h"

/* Sets the reading's level and symbols. Meanings that the reader has defined stand, unless the user
 * says otherwise. */
gboolean mw_meaning_build_level (MwReading *reading, MwSheet *sheet, GError **error);

/* For cells that are spans of the reading's text: a sheet that tracks them if the options ask for
 * it, and the function above that then keeps it. */
MwSheet *mw_meaning_new_sheet (const MwReading *reading);
gboolean mw_meaning_take_sheet (MwReading *reading, MwSheet *sheet, GError **error);

/* What a character means in a plain grid. FALSE if it means nothing there. */
gboolean mw_meaning_of_character (gunichar character, MwKind *kind);
