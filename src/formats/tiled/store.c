#include <glib/gi18n.h>

#include "formats/stated-fixtures.h"
#include "formats/tiled/chunk.h"
#include "formats/tiled/parts.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/store-objects.h"
#include "formats/tiled/tiled.h"

typedef struct {
  const char *name;
  const MwNode *node;
  const MwNode *value;
} Search;

typedef struct {
  GPtrArray *needed;
  GPtrArray *mentioned;
} Copy;

static gboolean
shift_image_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  const MwMapEdit *edit = data;
  const double by[] = { edit->plan->shift.col * edit->map->tile_width,
                        edit->plan->shift.row * edit->map->tile_height };
  const char *const keys[] = { "offsetx", "offsety" };

  for (int axis = 0; axis < 2 && mw_tiled_is_image_layer (node); axis++)
    if (by[axis] != 0)
      mw_tree_edit_put_number (edit->patch->edit, node, keys[axis],
                               mw_node_get_number (node, keys[axis], 0) + by[axis]);
  return parent == NULL || g_strcmp0 (node->name, "group") == 0 ||
         g_strcmp0 (node->name, "layers") == 0 || mw_node_get (node, "layers") != NULL;
}

static void
reframe (const MwMapEdit *edit)
{
  const MwNode *root = edit->patch->model->root;

  mw_tree_edit_put_number (edit->patch->edit, root, "width", edit->plan->after->cols);
  mw_tree_edit_put_number (edit->patch->edit, root, "height", edit->plan->after->rows);
  mw_node_walk (root, shift_image_cb, (gpointer) edit);
}

static void
find_property_cb (const MwTiledProperty *property, gpointer data)
{
  Search *search = data;

  if (search->node == NULL && g_strcmp0 (property->name, search->name) == 0)
    *search = (Search){ search->name, property->node, property->value };
}

static Search
find_property (const MwNode *root, const char *name)
{
  Search search = { name };

  mw_tiled_foreach_property (root, FALSE, find_property_cb, &search);
  return search;
}

static char *
write_property (const MwNode *list, gboolean is_xml, const char *name, const char *value)
{
  return g_strdup_printf (is_xml ? "<property name=\"%s\" value=\"%s\"/>"
                          : mw_node_is (list, MW_NODE_OBJECT)
                              ? "\"%s\":\"%s\""
                              : "{\"name\":\"%s\", \"type\":\"string\", \"value\":\"%s\"}",
                          name, value);
}

/* As Mazewright's exports say it. */
static gboolean
store_wrap (const MwMapEdit *edit, GError **error)
{
  const MwNode *root = edit->patch->model->root;
  const MwNode *list = mw_tiled_get_part (root, "properties");
  const char *name = mw_wrap_names[edit->plan->after->details.wrap];
  gboolean is_xml = mw_tiled_is_xml (root);
  gboolean is_ours = edit->map->version >= MW_FIXTURES_VERSION;
  Search wrap = find_property (root, "wrap");
  g_autofree char *version =
      write_property (list, is_xml, "mazewright", G_STRINGIFY (MW_FIXTURES_VERSION));
  g_autofree char *property = write_property (list, is_xml, "wrap", name);
  g_autofree char *whole = g_strdup_printf (is_xml ? "<properties>\n  %s\n  %s\n </properties>"
                                                   : "\"properties\":[%s, %s]",
                                            version, property);

  if (!is_ours && (wrap.node != NULL || find_property (root, "mazewright").node != NULL))
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("the map has a property “%s” of its own, so it cannot say how the level wraps; "
           "“wrap” in mazewright.ini or --wrap says it for the game"),
        wrap.node != NULL ? "wrap" : "mazewright");
  if (list == NULL)
    mw_tree_edit_insert (edit->patch->edit, root, mw_node_get_element (root, "editorsettings"),
                         whole);
  if (!is_ours)
    mw_tree_edit_append (edit->patch->edit, list, version);
  if (wrap.node == NULL)
    mw_tree_edit_append (edit->patch->edit, list, property);
  mw_tree_edit_set_string (edit->patch->edit, wrap.value, name);
  if (!is_ours)
    mw_patch_note (edit->patch, _ ("how the level wraps was added to the map’s properties, which "
                                   "the game may not read"));
  return TRUE;
}

static gboolean
store (const MwMapEdit *edit, GError **error)
{
  if (mw_plan_is_reframed (edit->plan))
    reframe (edit);
  for (guint i = 0; i < edit->tiles->len; i++)
    if (edit->tiles->pdata[i] != NULL && !mw_tiled_store_tiles (edit, i, error))
      return FALSE;
  return mw_tiled_store_objects (edit, error) &&
         (edit->patch->model->settings.has_wrap ||
          edit->plan->after->details.wrap == edit->plan->old->details.wrap ||
          store_wrap (edit, error));
}

gboolean
mw_tiled_patch (MwPatch *patch, GError **error)
{
  mw_tiled_update_times (patch);
  return mw_map_patch (patch, store, error);
}

static void
mention_cb (const MwTiledProperty *property, gpointer copy)
{
  if (g_strcmp0 (property->type, "file") == 0)
    g_ptr_array_add (((Copy *) copy)->mentioned, (gpointer) property->value);
}

static gboolean
list_paths_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Copy *copy = data;

  if (node->name != NULL &&
      g_strv_contains ((const char *[]){ "data", "properties", "tileproperties", NULL },
                       node->name))
    return FALSE;
  if (node->name != NULL && mw_node_string (node) != NULL &&
      g_strv_contains ((const char *[]){ "source", "image", "template", NULL }, node->name))
    g_ptr_array_add (copy->needed, (gpointer) node);
  if (node->type > MW_NODE_ARRAY)
    mw_tiled_foreach_property (node, TRUE, mention_cb, copy);
  return TRUE;
}

void
mw_tiled_prepare_copy (const MwNode *root, MwTreeEdit *edit, GPtrArray *needed,
                       GPtrArray *mentioned)
{
  /* Tiled would export every copy over the file that the model is exported to. */
  mw_tree_edit_remove (edit,
                       mw_tiled_get_part (mw_tiled_get_part (root, "editorsettings"), "export"));
  mw_node_walk (root, list_paths_cb, &(Copy){ needed, mentioned });
}
