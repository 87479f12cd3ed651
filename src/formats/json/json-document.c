#define _GNU_SOURCE

#include "formats/json/json-document.h"

#include <glib/gi18n.h>

/* json-glib recurses without a limit, and takes about 80 bytes for each value. */
#define MAX_DEPTH 64
#define MAX_VALUES 5000000
/* How much of a text is looked at to tell what it is; and enough to see past a licence notice. */
#define OPENING_BYTES 500
#define COMMENTED_OPENING_BYTES 4000

static gboolean
check_limits (MwReading *reading, const char *text, gsize length, GError **error)
{
  gboolean in_string = FALSE;
  int n_values = 0;
  int depth = 0;
  int line = 1;

  for (gsize i = 0; i < length; i++) {
    char c = text[i];

    line += c == '\n';
    if (in_string) {
      i += c == '\\';
      in_string = c != '"';
      continue;
    }
    /* json-glib would keep only the last. */
    if (depth == 0 && n_values > 0 && (c == '[' || c == '{'))
      return mw_reading_fail (reading, line, error,
                              _ ("a second JSON document begins here; put them all in one array"));
    in_string = c == '"';
    depth += (c == '[' || c == '{') - (c == ']' || c == '}');
    n_values += c == ',' || c == '[' || c == '{';
    /* json-glib would take these for a string or comment, and hide brackets from this count. */
    if (c == '\'' || c == '/' || c == '#')
      return mw_reading_fail (reading, line, error,
                              _ ("this is not valid JSON: “%c” stands outside a string"), c);
    if (depth > MAX_DEPTH)
      return mw_reading_fail (reading, line, error, _ ("the JSON is nested more than %d deep"),
                              MAX_DEPTH);
    if (n_values > MAX_VALUES)
      return mw_reading_fail (reading, line, error,
                              _ ("the JSON holds more than the limit of %d values; save the grid "
                                 "as CSV, base64 or a bare array"),
                              MAX_VALUES);
  }
  return (depth <= 0 && !in_string) ||
         mw_reading_fail (reading, line, error, _ ("the file ends before the JSON is closed"));
}

static void
parse_error_cb (JsonParser *parser, gpointer error, int *line)
{
  *line = (int) json_parser_get_current_line (parser);
}

static GType
value_type (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_value_type (node)
                                                      : G_TYPE_INVALID;
}

static gboolean
matches_within (GBytes *text, gsize length, const char *pattern)
{
  g_autofree char *start = text != NULL
                               ? g_utf8_make_valid (g_bytes_get_data (text, NULL),
                                                    (gssize) MIN (g_bytes_get_size (text), length))
                               : NULL;

  return start != NULL && g_regex_match_simple (pattern, start, G_REGEX_ANCHORED, 0);
}

gboolean
mw_json_begins_as (GBytes *text, const char *pattern)
{
  return matches_within (text, OPENING_BYTES, pattern);
}

gboolean
mw_json_is_object (GBytes *text)
{
  return matches_within (text, COMMENTED_OPENING_BYTES,
                         "(\\s|//.*|#.*|/\\*(?s:.*?)\\*/)*+\\{\\s*(\"[^\"]*\"\\s*:|\\})");
}

gboolean
mw_json_has_key (GBytes *text, const char *key)
{
  g_autofree char *quoted = g_strconcat ("\"", key, "\"", NULL);
  const char *at = mw_json_is_object (text) ? g_bytes_get_data (text, NULL) : NULL;
  const char *end = at != NULL ? at + g_bytes_get_size (text) : NULL;

  while (at != NULL && (at = memmem (at, end - at, quoted, strlen (quoted))) != NULL) {
    for (at += strlen (quoted); at < end && g_ascii_isspace (*at); at++)
      continue;
    if (at < end && *at == ':')
      return TRUE;
  }
  return FALSE;
}

