/* Where parsed values stand in the text, which json-glib does not keep. */
#pragma once

#include "formats/json/json-document.h"

/* Takes the next key or value off @rest, which lies inside the brackets of valid JSON. */
gboolean mw_json_take_value (MwSpan *rest, MwSpan *value);

/* From each node of @root, which was parsed from @text, to its MwSpan. */
GHashTable *mw_json_locate (GBytes *text, JsonNode *root);
/* Its text is NULL if @places or @node is. */
MwSpan mw_json_get_place (GHashTable *places, JsonNode *node);
/* The same, without the quotes of a string. */
MwSpan mw_json_get_bare_place (GHashTable *places, JsonNode *node);

/* What a reading of JSON keeps for a patch. */
typedef struct {
  JsonNode *root;
  GHashTable *places;
  /* The object that holds the level, or NULL. */
  JsonNode *owner;
  /* For LDtk: the definitions, which may be NULL, and the layer of the walls. */
  JsonNode *project;
  JsonNode *grid;
} MwJsonAnatomy;

/* Makes it the reading's `anatomy`. */
MwJsonAnatomy *mw_json_anatomy_keep (MwReading *reading, JsonNode *root, JsonNode *owner);
