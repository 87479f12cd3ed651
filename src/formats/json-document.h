/* A guarded way into json-glib, which trusts its input more than a reader of files can. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/reading.h"

/* Whether the text opens with an object. */
gboolean mw_json_is_object (GBytes *text);

/* The object that @text holds, or NULL. */
JsonObject *mw_json_parse (MwReading *reading, GBytes *text, GError **error);

/* These accept NULL, and give NULL, 0 or @fallback for whatever is missing or of another type. */
JsonNode *mw_json_member (JsonObject *object, const char *name);
JsonObject *mw_json_object (JsonNode *node);
JsonArray *mw_json_array (JsonNode *node);
const char *mw_json_string (JsonNode *node);
double mw_json_number (JsonNode *node, double fallback);
guint mw_json_length (JsonNode *array);
JsonNode *mw_json_element (JsonNode *array, guint index);

/* A string, number or boolean as text; else NULL. */
char *mw_json_to_text (JsonNode *node);
