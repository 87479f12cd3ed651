/* A shorter way to write JSON with json-glib. */
#pragma once

#include <json-glib/json-glib.h>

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
