/* Arrays of rows as JSON, Python, JavaScript, C and their relatives spell them. */
#pragma once

#include "formats/reading.h"

gboolean mw_literal_recognise (const MwReading *reading);
gboolean mw_literal_read (MwReading *reading, GError **error);
