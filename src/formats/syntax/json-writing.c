#include "formats/syntax/json-writing.h"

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
