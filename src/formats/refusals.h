/* Kinds of file that are known, and not read. */
#pragma once

#include "formats/reading.h"

gboolean mw_refusal_recognise (const MwReading *reading);
/* Fails with the kind of file and the way out. */
gboolean mw_refusal_read (MwReading *reading, GError **error);
