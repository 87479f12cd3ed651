#include "formats/json/places.h"

static JsonNode *
find_member (JsonNode *object, MwSpan key)
{
  g_autofree char *quoted = mw_span_dup (key);
  g_autoptr (JsonNode) unescaped =
      strchr (quoted, '\\') != NULL ? json_from_string (quoted, NULL) : NULL;

  quoted[key.length - 1] = '\0';
  return mw_json_get (object,
                      mw_json_string (unescaped) != NULL ? mw_json_string (unescaped) : quoted + 1);
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits the depth. */
static void
locate (GHashTable *places, JsonNode *node, MwSpan text)
{
  MwSpan rest = mw_span_skip (text, 1);
  MwSpan first;
  MwSpan second;

  if (node == NULL)
    return;
  g_hash_table_insert (places, node, g_memdup2 (&text, sizeof text));
  for (guint i = 0; text.text[0] == '[' && mw_json_take_value (&rest, &first); i++)
    locate (places, mw_json_element (node, i), first);
  while (text.text[0] == '{' && mw_json_take_value (&rest, &first) &&
         mw_json_take_value (&rest, &second))
    locate (places, find_member (node, first), second);
}
/* NOLINTEND(misc-no-recursion) */

gboolean
mw_json_take_value (MwSpan *rest, MwSpan *value)
{
  const char *end = mw_span_end (*rest);
  const char *at = rest->text;
  gboolean in_string = FALSE;
  int depth = 0;

  while (at < end && (g_ascii_isspace (*at) || *at == ',' || *at == ':'))
    at++;
  for (value->text = at; at < end; at++) {
    if (in_string && *at == '\\' && at + 1 < end)
      at++;
    else if (*at == '"')
      in_string = !in_string;
    else if (!in_string && depth == 0 && (g_ascii_isspace (*at) || strchr (",:]}", *at) != NULL))
      break;
    else if (!in_string)
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
  }
  *value = mw_span_between (value->text, at);
  *rest = mw_span_between (at, end);
  return value->length > 0;
}

GHashTable *
mw_json_locate (GBytes *text, JsonNode *root)
{
  GHashTable *places = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  MwSpan rest = mw_span_of (text);
  MwSpan whole;

  if (mw_json_take_value (&rest, &whole))
    locate (places, root, whole);
  return places;
}

MwSpan
mw_json_get_place (GHashTable *places, JsonNode *node)
{
  const MwSpan *place = places != NULL ? g_hash_table_lookup (places, node) : NULL;

  return place != NULL ? *place : (MwSpan){ 0 };
}

MwSpan
mw_json_get_bare_place (GHashTable *places, JsonNode *node)
{
  MwSpan place = mw_json_get_place (places, node);

  return place.length >= 2 && place.text[0] == '"' ? (MwSpan){ place.text + 1, place.length - 2, 0 }
                                                   : place;
}

static void
anatomy_free (gpointer data)
{
  MwJsonAnatomy *self = data;

  json_node_unref (self->root);
  g_clear_pointer (&self->project, json_node_unref);
  g_hash_table_unref (self->places);
  g_free (self);
}

MwJsonAnatomy *
mw_json_anatomy_keep (MwReading *reading, JsonNode *root, JsonNode *owner)
{
  reading->free_anatomy = anatomy_free;
  return reading->anatomy =
             g_memdup2 (&(MwJsonAnatomy){ json_node_ref (root),
                                          mw_json_locate (reading->source.text, root), owner },
                        sizeof (MwJsonAnatomy));
}
