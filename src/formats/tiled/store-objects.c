#include "formats/tiled/store-objects.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/syntax/json-writing.h"
#include "formats/text/quoting.h"
#include "formats/tiled/parts.h"

#define NEW_LAYER "Objects"

typedef struct {
  const MwMapEdit *edit;
  MwTreeEdit *tree;
  const MwNode *root;
  double next_id;
  /* The texts of objects that no layer takes. */
  GPtrArray *homeless;
  /* The nodes of the removed objects; and from each one's id to whether anything refers to it. */
  GHashTable *removed;
  GHashTable *referred;
} Store;

static double
find_next_id (const MwTileMap *map, const MwNode *root)
{
  double next = fmax (mw_node_get_number (root, "nextobjectid", 1), 1);

  for (guint i = 0; i < map->objects->len; i++)
    next = fmax (next, mw_node_get_number (mw_tile_map_get_object (map, i)->node, "id", 0) + 1);
  return next;
}

static void
make_rectangle (MwTreeEdit *tree, const MwMapObject *object)
{
  for (MwObjectShape shape = MW_OBJECT_ELLIPSE; shape <= MW_OBJECT_POLYLINE; shape++)
    mw_tree_edit_remove (tree, mw_tiled_get_part (object->node, mw_tiled_shape_names[shape]));
  if (object->rotation != 0)
    mw_tree_edit_put_number (tree, object->node, "rotation", 0);
}

static void
change (MwTreeEdit *tree, const MwObjectEdit *edit)
{
  const MwMapObject *object = edit->object;

  if (edit->x != object->x)
    mw_tree_edit_put_number (tree, object->node, "x", edit->x);
  if (edit->y != object->y)
    mw_tree_edit_put_number (tree, object->node, "y", edit->y);
  /* Tiled takes the size of a template's instance only if it has both sides. */
  if (edit->width != object->width || edit->height != object->height) {
    mw_tree_edit_put_number (tree, object->node, "width", edit->width);
    mw_tree_edit_put_number (tree, object->node, "height", edit->height);
  }
  if (edit->name != NULL)
    mw_tree_edit_put_string (tree, object->node, "name", edit->name);
  if (edit->is_cut)
    make_rectangle (tree, object);
}

static char *
write_copy (Store *self, const MwObjectEdit *edit)
{
  g_autoptr (MwTreeEdit) copy = mw_tree_edit_new (edit->object->node);

  change (copy, edit);
  mw_tree_edit_set_number (copy, mw_node_get (edit->object->node, "id"), self->next_id++);
  return mw_tree_edit_finish_copy (copy);
}

