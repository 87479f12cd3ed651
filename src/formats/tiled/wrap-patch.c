#include "formats/tiled/wrap-patch.h"

#include "formats/patch/elements.h"
#include "formats/stated-fixtures.h"
#include "formats/tiled/building.h"

static MwSpan
find_child (MwSpan element, const char *start)
{
  g_autoptr (GArray) all = mw_xml_list_elements (mw_element_get_inside (element));
  const char *next = element.text;

  for (guint i = 0; i < all->len; i++) {
    MwSpan child = g_array_index (all, MwSpan, i);

    if (child.text >= next && mw_span_has_prefix (child, start))
      return child;
    next = MAX (next, mw_span_end (child));
  }
  return (MwSpan){ 0 };
}

static GArray *
list_properties (MwSpan list)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (MwListItem));
  g_autoptr (GArray) all =
      mw_element_is_xml (list) ? mw_xml_list_elements (mw_element_get_inside (list)) : NULL;
  const char *next = list.text;

  for (guint i = 0; all == NULL || i < all->len; i++) {
    MwSpan item = all != NULL ? g_array_index (all, MwSpan, i) : mw_element_get_nth (list, (int) i);
    MwSpan name = mw_element_get (item, "name");
    g_autofree char *text = name.text != NULL ? mw_span_dup (name) : g_strdup ("");

    if (item.text == NULL)
      break;
    if (item.text < next)
      continue;
    next = mw_span_end (item);
    g_array_append_vals (
        items,
        &(MwListItem){ item, g_strv_contains ((const char *[]){ "wrap", "mazewright", NULL },
                                              g_strstrip (g_strdelimit (text, "\"", ' '))) },
        1);
  }
  return items;
}

void
mw_tiled_patch_wrap (MwPatch *patch)
{
  MwSpan map = ((const MwTiledAnatomy *) patch->model->anatomy)->map->text;
  gboolean is_xml = mw_element_is_xml (map);
  MwSpan list = is_xml ? find_child (map, "<properties") : mw_element_get (map, "properties");
  const char *const values[][2] = { { "mazewright", G_STRINGIFY (MW_FIXTURES_VERSION) },
                                    { "wrap", mw_wrap_names[patch->level->details.wrap] } };
  g_autoptr (GPtrArray) additions = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) items = list.text != NULL ? list_properties (list) : NULL;
  g_autofree char *whole = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_ptr_array_add (
        additions,
        g_strdup_printf (is_xml ? "<property name=\"%s\" value=\"%s\"/>"
                                : "{\"name\":\"%s\", \"type\":\"string\", \"value\":\"%s\"}",
                         values[i][0], values[i][1]));
  whole = g_strdup_printf (is_xml ? "\n <properties>\n  %s\n  %s\n </properties>"
                                  : "\"properties\":[%s, %s], ",
                           (char *) additions->pdata[0], (char *) additions->pdata[1]);
  if (list.text == NULL)
    mw_splices_insert (patch->splices, mw_element_get_inside (map).text, whole);
  else if (list.text[0] != '{')
    mw_element_edit_list (patch->splices, list, items, additions);
}
