/* The last stage of every reader of foreign files: deciding what each symbol stands for. */
#pragma once

#include "formats/reading.h"

/* Sets the reading's level and legend. Meanings that the reader has defined stand, unless the user
 * says otherwise. */
gboolean mw_meaning_build_level (MwReading *reading, MwSheet *sheet, GError **error);

/* What a character means in a plain grid. FALSE if it means nothing there. */
gboolean mw_meaning_of_character (gunichar character, MwKind *kind);
