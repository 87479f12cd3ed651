#pragma once

#include "campaign/level-entry.h"
#include "formats/format.h"

/* The figures of a checked level as a game will find it in a file of that @format or, with a
 * @model, in a copy of that. Where it plays differently there, the @entry gets a diagnostic. Sets
 * the @record likewise. */
MwFigures mw_level_entry_check_export (MwLevelEntry *entry, const MwFormat *format,
                                       const MwReading *model, MwRecord **record,
                                       GCancellable *cancellable);
