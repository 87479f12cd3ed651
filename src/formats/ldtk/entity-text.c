/* Writes a new entity from its definition, with all that LDtk derives for a game to read. */
#include <math.h>

#include "formats/ldtk/level.h"

/* As it stands in the project. */
static void
append_node (GString *out, const MwNode *node, const char *fallback)
{
  if (node != NULL)
    g_string_append_len (out, node->text, node->length);
  else
    g_string_append (out, fallback);
}

static void
append_member (GString *out, const char *key, const MwNode *node, const char *fallback)
{
  g_string_append_printf (out, "\"%s\": ", key);
  append_node (out, node, fallback);
  g_string_append (out, ", ");
}

static void
append_number (GString *out, double value, const char *after)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (out, "%s%s", mw_number_format (text, value), after);
}

/* A tile's default is the text "X,Y,WIDTH,HEIGHT". */
static void
append_tile (GString *out, const MwNode *field, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 5);

  if (g_strv_length (parts) != 4) {
    g_string_append (out, "null");
    return;
  }
  g_string_append (out, "{ ");
  append_member (out, "tilesetUid", mw_node_get (field, "tilesetUid"), "null");
  for (int i = 0; i < 4; i++)
    g_string_append_printf (out, "\"%c\": %" G_GINT64_FORMAT "%s", "xywh"[i],
                            g_ascii_strtoll (parts[i], NULL, 10), i < 3 ? ", " : " }");
}

static void
append_default (GString *out, const MwNode *field)
{
  const char *type = mw_node_get_string (field, "__type");
  const MwNode *given =
      mw_node_nth (mw_node_get (mw_node_get (field, "defaultOverride"), "params"), 0);
  gboolean is_null = given == NULL && mw_node_get_boolean (field, "canBeNull", FALSE);

  if (type == NULL || g_str_has_prefix (type, "Array<"))
    g_string_append (out, type == NULL ? "null" : "[]");
  else if (!is_null && (g_str_equal (type, "Int") || g_str_equal (type, "Float")))
    append_number (
        out,
        fmin (fmax (mw_node_number (given, 0), mw_node_get_number (field, "min", -INFINITY)),
              mw_node_get_number (field, "max", INFINITY)),
        "");
  else if (!is_null && g_str_equal (type, "Color"))
    g_string_append_printf (out, "\"#%06X\"",
                            (guint) fmin (fmax (mw_node_number (given, 0), 0), 0xffffff));
  else if (g_str_equal (type, "Tile") && mw_node_string (given) != NULL)
    append_tile (out, field, mw_node_string (given));
  else
    append_node (out, given,
                 is_null                                                            ? "null"
                 : g_str_equal (type, "Bool")                                       ? "false"
                 : g_str_equal (type, "String") || g_str_equal (type, "Multilines") ? "\"\""
                                                                                    : "null");
}

static void
append_fields (GString *out, const MwNode *definition)
{
  const MwNode *fields = mw_node_get (definition, "fieldDefs");

  g_string_append (out, "\"fieldInstances\": [");
  MW_NODE_FOREACH (field, fields) {
    g_string_append (out, field > fields->children ? ", { " : "{ ");
    append_member (out, "__identifier", mw_node_get (field, "identifier"), "null");
    append_member (out, "__type", mw_node_get (field, "__type"), "null");
    append_default (g_string_append (out, "\"__value\": "), field);
    g_string_append (out, ", \"__tile\": null, ");
    append_member (out, "defUid", mw_node_get (field, "uid"), "0");
    g_string_append (out, "\"realEditorValues\": [] }");
  }
  g_string_append_c (out, ']');
}

double
mw_ldtk_locate (double position, double pivot, const MwNode *layer)
{
  return trunc ((position - (pivot == 1)) / fmax (mw_node_get_number (layer, "__gridSize", 1), 1));
}

char *
mw_ldtk_write_entity (const MwObjectEdit *edit, const MwNode *layer, const char *iid,
                      const double *origin)
{
  const MwMapObject *kind = edit->object;
  GString *out = g_string_new ("{ ");

  append_member (out, "__identifier", mw_node_get (kind->node, "identifier"), "null");
  append_number (g_string_append (out, "\"__grid\": ["),
                 mw_ldtk_locate (edit->x, kind->pivot_x, layer), ",");
  append_number (out, mw_ldtk_locate (edit->y, kind->pivot_y, layer), "], \"__pivot\": [");
  append_number (out, kind->pivot_x, ",");
  append_number (out, kind->pivot_y, "], ");
  append_member (out, "__tags", mw_node_get (kind->node, "tags"), "[]");
  append_member (out, "__tile", mw_node_get (kind->node, "tileRect"), "null");
  append_member (out, "__smartColor", mw_node_get (kind->node, "color"), "\"#FFFFFF\"");
  g_string_append_printf (out, "\"iid\": \"%s\", \"width\": ", iid);
  append_number (out, edit->width, ", \"height\": ");
  append_number (out, edit->height, ", ");
  append_member (out, "defUid", mw_node_get (kind->node, "uid"), "0");
  append_number (g_string_append (out, "\"px\": ["), edit->x, ",");
  append_number (out, edit->y, "], ");
  append_fields (out, kind->node);
  if (origin != NULL) {
    append_number (g_string_append (out, ", \"__worldX\": "), origin[0] + edit->x,
                   ", \"__worldY\": ");
    append_number (out, origin[1] + edit->y, "");
  }
  return g_string_free (g_string_append (out, " }"), FALSE);
}

char *
mw_ldtk_write_listed_fields (const MwNode *definition, const MwNode *entity)
{
  GString *out = g_string_new (NULL);

  MW_NODE_FOREACH (field, mw_node_get (definition, "fieldDefs")) {
    const char *name = mw_node_get_string (field, "identifier");
    const MwNode *value = NULL;

    if (name == NULL || !mw_node_get_boolean (field, "exportToToc", FALSE))
      continue;
    MW_NODE_FOREACH (own, mw_node_get (entity, "fieldInstances"))
      if (g_strcmp0 (mw_node_get_string (own, "__identifier"), name) == 0)
        value = mw_node_get (own, "__value");
    append_node (g_string_append (out, out->len > 0 ? ", " : ""), mw_node_get (field, "identifier"),
                 "");
    g_string_append (out, ": ");
    if (value != NULL)
      append_node (out, value, "");
    else
      append_default (out, field);
  }
  return g_string_free (out, FALSE);
}

char *
mw_ldtk_make_iid (const char *seed)
{
  g_autofree char *digits = g_compute_checksum_for_string (G_CHECKSUM_SHA1, seed, -1);

  return g_strdup_printf ("%.8s-%.4s-4%.3s-a%.3s-%.12s", digits, digits + 8, digits + 12,
                          digits + 15, digits + 18);
}
