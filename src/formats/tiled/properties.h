/* Writes the custom properties of a map. */
#pragma once

#include "formats/patch/patch.h"

/* "int" or "float" for a time, or a game option that is a number, else "string". */
const char *mw_tiled_get_property_type (const char *property);
/* The element or the object. */
char *mw_tiled_write_property (const char *name, const char *value, gboolean is_xml);

/* Gives a map a property for each game option that the @level sets for itself. */
void mw_tiled_state_game (const MwNode *root, MwTreeEdit *edit, const MwLevel *level);
/* The times in a map that Mazewright exported would be out of date after the patch. */
void mw_tiled_update_times (MwPatch *patch);
