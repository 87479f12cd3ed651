/* Grids in JSON whose cells are objects: with a type, or with four named sides. */
#pragma once

#include "formats/json/json-document.h"

/* The array of a row's cells, which the row may be or hold; or NULL. */
JsonNode *mw_json_get_cells (JsonNode *row);
/* The cell itself, or its type if it is an object. */
JsonNode *mw_json_get_cell_value (JsonNode *cell);

gboolean mw_json_is_room (JsonNode *cell);
/* @owner may give the start and end, in rooms. */
gboolean mw_json_read_rooms (MwReading *reading, JsonNode *rows, JsonNode *owner, GError **error);