JsonNode *
mw_json_parse (MwReading *reading, GBytes *text, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) failure = NULL;
  gsize length;
  const char *data = g_bytes_get_data (text, &length);
  int line = 0;

  if (!check_limits (reading, data, length, error))
    return NULL;
  g_signal_connect (parser, "error", G_CALLBACK (parse_error_cb), &line);
  if (!json_parser_load_from_data (parser, length > 0 ? data : "", (gssize) length, &failure)) {
    const char *cause = g_strrstr (failure->message, ": ");

    mw_reading_fail (reading, line, error, _ ("this is not valid JSON: %s"),
                     cause != NULL ? cause + 2 : failure->message);
    return NULL;
  }
  if (mw_json_object (json_parser_get_root (parser)) == NULL &&
      mw_json_array (json_parser_get_root (parser)) == NULL) {
    mw_reading_fail (reading, 0, error, _ ("the JSON is not an object"));
    return NULL;
  }
  return json_node_copy (json_parser_get_root (parser));
}

JsonNode *
mw_json_get (JsonNode *object, const char *key)
{
  return mw_json_object (object) != NULL ? json_object_get_member (mw_json_object (object), key)
                                         : NULL;
}

const char *
mw_json_get_string (JsonNode *object, const char *key)
{
  return mw_json_string (mw_json_get (object, key));
}

double
mw_json_get_number (JsonNode *object, const char *key, double fallback)
{
  return mw_json_number (mw_json_get (object, key), fallback);
}

JsonObject *
mw_json_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

JsonArray *
mw_json_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

const char *
mw_json_string (JsonNode *node)
{
  const char *text = value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : NULL;

  /* An escape can spell half a surrogate pair. */
  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

double
mw_json_number (JsonNode *node, double fallback)
{
  return value_type (node) == G_TYPE_INT64 || value_type (node) == G_TYPE_DOUBLE
             ? json_node_get_double (node)
             : fallback;
}

guint
mw_json_length (JsonNode *array)
{
  return mw_json_array (array) != NULL ? json_array_get_length (mw_json_array (array)) : 0;
}

JsonNode *
mw_json_element (JsonNode *array, guint index)
{
  return index < mw_json_length (array) ? json_array_get_element (mw_json_array (array), index)
                                        : NULL;
}

char *
mw_json_to_text (JsonNode *node)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (value_type (node) == G_TYPE_BOOLEAN)
    return g_strdup (json_node_get_boolean (node) ? "true" : "false");
  if (value_type (node) == G_TYPE_INT64)
    return g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (node));
  if (value_type (node) == G_TYPE_DOUBLE)
    return g_strdup (g_ascii_dtostr (number, sizeof number, json_node_get_double (node)));
  return g_strdup (mw_json_string (node));
}

static JsonNode *
new_text_node (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  /* json-glib 1.6 escapes every control character but this one. */
  return json_node_init_string (json_node_alloc (), g_strdelimit (valid, "\x1f", ' '));
}

char *
mw_json_quote (const char *text)
{
  g_autoptr (JsonNode) node = new_text_node (text);

  return json_to_string (node, FALSE);
}

void
mw_json_add_text (JsonBuilder *json, const char *key, const char *text)
{
  json_builder_add_value (key != NULL ? json_builder_set_member_name (json, key) : json,
                          new_text_node (text));
}

void
mw_json_add_boolean (JsonBuilder *json, const char *key, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, key), value);
}

JsonBuilder *
mw_json_begin_array (JsonBuilder *json, const char *key)
{
  return json_builder_begin_array (json_builder_set_member_name (json, key));
}

void
mw_json_add_numbers (JsonBuilder *json, ...)
{
  va_list arguments;
  const char *key;

  va_start (arguments, json);
  while ((key = va_arg (arguments, const char *)) != NULL)
    json_builder_add_int_value (json_builder_set_member_name (json, key), va_arg (arguments, int));
  va_end (arguments);
}

GBytes *
mw_json_finish (JsonBuilder *json, gboolean pretty)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (json));
  g_autoptr (JsonGenerator) generator = json_generator_new ();

  json_generator_set_root (generator, root);
  json_generator_set_pretty (generator, pretty);
  return g_string_free_to_bytes (
      g_string_append_c (json_generator_to_gstring (generator, g_string_new (NULL)), '\n'));
}
