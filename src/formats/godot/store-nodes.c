/* Moves, copies, makes and removes a scene's nodes. A node goes with all sections that are about
 * it: its own, its children's, and its connections. */
#include <glib/gi18n.h>

#include "formats/godot/scene.h"

typedef struct {
  const MwMapEdit *edit;
  const MwGodotScene *godot;
  GArray *splices;
  const char *newline;
  /* From the path of a node that is copied or removed to a GPtrArray of its sections. */
  GHashTable *sections;
  GHashTable *removed;
  /* The paths of new nodes; and from a path without its number to the last number that it was
   * given. */
  GHashTable *added;
  GHashTable *numbers;
  const MwNode *last_node;
} Store;

/* The key of a @table that is the @path or lies above it; or NULL. */
static const char *
find_owner (GHashTable *table, const char *path)
{
  g_autofree char *above = g_strdup (path);
  gpointer key = NULL;

  while (above != NULL && !g_hash_table_lookup_extended (table, above, &key, NULL) &&
         strchr (above, '/') != NULL)
    *strrchr (above, '/') = '\0';
  return key;
}

static void
list_sections (Store *self)
{
  MW_NODE_FOREACH (section, self->godot->file->root) {
    gboolean is_node = g_str_equal (section->name, "node");
    g_autofree char *path =
        is_node ? mw_godot_dup_path (section)
                : g_strdup (mw_godot_get_attribute (
                      section, g_str_equal (section->name, "editable") ? "path" : "from"));
    const char *owner = find_owner (self->sections, path);
    const char *receiver = find_owner (self->sections, mw_godot_get_attribute (section, "to"));

    if (owner != NULL)
      g_ptr_array_add (g_hash_table_lookup (self->sections, owner), (gpointer) section);
    if (receiver != NULL && receiver != owner)
      g_ptr_array_add (g_hash_table_lookup (self->sections, receiver), (gpointer) section);
    self->last_node = is_node ? section : self->last_node;
  }
}

static char *
write_position (const Store *self, const MwObjectEdit *object, const MwSceneNode *parent)
{
  char numbers[2][G_ASCII_DTOSTR_BUF_SIZE];
  double x;
  double y;

  mw_scene_locate (self->edit, object, parent, &x, &y);
  return g_strdup_printf (self->godot->is_godot_4 ? "Vector2(%s, %s)" : "Vector2( %s, %s )",
                          mw_number_format (numbers[0], x), mw_number_format (numbers[1], y));
}

static void
set_position (const Store *self, GArray *splices, const MwObjectEdit *object)
{
  const MwSceneNode *node = mw_scene_get_node (self->edit, object);
  const MwNode *section = ((const MwGodotNode *) node->data)->section;
  g_autofree char *value = write_position (self, object, node->parent);
  g_autofree char *line = g_strconcat (self->newline, "position = ", value, NULL);

  if (mw_node_get (section, "position") != NULL)
    mw_splices_add (splices, mw_node_span (mw_node_get (section, "position")), value);
  else
    mw_splices_insert (splices, mw_span_end (mw_node_span (mw_godot_get_header (section))), line);
}

/* As the editor numbers a copy. The store owns the result. */
static const char *
make_path (Store *self, const char *model)
{
  g_autofree char *stem = g_strdup (model);
  char *path = NULL;
  int number;

  for (gsize length = strlen (stem);
       length > 1 && g_ascii_isdigit (stem[length - 1]) && stem[length - 2] != '/';)
    stem[--length] = '\0';
  number = GPOINTER_TO_INT (g_hash_table_lookup (self->numbers, stem));
  do {
    g_free (path);
    path = ++number > 1 ? g_strdup_printf ("%s%d", stem, number) : g_strdup (stem);
  } while (g_hash_table_contains (self->godot->nodes, path) ||
           g_hash_table_contains (self->added, path));
  g_hash_table_insert (self->numbers, g_steal_pointer (&stem), GINT_TO_POINTER (number));
  g_hash_table_add (self->added, path);
  return path;
}

