/* What stands beside the grid in a JSON object: its name, markers, treats, pins and fixtures. */
#pragma once

#include "formats/reading.h"

/* MW_NO_CELL if there is none. */
MwCell mw_json_get_marker (const MwNode *object, MwKind kind);

/* Gives them to the reading's level. */
gboolean mw_json_read_details (MwReading *reading, const MwNode *object, GError **error);

/* The key of a fixture's direction or name. */
const char *mw_json_get_word_key (MwFixtureKind kind);

/* As mw_json_get_marker(), with a note if it is there but is no position. */
MwCell mw_json_read_marker (MwReading *reading, const MwNode *object, MwKind kind);

const MwNode *mw_json_get_marker_node (const MwNode *object, MwKind kind);
/* Reads [row, col], {"row": …, "col": …} or {"x": …, "y": …}; else gives MW_NO_CELL. */
MwCell mw_json_to_cell (const MwNode *node);
