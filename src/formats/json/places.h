/* Where a parsed array's values stand in the text, which json-glib does not keep. */
#pragma once

#include "formats/json/json-document.h"

/* An MwSpan of @text for each value in @array, a descendant of @root, or in its rows. NULL unless
 * each is spelled there as it reads: without escapes, and not as an object. */
GArray *mw_json_find_places (GBytes *text, JsonNode *root, JsonNode *array);
