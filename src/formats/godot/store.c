#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/godot/godot.h"
#include "formats/godot/scene.h"

static gboolean
store_layer (const MwMapEdit *edit, guint index, GError **error)
{
  const MwScene *scene = mw_scene_of_edit (edit);
  const MwSceneLayer *layer = scene->layers->pdata[index];
  const MwGodotLayer *data = layer->data;
  g_autoptr (GArray) cells = mw_scene_list_new_cells (edit, index);
  g_autoptr (GArray) packed = g_array_new (FALSE, FALSE, sizeof (MwGodotCell));
  g_autofree char *text = NULL;

  if (cells == NULL)
    return TRUE;
  if (data->array.file != ((MwGodotScene *) scene->data)->file)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("“%s” belongs to the scene that this one inherits from; change it there"),
                    layer->name);
  for (guint i = 0; i < cells->len; i++) {
    MwGodotCell cell = mw_godot_cell_of (scene, &g_array_index (cells, MwSceneCell, i));

    g_array_append_val (packed, cell);
  }
  text = mw_godot_cells_encode (packed, data->array.node, data->layout);
  mw_splices_add (mw_tree_edit_open (edit->patch->edit, NULL), mw_node_span (data->array.node),
                  text);
  return TRUE;
}

static gboolean
store (const MwMapEdit *edit, GError **error)
{
  for (guint i = 0; i < mw_scene_of_edit (edit)->layers->len; i++)
    if (!store_layer (edit, i, error))
      return FALSE;
  return mw_godot_store_nodes (edit, error);
}

gboolean
mw_godot_patch (MwPatch *patch, GError **error)
{
  return mw_map_patch (patch, store, error);
}

/* Godot loads a scene by its uid, so it would take either of two that share one. It gives a scene
 * without one a new one. */
void
mw_godot_adapt_copy (const MwSource *source, const char *path, GArray *splices)
{
  g_autoptr (MwTree) tree = mw_tree_new_with_parser (source->text, mw_godot_text_parse);

  MW_NODE_FOREACH (section, mw_tree_get_root (tree, NULL, NULL)) {
    const MwNode *header = mw_godot_get_header (section);
    const char *reference = mw_godot_get_attribute (section, "path");

    if (g_str_equal (section->name, "gd_scene"))
      mw_godot_remove_attribute (splices, header, "uid");
    if (g_str_equal (section->name, "ext_resource") && reference != NULL &&
        g_uri_peek_scheme (reference) == NULL) {
      g_autofree char *file = mw_file_locate_reference (source->path, reference);
      g_autofree char *relative = mw_file_make_reference (path, file);

      mw_godot_set_string (splices, mw_node_get (header, "path"), relative);
    }
  }
}
