#include "formats/json/places.h"

#include "formats/code/scanner.h"
#include "formats/text/value.h"

/* NOLINTBEGIN(misc-no-recursion): the parser limits the depth. */
/* Counts the arrays that begin before the @wanted one, and returns whether it was found. Empty ones
 * do not count, since the scanner passes over “[]”. */
static gboolean
count_arrays (JsonNode *node, JsonNode *wanted, int *count)
{
  g_autoptr (GList) members =
      mw_json_object (node) != NULL ? json_object_get_members (mw_json_object (node)) : NULL;

  if (node == wanted)
    return TRUE;
  *count += mw_json_length (node) > 0;
  for (GList *member = members; member != NULL; member = member->next)
    if (count_arrays (mw_json_get (node, member->data), wanted, count))
      return TRUE;
  for (guint i = 0; i < mw_json_length (node); i++)
    if (count_arrays (mw_json_element (node, i), wanted, count))
      return TRUE;
  return FALSE;
}

static gboolean
add_places (GArray *places, MwScanner *scanner, JsonNode *node)
{
  MwToken token = mw_scanner_next (scanner);
  g_autofree char *value = JSON_NODE_HOLDS_VALUE (node) ? mw_json_to_text (node) : NULL;
  g_autofree char *parsed =
      value != NULL ? mw_value_spell ((MwSpan){ value, (int) strlen (value), 0 }) : NULL;
  g_autofree char *written = mw_token_is_value (token) ? mw_value_spell (token.text) : NULL;

  if (mw_json_array (node) == NULL) {
    g_array_append_val (places, token.text);
    return parsed != NULL && g_strcmp0 (parsed, written) == 0;
  }
  for (guint i = 0; i < mw_json_length (node); i++)
    if (!add_places (places, scanner, mw_json_element (node, i)))
      return FALSE;
  return token.type == MW_TOKEN_OPEN && mw_scanner_next (scanner).type == MW_TOKEN_CLOSE;
}
/* NOLINTEND(misc-no-recursion) */

GArray *
mw_json_find_places (GBytes *text, JsonNode *root, JsonNode *array)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  MwScanner scanner = mw_scanner_new (text, G_MAXSIZE);
  int n_before = 0;

  count_arrays (root, array, &n_before);
  for (;;) {
    MwScanner ahead = scanner;
    MwToken token = mw_scanner_next (&ahead);
    MwScanner inside = ahead;

    if (token.type == MW_TOKEN_NONE ||
        (token.type == MW_TOKEN_OPEN && token.text.text[0] == '[' &&
         mw_scanner_next (&inside).type != MW_TOKEN_CLOSE && n_before-- == 0))
      break;
    scanner = ahead;
  }
  return add_places (places, &scanner, array) ? g_steal_pointer (&places) : NULL;
}
