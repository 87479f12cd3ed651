/* Grids in JSON whose cells are objects: with a type, or with four named sides. */
#pragma once

#include "formats/reading.h"

/* The array of a row's cells, which the row may be or hold; or NULL. */
const MwNode *mw_json_get_cells (const MwNode *row);
/* The cell itself, or its type if it is an object. */
const MwNode *mw_json_get_cell_value (const MwNode *cell);

gboolean mw_json_is_room (const MwNode *cell);
/* @owner may give the start and end, in rooms. */
gboolean mw_json_read_rooms (MwReading *reading, const MwNode *rows, const MwNode *owner,
                             GError **error);
