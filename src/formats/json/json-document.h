/* A guarded way into json-glib, which trusts its input more than a reader of files can, and a
 * shorter way out of it. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/reading.h"

/* @text may be NULL. */
gboolean mw_json_begins_as (GBytes *text, const char *pattern);
/* Whether the text opens with an object; and whether such a text has that key at any depth. They
 * look past comments, so that the parser gets to name those as the fault. */
gboolean mw_json_is_object (GBytes *text);
gboolean mw_json_has_key (GBytes *text, const char *key);

/* The object or array that @text holds, or NULL. */
JsonNode *mw_json_parse (MwReading *reading, GBytes *text, GError **error);

/* These accept NULL, and give NULL, 0 or @fallback for whatever is missing or of another type. */
JsonObject *mw_json_object (JsonNode *node);
JsonArray *mw_json_array (JsonNode *node);
const char *mw_json_string (JsonNode *node);
double mw_json_number (JsonNode *node, double fallback);
guint mw_json_length (JsonNode *array);
JsonNode *mw_json_element (JsonNode *array, guint index);
JsonNode *mw_json_get (JsonNode *object, const char *key);
const char *mw_json_get_string (JsonNode *object, const char *key);
double mw_json_get_number (JsonNode *object, const char *key, double fallback);

/* A string, number or boolean as text; else NULL. */
char *mw_json_to_text (JsonNode *node);

/* These add members to the open object. A NULL @key adds an element to the open array. */
void mw_json_add_text (JsonBuilder *json, const char *key, const char *text);
void mw_json_add_boolean (JsonBuilder *json, const char *key, gboolean value);
JsonBuilder *mw_json_begin_array (JsonBuilder *json, const char *key);

/* Takes keys, each followed by an int. */
void mw_json_add_numbers (JsonBuilder *json, ...) G_GNUC_NULL_TERMINATED;

/* Closes the outermost object, and gives the text with a final newline. */
GBytes *mw_json_finish (JsonBuilder *json, gboolean pretty);

/* @text as a JSON string, with its quotes. */
char *mw_json_quote (const char *text);
