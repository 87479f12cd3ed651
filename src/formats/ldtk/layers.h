/* The layers of a level in LDtk. */
#pragma once

#include "formats/json/json-document.h"

/* The definition of a @layer in its @project, which may be NULL. */
JsonNode *mw_ldtk_find_definition (JsonNode *project, JsonNode *layer);
gboolean mw_ldtk_names_walls (JsonNode *definition);

/* Reads an IntGrid @grid, with the entities of all the @layers. Sets the reading's level. */
gboolean mw_ldtk_read_layers (MwReading *reading, JsonNode *definition, JsonNode *grid,
                              JsonNode *layers, GError **error);
