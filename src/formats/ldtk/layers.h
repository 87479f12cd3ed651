/* The layers of a level in LDtk. */
#pragma once

#include "formats/json/json-document.h"

/* The definition of a @layer in its @project, which may be NULL. */
JsonNode *mw_ldtk_find_definition (JsonNode *project, JsonNode *layer);
gboolean mw_ldtk_names_walls (JsonNode *definition);

/* Reads an IntGrid @grid, with the entities of all the @layers. Sets the reading's level. */
gboolean mw_ldtk_read_layers (MwReading *reading, JsonNode *definition, JsonNode *grid,
                              JsonNode *layers, GError **error);

/* Its cell in the @grid, and the cells that it covers. */
MwCell mw_ldtk_locate_entity (JsonNode *entity, JsonNode *layer, JsonNode *grid, MwRect *area);
/* FALSE unless the legend names it or its layer. */
gboolean mw_ldtk_look_up_entity (const MwReading *reading, const char *name, JsonNode *layer,
                                 MwMeaning *meaning);
