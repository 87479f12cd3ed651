/* An entity's field, or a level's, can refer to an entity of any level. Each such value stands
 * twice: as "__value" for the game, and among "realEditorValues" for LDtk. The table of contents
 * may have it a third time. */
#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/ldtk/level.h"

typedef struct {
  MwTreeEdit *tree;
  /* From the iid of each removed entity to whether anything refers to it. */
  GHashTable *removed;
} Clearing;

static gboolean
is_removed (const Clearing *self, const char *iid)
{
  return iid != NULL && g_hash_table_contains (self->removed, iid);
}

/* As LDtk does: a list loses the item, and a single value becomes null. */
static void
clear (Clearing *self, const MwNode *node, gboolean is_in_list)
{
  if (is_in_list)
    mw_tree_edit_remove (self->tree, node);
  else
    mw_tree_edit_replace (self->tree, node, "null");
}

static void
clear_value (Clearing *self, const MwNode *value, gboolean is_in_list)
{
  const char *iid = mw_node_get_string (value, "entityIid");

  if (!is_removed (self, iid))
    return;
  g_hash_table_insert (self->removed, g_strdup (iid), GINT_TO_POINTER (TRUE));
  clear (self, value, is_in_list);
}

static void
clear_values (Clearing *self, const MwNode *value)
{
  clear_value (self, value, FALSE);
  for (guint i = 0; i < mw_node_length (value); i++)
    clear_value (self, mw_node_nth (value, i), TRUE);
}

static void
clear_field (Clearing *self, const MwNode *field)
{
  const MwNode *value = mw_node_get (field, "__value");

  clear_values (self, value);
  MW_NODE_FOREACH (own, mw_node_get (field, "realEditorValues"))
    if (is_removed (self, mw_node_string (mw_node_nth (mw_node_get (own, "params"), 0))))
      clear (self, own, mw_node_is (value, MW_NODE_ARRAY));
}

static gboolean
clear_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Clearing *self = data;

  /* What is removed itself, with its entry in the table of contents, holds nothing back. */
  if (node->type < MW_NODE_ARRAY || is_removed (self, mw_node_get_string (node, "iid")) ||
      is_removed (self, mw_node_get_string (mw_node_get (node, "iids"), "entityIid")))
    return FALSE;
  MW_NODE_FOREACH (field, g_strcmp0 (node->name, "fieldInstances") == 0 ? node : NULL)
    clear_field (self, field);
  MW_NODE_FOREACH (value, g_strcmp0 (node->name, "fields") == 0 ? node : NULL)
    clear_values (self, value);
  return TRUE;
}

static gboolean
list_level_files_cb (const MwNode *node, const MwNode *parent, gpointer references)
{
  if (mw_node_get_string (node, "externalRelPath") != NULL)
    g_ptr_array_add (references, (gpointer) mw_node_get_string (node, "externalRelPath"));
  return node->name == NULL || g_str_equal (node->name, "levels") ||
         g_str_equal (node->name, "worlds");
}

/* A level whose file is missing refers to nothing, but one that cannot be read might. */
static gboolean
clear_in_other_levels (Clearing *self, const MwMapEdit *edit, GError **error)
{
  const MwLdtkLevel *level = edit->map->data;
  const MwSource *own = &edit->patch->model->source;
  g_autoptr (MwReading) project =
      mw_reading_new (level->neighbour.path != NULL ? level->neighbour.path : own->path);
  g_autoptr (GPtrArray) references = g_ptr_array_new ();

  mw_node_walk (level->project, list_level_files_cb, references);
  for (guint i = 0; i < references->len; i++) {
    g_autofree char *path = mw_source_locate_neighbour (&project->source, references->pdata[i]);
    g_auto (MwSource) source = { 0 };
    const MwNode *root;

    if (mw_file_is_same (path, own->path) || !g_file_test (path, G_FILE_TEST_EXISTS))
      continue;
    root = mw_reading_parse_neighbour (project, references->pdata[i], &source, error);
    if (root == NULL) {
      g_prefix_error (error, _ ("%s may refer to a deleted entity, and cannot be read: "),
                      (char *) references->pdata[i]);
      return FALSE;
    }
    self->tree = mw_patch_add_file (edit->patch, &source, root);
    mw_node_walk (root, clear_cb, self);
  }
  return TRUE;
}

gboolean
mw_ldtk_clear_references (const MwMapEdit *edit, MwTreeEdit *project_edit, GError **error)
{
  g_autoptr (GHashTable) removed = mw_map_edit_list_removed_ids (edit);
  Clearing self = { edit->patch->edit, removed };

  if (g_hash_table_size (removed) > 0) {
    mw_node_walk (edit->patch->model->root, clear_cb, &self);
    if (project_edit != NULL && project_edit != edit->patch->edit)
      mw_node_walk (((MwLdtkLevel *) edit->map->data)->project, clear_cb,
                    &(Clearing){ project_edit, removed });
    if (!clear_in_other_levels (&self, edit, error))
      return FALSE;
  }
  mw_map_edit_report_removals (edit, removed);
  return TRUE;
}
