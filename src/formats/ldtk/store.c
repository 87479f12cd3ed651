#include <glib/gi18n.h>
#include <math.h>

#include "formats/ldtk/ldtk.h"
#include "formats/ldtk/toc.h"

static const MwNode *
get_layer (const MwMapEdit *edit, int index)
{
  return mw_tile_map_get_layer (edit->map, index)->node;
}

/* A project can ask for the list from before 0.8 as well, which has only the filled cells. */
static void
store_old_list (const MwMapEdit *edit, const MwNode *list)
{
  const guint32 *values = edit->tiles->pdata[0];
  g_autoptr (GString) text = g_string_new ("[");

  for (int i = 0; i < edit->plan->after->rows * edit->plan->after->cols; i++)
    if (values[i] != 0)
      g_string_append_printf (text, "%s{ \"coordId\": %d, \"v\": %u }", text->len > 1 ? ", " : "",
                              i, values[i] - 1);
  mw_tree_edit_replace (edit->patch->edit, list, g_string_append_c (text, ']')->str);
}

static gboolean
store_grid (const MwMapEdit *edit, GError **error)
{
  const MwChunk *chunk = &g_array_index (edit->map->chunks, MwChunk, 0);
  const MwNode *old_list = mw_node_get (get_layer (edit, 0), "intGrid");
  const guint32 *values = edit->tiles->pdata[0];
  gboolean has_changed = FALSE;

  if (chunk->node == NULL)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("only a grid with a value for each cell can be written into, and this "
                       "file has none"));
  for (guint i = 0; i < mw_node_length (chunk->node); i++) {
    if (values[i] != chunk->gids[i])
      mw_tree_edit_set_number (edit->patch->edit, mw_node_nth (chunk->node, i), values[i]);
    has_changed |= values[i] != chunk->gids[i];
  }
  if (has_changed && mw_node_length (old_list) > 0)
    store_old_list (edit, old_list);
  return TRUE;
}

static char *
make_iid (const char *seed, guint number, const MwObjectEdit *edit)
{
  g_autofree char *text = g_strdup_printf ("%s %u %.0f %.0f", seed, number, edit->x, edit->y);

  return mw_ldtk_make_iid (text);
}

static void
change_entity (MwTreeEdit *tree, const MwObjectEdit *edit, const MwNode *layer)
{
  const MwMapObject *object = edit->object;
  const double from[] = { object->x, object->y };
  const double to[] = { edit->x, edit->y };
  const double pivots[] = { object->pivot_x, object->pivot_y };

  for (int axis = 0; axis < 2; axis++) {
    mw_tree_edit_set_number (tree, mw_node_nth (mw_node_get (object->node, "px"), axis), to[axis]);
    mw_tree_edit_shift_number (tree,
                               mw_node_get (object->node, axis == 0 ? "__worldX" : "__worldY"),
                               to[axis] - from[axis]);
    mw_tree_edit_set_number (tree, mw_node_nth (mw_node_get (object->node, "__grid"), axis),
                             mw_ldtk_locate (to[axis], pivots[axis], layer));
  }
  if (edit->is_cut) {
    mw_tree_edit_put_number (tree, object->node, "width", edit->width);
    mw_tree_edit_put_number (tree, object->node, "height", edit->height);
  }
}

static char *
copy_entity (const MwObjectEdit *edit, const MwNode *layer, const char *iid)
{
  g_autoptr (MwTreeEdit) copy = mw_tree_edit_new (edit->object->node);

  change_entity (copy, edit, layer);
  mw_tree_edit_set_string (copy, mw_node_get (edit->object->node, "iid"), iid);
  return mw_tree_edit_finish_copy (copy);
}

static void
store_entities (const MwMapEdit *self, MwLdtkToc *toc)
{
  g_autofree char *seed =
      g_compute_checksum_for_bytes (G_CHECKSUM_MD5, self->patch->model->source.text);
  MwTreeEdit *tree = self->patch->edit;

  for (guint i = 0; i < self->objects->len; i++) {
    MwObjectEdit edit = g_array_index (self->objects, MwObjectEdit, i);
    const MwNode *layer = edit.object != NULL ? get_layer (self, edit.layer) : NULL;
    g_autofree char *iid = NULL;
    g_autofree char *text = NULL;

    /* LDtk's positions are whole pixels. */
    edit.x = round (edit.x);
    edit.y = round (edit.y);
    if (edit.action == MW_OBJECT_CHANGED || edit.action == MW_OBJECT_REMOVED) {
      if (edit.action == MW_OBJECT_CHANGED)
        change_entity (tree, &edit, layer);
      else
        mw_tree_edit_remove (tree, edit.object->node);
      mw_ldtk_toc_update (toc, &edit);
    } else if (edit.object != NULL) {
      iid = make_iid (seed, i, &edit);
      text = edit.action == MW_OBJECT_COPIED
                 ? copy_entity (&edit, layer, iid)
                 : mw_ldtk_write_entity (&edit, layer, iid, toc->is_linear ? NULL : toc->origin);
      mw_tree_edit_append (tree, mw_node_get (layer, "entityInstances"), text);
      mw_ldtk_toc_add (toc, &edit, layer, iid);
    }
  }
}

static gboolean
exports_more (const MwNode *project)
{
  const char *pictures = mw_node_get_string (project, "imageExportMode");

  return mw_node_get_boolean (project, "simplifiedExport", FALSE) ||
         mw_node_get_boolean (project, "exportTiled", FALSE) ||
         (pictures != NULL && !g_str_equal (pictures, "None"));
}

static gboolean
store (const MwMapEdit *edit, GError **error)
{
  const MwLdtkLevel *level = edit->map->data;
  MwTreeEdit *project_edit =
      level->project == edit->patch->model->root ? edit->patch->edit
      : level->project != NULL ? mw_patch_add_file (edit->patch, &level->neighbour, level->project)
                               : NULL;
  g_auto (MwLdtkToc) toc = mw_ldtk_toc_new (level, project_edit);

  if (!store_grid (edit, error))
    return FALSE;
  mw_ldtk_store_auto_tiles (edit);
  store_entities (edit, &toc);
  if (exports_more (level->project))
    mw_patch_note (edit->patch,
                   _ ("the pictures or maps that LDtk exports for this project stay as "
                      "they are until it is saved there"));
  return mw_ldtk_clear_references (edit, project_edit, error);
}

gboolean
mw_ldtk_patch (MwPatch *patch, GError **error)
{
  return mw_map_patch (patch, store, error);
}