static const char *
get_name (const char *path)
{
  return strrchr (path, '/') != NULL ? strrchr (path, '/') + 1 : path;
}

static void
insert_section (Store *self, const MwNode *after, const char *text)
{
  g_autofree char *spaced = g_strconcat (
      self->newline, g_str_has_prefix (text, "[node") ? self->newline : "", text, NULL);

  mw_splices_insert (self->splices, mw_span_end (mw_node_span (after)), spaced);
}

static char *
copy_section (Store *self, const MwObjectEdit *object, const MwNode *section, const char *path)
{
  static const char *const references[] = { "parent", "path", "from", "to" };
  const MwSceneNode *node = mw_scene_get_node (self->edit, object);
  const MwNode *header = mw_godot_get_header (section);
  g_autoptr (GArray) splices = mw_splices_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (references); i++) {
    const char *old = mw_node_get_string (header, references[i]);
    g_autofree char *now = old != NULL && g_str_has_prefix (old, node->id) &&
                                   strchr ("/", old[strlen (node->id)]) != NULL
                               ? g_strconcat (path, old + strlen (node->id), NULL)
                               : NULL;

    if (now != NULL)
      mw_godot_set_string (splices, mw_node_get (header, references[i]), now);
  }
  mw_godot_remove_attribute (splices, header, "unique_id");
  if (mw_node_get (section, "unique_name_in_owner") != NULL)
    mw_splices_add (splices, mw_node_span (mw_node_get (section, "unique_name_in_owner")), "false");
  if (section == ((const MwGodotNode *) node->data)->section) {
    mw_godot_set_string (splices, mw_node_get (header, "name"), get_name (path));
    mw_godot_remove_attribute (splices, header, "index");
    set_position (self, splices, object);
  }
  return g_string_free (mw_splices_apply (splices, mw_node_span (section)), FALSE);
}

/* The new nodes follow the model's last child, and each new connection follows its model. */
static void
copy_node (Store *self, const MwObjectEdit *object)
{
  const GPtrArray *sections = g_hash_table_lookup (self->sections, object->object->id);
  const char *path = make_path (self, object->object->id);
  const MwNode *last = NULL;

  for (guint i = 0; i < sections->len; i++)
    if (g_str_equal (((const MwNode *) sections->pdata[i])->name, "node"))
      last = sections->pdata[i];
  for (guint i = 0; i < sections->len; i++) {
    const MwNode *section = sections->pdata[i];
    g_autofree char *text = copy_section (self, object, section, path);

    insert_section (self, g_str_equal (section->name, "node") ? last : section, text);
  }
}

static void
make_node (Store *self, const MwObjectEdit *object)
{
  g_autofree char *wanted = g_strdelimit (
      g_strdup (*object->name != '\0' ? object->name : object->class_name), ".:@/\"%", '_');
  g_autofree char *name = mw_godot_quote (make_path (self, wanted));
  g_autofree char *position =
      write_position (self, object, g_hash_table_lookup (self->godot->nodes, "."));
  g_autofree char *text =
      g_strdup_printf ("[node name=%s type=\"%s\" parent=\".\"]%sposition = %s", name,
                       g_str_equal (object->class_name, "gate") ? "StaticBody2D"
                       : self->godot->is_godot_4                ? "Marker2D"
                                                                : "Position2D",
                       self->newline, position);

  insert_section (self, self->last_node, text);
}

/* With the space before it. A signal that it sent is no loss, but one that it received is. */
static void
remove_node (Store *self, const char *path, GHashTable *gone)
{
  const GPtrArray *sections = g_hash_table_lookup (self->sections, path);

  for (guint i = 0; i < sections->len; i++) {
    const MwNode *section = sections->pdata[i];
    const char *sender = mw_godot_get_attribute (section, "from");

    if (sender != NULL && find_owner (self->removed, sender) == NULL)
      g_hash_table_insert (self->removed, g_strdup (path), GINT_TO_POINTER (TRUE));
    if (g_hash_table_add (gone, (gpointer) section))
      mw_splices_add (self->splices,
                      mw_span_between (mw_span_end (mw_node_span (section - 1)),
                                       mw_span_end (mw_node_span (section))),
                      "");
  }
}

