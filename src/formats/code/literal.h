/* Arrays of rows as JSON, Python, JavaScript, C and their relatives spell them. */
#pragma once

#include "formats/reading.h"

gboolean mw_literal_recognise (const MwReading *reading);
gboolean mw_literal_read (MwReading *reading, GError **error);
/* For a @reading that has been run: the rows of one of its levels, and what they are assigned to.
 */
MwSpan mw_literal_locate_level (const MwReading *reading, guint index, MwSpan *name);
