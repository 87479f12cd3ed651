/* Finds the format of a file, and has it read. */
#pragma once

#include "formats/format.h"

/* Sets `level`. The `start` and `end` options are applied as given, even on a wall. */
gboolean mw_reading_run (MwReading *self, GError **error);
/* Only sets `project` and `settings`, which running does too. */
gboolean mw_reading_load_project (MwReading *self, GError **error);