typedef struct {
  Store *store;
  /* Of the section's node, from "/". */
  const char *path;
} Referrer;

static gboolean
clear_reference_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  const Referrer *self = data;
  const char *reference =
      mw_godot_is_call (node, "NodePath") ? mw_node_string (mw_node_nth (node, 0)) : NULL;
  g_autofree char *bare =
      reference != NULL ? g_strndup (reference, strcspn (reference, ":")) : NULL;
  g_autofree char *target = bare != NULL ? g_canonicalize_filename (bare, self->path) : NULL;
  const char *owner = target != NULL ? find_owner (self->store->removed, target + 1) : NULL;

  if (owner != NULL) {
    g_hash_table_insert (self->store->removed, g_strdup (owner), GINT_TO_POINTER (TRUE));
    mw_godot_set_string (self->store->splices, mw_node_nth (node, 0), "");
  }
  return TRUE;
}

static void
remove_nodes (Store *self)
{
  g_autoptr (GHashTable) gone = g_hash_table_new (NULL, NULL);
  g_autoptr (GList) paths = g_hash_table_get_keys (self->sections);

  for (GList *path = paths; path != NULL; path = path->next)
    if (g_hash_table_contains (self->removed, path->data))
      remove_node (self, path->data, gone);
  MW_NODE_FOREACH (section, g_hash_table_size (gone) > 0 ? self->godot->file->root : NULL) {
    g_autofree char *own = mw_godot_dup_path (section);
    g_autofree char *path = g_strconcat ("/", own, NULL);

    if (!g_hash_table_contains (gone, section))
      mw_node_walk (section, clear_reference_cb, &(Referrer){ self, path });
  }
  mw_map_edit_report_removals (self->edit, self->removed);
}

/* An inherited node can be moved if the scene overrides it already, but never removed. */
static gboolean
check_own (const Store *self, const MwObjectEdit *object, GError **error)
{
  const MwSceneNode *node = mw_scene_get_node (self->edit, object);
  const MwGodotNode *own = node != NULL ? node->data : NULL;

  if (node == NULL || (own != NULL && own->file == self->godot->file &&
                       (object->action == MW_OBJECT_CHANGED || own->instance != NULL ||
                        mw_godot_get_attribute (own->section, "type") != NULL)))
    return TRUE;
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("“%s” belongs to the scene that this one inherits from; change it there"),
                  node->name);
}

gboolean
mw_godot_store_nodes (const MwMapEdit *edit, GError **error)
{
  g_autoptr (GHashTable) sections =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) removed = mw_map_edit_list_removed_ids (edit);
  g_autoptr (GHashTable) added = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const MwObjectEdit *objects = (void *) edit->objects->data;
  Store self = { edit,
                 mw_scene_of_edit (edit)->data,
                 mw_tree_edit_open (edit->patch->edit, NULL),
                 mw_span_get_newline (mw_span_of (edit->patch->model->source.text)),
                 sections,
                 removed,
                 added,
                 numbers };

  for (guint i = 0; i < edit->objects->len; i++) {
    if (!check_own (&self, &objects[i], error))
      return FALSE;
    if (objects[i].action == MW_OBJECT_COPIED || objects[i].action == MW_OBJECT_REMOVED)
      g_hash_table_insert (sections, objects[i].object->id, g_ptr_array_new ());
  }
  list_sections (&self);
  remove_nodes (&self);
  /* What is inserted in one place keeps this order, and a position belongs before any new node. */
  for (guint i = 0; i < edit->objects->len; i++)
    if (objects[i].action == MW_OBJECT_CHANGED)
      set_position (&self, self.splices, &objects[i]);
  for (guint i = 0; i < edit->objects->len; i++)
    if (objects[i].action == MW_OBJECT_COPIED)
      copy_node (&self, &objects[i]);
    else if (objects[i].action == MW_OBJECT_MADE)
      make_node (&self, &objects[i]);
  return TRUE;
}
