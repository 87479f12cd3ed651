#include "formats/tiled/extras.h"

#include <glib/gi18n.h>

#include "formats/json/json-document.h"
#include "formats/text/quoting.h"

/* Deeper than any map, and shallow enough to be measured at each element. */
#define MAX_DEPTH 100

typedef enum {
  LAYER,
  TILESET,
  PROPERTY
} Part;

static void
add (GPtrArray *extras, Part part, const char *name)
{
  const char *const *const own_names[] = { (const char *[]){ "Walls", "Markers", NULL },
                                           (const char *[]){ "mazewright", NULL },
                                           mw_exchanged_keys };
  g_autofree char *quoted = mw_text_quote (name != NULL ? name : "");

  if (name == NULL || !(g_strv_contains (own_names[part], name) ||
                        (part == PROPERTY &&
                         g_strv_contains ((const char *[]){ "mazewright", "wrap", NULL }, name))))
    g_ptr_array_add (extras, g_strdup_printf (part == LAYER     ? _ ("the layer %s")
                                              : part == TILESET ? _ ("the tileset %s")
                                                                : _ ("the property %s"),
                                              quoted));
}

static void
element_cb (GMarkupParseContext *context, const char *element, const char **keys,
            const char **values, gpointer extras, GError **error)
{
  guint depth = g_slist_length ((GSList *) g_markup_parse_context_get_element_stack (context));
  const char *name = NULL;

  for (int i = 0; keys[i] != NULL; i++)
    if (g_str_equal (keys[i], "name") || g_str_equal (keys[i], "source"))
      name = values[i];
  if (depth == 2 &&
      g_strv_contains ((const char *[]){ "layer", "objectgroup", "imagelayer", "group", NULL },
                       element))
    add (extras, LAYER, name);
  else if (depth == 2 && g_str_equal (element, "tileset"))
    add (extras, TILESET, name);
  else if (depth == 3 && g_str_equal (element, "property"))
    add (extras, PROPERTY, name);
  else if (depth > MAX_DEPTH)
    g_set_error_literal (error, MW_ERROR, MW_ERROR_TOO_LARGE, "");
}

void
mw_tmx_list_extras (MwReading *reading, GPtrArray *extras)
{
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&(GMarkupParser){ element_cb }, 0, extras, NULL);

  g_markup_parse_context_parse (context, g_bytes_get_data (reading->source.text, NULL),
                                (gssize) g_bytes_get_size (reading->source.text), NULL);
}

void
mw_tmj_list_extras (MwReading *reading, GPtrArray *extras)
{
  static const char *const keys[] = { "layers", "tilesets", "properties" };
  g_autoptr (JsonNode) map = mw_json_parse (reading, reading->source.text, NULL);

  for (Part part = LAYER; part <= PROPERTY; part++) {
    JsonNode *list = mw_json_get (map, keys[part]);

    for (guint i = 0; i < mw_json_length (list); i++) {
      const char *name = mw_json_get_string (mw_json_element (list, i), "name");

      add (extras, part,
           name != NULL ? name : mw_json_get_string (mw_json_element (list, i), "source"));
    }
  }
}