static char *
write_new (Store *self, const MwObjectEdit *edit)
{
  gboolean is_xml = mw_tiled_is_xml (self->root);
  g_autofree char *name = is_xml ? mw_text_escape_xml (edit->name) : mw_json_quote (edit->name);
  char numbers[4][G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf (
      is_xml ? "<object id=\"%.0f\" name=\"%s\" type=\"%s\" x=\"%s\" y=\"%s\" width=\"%s\" "
               "height=\"%s\"/>"
             : "{\"id\":%.0f, \"name\":%s, \"type\":\"%s\", \"x\":%s, \"y\":%s, \"width\":%s, "
               "\"height\":%s, \"rotation\":0, \"visible\":true}",
      self->next_id++, name, edit->class_name, mw_number_format (numbers[0], edit->x),
      mw_number_format (numbers[1], edit->y), mw_number_format (numbers[2], edit->width),
      mw_number_format (numbers[3], edit->height));
}

static void
add (Store *self, const MwObjectEdit *edit)
{
  g_autofree char *text =
      edit->action == MW_OBJECT_COPIED ? write_copy (self, edit) : write_new (self, edit);

  if (edit->layer < 0)
    g_ptr_array_add (self->homeless, g_steal_pointer (&text));
  else
    mw_tree_edit_append (
        self->tree,
        mw_tiled_get_list (mw_tile_map_get_layer (self->edit->map, edit->layer)->node, "objects"),
        text);
}

/* On top of the others. */
static void
add_layer (Store *self)
{
  gboolean is_xml = mw_tiled_is_xml (self->root);
  g_autofree char *objects = g_strjoinv (is_xml ? "\n  " : ", ", (char **) self->homeless->pdata);
  g_autofree char *text = g_strdup_printf (
      is_xml ? "<objectgroup id=\"%.0f\" name=\"" NEW_LAYER "\">\n  %s\n </objectgroup>"
             : "{\"id\":%.0f, \"name\":\"" NEW_LAYER "\", \"type\":\"objectgroup\", "
               "\"draworder\":\"topdown\", \"opacity\":1, \"visible\":true, \"x\":0, \"y\":0, "
               "\"objects\":[%s]}",
      mw_node_get_number (self->root, "nextlayerid", 0), objects);

  mw_tree_edit_shift_number (self->tree, mw_node_get (self->root, "nextlayerid"), 1);
  mw_tree_edit_append (self->tree, mw_tiled_get_list (self->root, "layers"), text);
}

/* JSON gives no types for the members of a class, so a reference among those cannot be told from a
 * number. */
static void
clear_reference_cb (const MwTiledProperty *property, gpointer data)
{
  Store *self = data;
  g_autofree char *id =
      g_strcmp0 (property->type, "object") == 0 ? mw_node_dup_value (property->value) : NULL;

  if (id == NULL || g_str_equal (id, "0") || !g_hash_table_contains (self->referred, id))
    return;
  g_hash_table_insert (self->referred, g_strdup (id), GINT_TO_POINTER (TRUE));
  mw_tree_edit_set_number (self->tree, property->value, 0);
}

/* The shapes of tiles have ids of their own. */
static gboolean
clear_references_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Store *self = data;

  if (node->type < MW_NODE_ARRAY || g_hash_table_contains (self->removed, node) ||
      (node->name != NULL &&
       g_strv_contains ((const char *[]){ "tileset", "tilesets", "data", "properties", NULL },
                        node->name)))
    return FALSE;
  mw_tiled_foreach_property (node, TRUE, clear_reference_cb, self);
  return TRUE;
}

static void
remove_objects (Store *self)
{
  const MwObjectEdit *edits = (void *) self->edit->objects->data;

  for (guint i = 0; i < self->edit->objects->len; i++) {
    if (edits[i].action != MW_OBJECT_REMOVED)
      continue;
    mw_tree_edit_remove (self->tree, edits[i].object->node);
    g_hash_table_add (self->removed, (gpointer) edits[i].object->node);
  }
  if (g_hash_table_size (self->referred) > 0)
    mw_node_walk (self->root, clear_references_cb, self);
  mw_map_edit_report_removals (self->edit, self->referred);
}

/* An instance can have another shape than its template, but has no way to say "rectangle". */
static gboolean
check_cut (const MwObjectEdit *edit, GError **error)
{
  const MwMapObject *original = edit->is_cut ? edit->object->template_object : NULL;

  if (original == NULL || original->shape == MW_OBJECT_RECTANGLE)
    return TRUE;
  return mw_fail (
      error, MW_ERROR_INVALID,
      _ ("a wall takes its shape from the template “%s”, and cannot be cut; detach it in "
         "Tiled first"),
      mw_node_get_string (edit->object->node, "template"));
}

gboolean
mw_tiled_store_objects (const MwMapEdit *edit, GError **error)
{
  const MwNode *root = edit->patch->model->root;
  double first_id = find_next_id (edit->map, root);
  g_autoptr (GPtrArray) homeless = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GHashTable) removed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) referred = mw_map_edit_list_removed_ids (edit);
  Store self = { edit, edit->patch->edit, root, first_id, homeless, removed, referred };

  remove_objects (&self);
  for (guint i = 0; i < edit->objects->len; i++) {
    const MwObjectEdit *object = &g_array_index (edit->objects, MwObjectEdit, i);

    if (!check_cut (object, error))
      return FALSE;
    if (object->action == MW_OBJECT_CHANGED)
      change (self.tree, object);
    else if (object->action != MW_OBJECT_REMOVED)
      add (&self, object);
  }
  if (homeless->len > 0)
    add_layer (&self);
  if (self.next_id > first_id)
    mw_tree_edit_set_number (self.tree, mw_node_get (root, "nextobjectid"), self.next_id);
  return TRUE;
}
