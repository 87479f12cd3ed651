#include "formats/ldtk/toc.h"

#include "formats/syntax/json-writing.h"

static const char *const position_keys[] = { "worldX", "worldY" };

/* A project with one world is that world. */
static gboolean
locate_in_world (MwLdtkToc *self, const MwNode *world)
{
  const char *iid = mw_node_get_string (self->level->node, "iid");
  const char *layout = mw_node_get_string (world, "worldLayout");
  int axis = g_strcmp0 (layout, "LinearVertical") == 0;
  double along = 0;

  MW_NODE_FOREACH (level, mw_node_get (world, "levels")) {
    if (level != self->level->node &&
        (iid == NULL || g_strcmp0 (mw_node_get_string (level, "iid"), iid) != 0)) {
      along += mw_node_get_number (level, axis == 0 ? "pxWid" : "pxHei", 0) + MW_LDTK_LEVEL_SPACING;
      continue;
    }
    self->world_iid =
        mw_node_get_string (world, world == self->level->project ? "dummyWorldIid" : "iid");
    self->is_linear = layout != NULL && g_str_has_prefix (layout, "Linear");
    if (self->is_linear) {
      self->origin[axis] = along;
      self->origin[!axis] = 0;
    }
    return TRUE;
  }
  return FALSE;
}

static void
index_entries (GHashTable *index, const MwNode *list)
{
  MW_NODE_FOREACH (entry, list) {
    const MwNode *iids = mw_node_get (entry, "iids") != NULL ? mw_node_get (entry, "iids") : entry;

    if (mw_node_get_string (iids, "entityIid") != NULL)
      g_hash_table_insert (index, (gpointer) mw_node_get_string (iids, "entityIid"),
                           (gpointer) entry);
  }
}

static gboolean
keeps_old_list (const MwLdtkToc *self, const MwNode *kind)
{
  MW_NODE_FOREACH (flag, mw_node_get (self->level->project, "flags"))
    if (g_strcmp0 (mw_node_string (flag), "ExportOldTableOfContentData") == 0)
      return TRUE;
  return mw_node_get (kind, "instancesData") == NULL ||
         mw_node_length (mw_node_get (kind, "instances")) > 0;
}

static char *
write_iids (const MwLdtkToc *self, const MwNode *layer, const char *iid)
{
  const char *const keys[] = { "worldIid", "levelIid", "layerIid", "entityIid" };
  const char *values[] = { self->world_iid, mw_node_get_string (self->level->node, "iid"),
                           mw_node_get_string (layer, "iid"), iid };
  GString *out = g_string_new ("{");

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *quoted = mw_json_quote (values[i] != NULL ? values[i] : "");

    g_string_append_printf (out, "%s \"%s\": %s", i > 0 ? "," : "", keys[i], quoted);
  }
  return g_string_free (g_string_append (out, " }"), FALSE);
}

MwLdtkToc
mw_ldtk_toc_new (const MwLdtkLevel *level, MwTreeEdit *tree)
{
  MwLdtkToc self = { .level = level,
                     .tree = tree,
                     .entries = g_hash_table_new (g_str_hash, g_str_equal),
                     .old_entries = g_hash_table_new (g_str_hash, g_str_equal) };

  for (int axis = 0; axis < 2; axis++)
    self.origin[axis] = mw_node_get_number (level->node, position_keys[axis], 0);
  if (!locate_in_world (&self, level->project))
    MW_NODE_FOREACH (world, mw_node_get (level->project, "worlds"))
      locate_in_world (&self, world);
  MW_NODE_FOREACH (kind, mw_node_get (level->project, "toc")) {
    index_entries (self.entries, mw_node_get (kind, "instancesData"));
    index_entries (self.old_entries, mw_node_get (kind, "instances"));
  }
  return self;
}

void
mw_ldtk_toc_clear (MwLdtkToc *self)
{
  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->old_entries);
}

void
mw_ldtk_toc_update (MwLdtkToc *self, const MwObjectEdit *edit)
{
  const MwMapObject *object = edit->object;
  const char *iid = object->id != NULL ? object->id : "";
  const MwNode *entry = g_hash_table_lookup (self->entries, iid);

  if (edit->action == MW_OBJECT_REMOVED) {
    mw_tree_edit_remove (self->tree, entry);
    mw_tree_edit_remove (self->tree, g_hash_table_lookup (self->old_entries, iid));
    return;
  }
  mw_tree_edit_shift_number (self->tree, mw_node_get (entry, "worldX"), edit->x - object->x);
  mw_tree_edit_shift_number (self->tree, mw_node_get (entry, "worldY"), edit->y - object->y);
  mw_tree_edit_shift_number (self->tree, mw_node_get (entry, "widPx"), edit->width - object->width);
  mw_tree_edit_shift_number (self->tree, mw_node_get (entry, "heiPx"),
                             edit->height - object->height);
}

void
mw_ldtk_toc_add (MwLdtkToc *self, const MwObjectEdit *edit, const MwNode *layer, const char *iid)
{
  const MwNode *node = edit->object->node;
  gboolean is_copy = edit->action == MW_OBJECT_COPIED;

  MW_NODE_FOREACH (kind, mw_node_get (self->level->project, "toc")) {
    g_autofree char *iids = NULL;
    g_autofree char *fields = NULL;
    g_autofree char *entry = NULL;

    if (g_strcmp0 (mw_node_get_string (kind, "identifier"), edit->object->name) != 0)
      continue;
    iids = write_iids (self, layer, iid);
    fields = mw_ldtk_write_listed_fields (
        is_copy ? mw_ldtk_find_entity_definition (self->level, node) : node, is_copy ? node : NULL);
    entry = g_strdup_printf ("{ \"iids\": %s, \"worldX\": %.0f, \"worldY\": %.0f, \"widPx\": %.0f, "
                             "\"heiPx\": %.0f, \"fields\": {%s} }",
                             iids, self->origin[0] + edit->x, self->origin[1] + edit->y,
                             edit->width, edit->height, fields);
    mw_tree_edit_append (self->tree, mw_node_get (kind, "instancesData"), entry);
    if (keeps_old_list (self, kind))
      mw_tree_edit_append (self->tree, mw_node_get (kind, "instances"), iids);
  }
}
