/* Moves, copies and removes a scene's objects. An object is a family of documents: its GameObject
 * or instance, their parts, and the same for all its children. Its parent lists it as well. */
#include <glib/gi18n.h>

#include "formats/unity/scene.h"

/* Any id will do that the file does not have. */
#define FIRST_NEW_ID 2000000000

typedef struct {
  const MwMapEdit *edit;
  const MwUnityDocuments *documents;
  GArray *splices;
  /* From a Transform to a GPtrArray of the Transforms and instances below it. */
  GHashTable *children;
  /* From each document that an m_Children or m_Roots lists to its Listing. */
  GHashTable *listings;
  /* From each removed document to the id of its object. */
  GHashTable *gone;
  GHashTable *removed;
  gint64 next_id;
} Store;

typedef struct {
  const MwUnityDocument *owner;
  const MwNode *list;
  const MwNode *entry;
} Listing;

static void
index_documents (Store *self)
{
  for (guint i = 0; i < self->documents->list->len; i++) {
    MwUnityDocument *document = self->documents->list->pdata[i];
    MwUnityDocument *parent =
        mw_unity_documents_follow (self->documents, mw_unity_document_get_parent (document));
    const MwNode *list = mw_unity_document_get (
        document, mw_unity_document_is (document, "SceneRoots") ? "m_Roots" : "m_Children");

    if (parent != NULL && !g_hash_table_contains (self->children, parent))
      g_hash_table_insert (self->children, parent, g_ptr_array_new ());
    if (parent != NULL)
      g_ptr_array_add (g_hash_table_lookup (self->children, parent), document);
    MW_NODE_FOREACH (entry, list != NULL && *list->text == '-' ? list : NULL)
      g_hash_table_insert (self->listings, mw_unity_documents_follow (self->documents, entry),
                           g_memdup2 (&(Listing){ document, list, entry }, sizeof (Listing)));
  }
}

static void
add_members (GPtrArray *family, GHashTable *seen, const GPtrArray *members)
{
  for (guint i = 0; members != NULL && i < members->len; i++)
    if (g_hash_table_add (seen, members->pdata[i]))
      g_ptr_array_add (family, members->pdata[i]);
}

static GPtrArray *
list_family (const Store *self, const MwUnityDocument *head)
{
  GPtrArray *family = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_hash_table_add (seen, (gpointer) head);
  g_ptr_array_add (family, (gpointer) head);
  for (guint i = 0; i < family->len; i++) {
    const MwUnityDocument *member = family->pdata[i];
    MwUnityDocument *owner = mw_unity_documents_get_owner (self->documents, member);

    if (owner != NULL && g_hash_table_add (seen, owner))
      g_ptr_array_add (family, owner);
    add_members (family, seen, member->parts);
    add_members (family, seen, g_hash_table_lookup (self->children, member));
  }
  return family;
}

/* FALSE if an instance leaves its position to its prefab. */
static gboolean
set_position (const Store *self, GArray *splices, const MwObjectEdit *object)
{
  const MwSceneNode *node = mw_scene_get_node (self->edit, object);
  const MwNode *own = mw_unity_document_get (node->data, "m_LocalPosition");
  const MwNode *numbers[] = {
    own != NULL ? mw_node_get (own, "x") : mw_unity_instance_get (node->data, "m_LocalPosition.x"),
    own != NULL ? mw_node_get (own, "y") : mw_unity_instance_get (node->data, "m_LocalPosition.y")
  };
  double x;
  double y;

  mw_scene_locate (self->edit, object, node->parent, &x, &y);
  mw_unity_set_number (splices, numbers[0], x);
  mw_unity_set_number (splices, numbers[1], y);
  return numbers[0] != NULL && numbers[1] != NULL;
}

typedef struct {
  Store *store;
  GArray *splices;
  /* From each document of the family to the id of its copy, as text. */
  GHashTable *ids;
} Copy;

static gboolean
renumber_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Copy *self = data;
  const char *id =
      g_hash_table_lookup (self->ids, mw_unity_documents_follow (self->store->documents, node));

  if (id != NULL)
    mw_splices_add (self->splices, mw_node_span (mw_node_get (node, "fileID")), id);
  return TRUE;
}

static char *
dup_free_id (Store *self)
{
  while (g_hash_table_contains (self->documents->by_id, &self->next_id))
    self->next_id++;
  return g_strdup_printf ("%" G_GINT64_FORMAT, self->next_id++);
}

/* Inserts the @lines, changed by the copy's splices, after themselves. */
static void
repeat (Copy *copy, MwSpan lines)
{
  g_autoptr (GString) text = mw_splices_apply (copy->splices, lines);

  if (mw_span_end (lines)[-1] != '\n')
    g_string_prepend (text, mw_span_get_newline (lines));
  mw_splices_insert (copy->store->splices, mw_span_end (lines), text->str);
  g_array_set_size (copy->splices, 0);
}

static void
copy_object (Store *self, const MwObjectEdit *object, GHashTable *refilled)
{
  const MwUnityDocument *head = mw_scene_get_node (self->edit, object)->data;
  g_autoptr (GPtrArray) family = list_family (self, head);
  g_autoptr (GArray) splices = mw_splices_new ();
  g_autoptr (GHashTable) ids = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Copy copy = { self, splices, ids };

  for (guint i = 0; i < family->len; i++)
    g_hash_table_insert (ids, family->pdata[i], dup_free_id (self));
  for (guint i = 0; i < family->len; i++) {
    const MwUnityDocument *member = family->pdata[i];
    const Listing *listing = g_hash_table_lookup (self->listings, member);
    const char *anchor = strchr (member->whole->name, '&');

    if (anchor != NULL)
      mw_splices_add (
          splices,
          (MwSpan){ (const char *) memchr (member->whole->text, '&', member->whole->length) + 1,
                    (int) strspn (anchor + 1, "-0123456789"), 0 },
          g_hash_table_lookup (ids, member));
    mw_node_walk (member->body, renumber_cb, &copy);
    if (member == head)
      set_position (self, splices, object);
    repeat (&copy, mw_node_span (member->whole));
    if (listing != NULL && !g_hash_table_contains (ids, listing->owner)) {
      renumber_cb (listing->entry, NULL, &copy);
      repeat (&copy, mw_unity_get_lines (listing->owner, listing->entry));
      g_hash_table_add (refilled, (gpointer) listing->list);
    }
  }
}

static gboolean
clear_reference_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Store *self = data;
  const MwUnityDocument *target = mw_unity_documents_follow (self->documents, node);
  const char *id = g_hash_table_lookup (self->gone, target);
  const Listing *listing = g_hash_table_lookup (self->listings, target);

  if (id == NULL)
    return TRUE;
  if (listing != NULL && listing->entry == node) {
    mw_splices_add (self->splices, mw_unity_get_lines (listing->owner, node), "");
  } else {
    g_hash_table_insert (self->removed, g_strdup (id), GINT_TO_POINTER (TRUE));
    mw_splices_add (self->splices, mw_node_span (mw_node_get (node, "fileID")), "0");
  }
  return FALSE;
}

/* A list without entries would be read as null. */
static void
mark_emptied_list (Store *self, const MwUnityDocument *document, GHashTable *refilled)
{
  const MwNode *list = mw_unity_document_get (document, "m_Children");

  if (mw_node_length (list) == 0 || *list->text != '-' || g_hash_table_contains (refilled, list))
    return;
  MW_NODE_FOREACH (entry, list)
    if (!g_hash_table_contains (self->gone, mw_unity_documents_follow (self->documents, entry)))
      return;
  mw_splices_insert (
      self->splices,
      mw_span_end (mw_span_trim_lines (mw_span_between (document->whole->text, list->text))),
      " []");
}

static void
remove_objects (Store *self, GHashTable *refilled)
{
  for (guint i = 0; g_hash_table_size (self->gone) > 0 && i < self->documents->list->len; i++) {
    const MwUnityDocument *document = self->documents->list->pdata[i];

    if (g_hash_table_contains (self->gone, document)) {
      mw_splices_add (self->splices, mw_node_span (document->whole), "");
    } else if (!mw_unity_document_is (document, "Tilemap")) {
      mw_node_walk (document->body, clear_reference_cb, self);
      mark_emptied_list (self, document, refilled);
    }
  }
  mw_map_edit_report_removals (self->edit, self->removed);
}

gboolean
mw_unity_store_objects (const MwMapEdit *edit, GError **error)
{
  g_autoptr (GHashTable) children =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) listings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) gone = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) removed = mw_map_edit_list_removed_ids (edit);
  g_autoptr (GHashTable) refilled = g_hash_table_new (NULL, NULL);
  Store self = { edit,
                 mw_scene_of_edit (edit)->data,
                 mw_tree_edit_open (edit->patch->edit, NULL),
                 children,
                 listings,
                 gone,
                 removed,
                 FIRST_NEW_ID };

  index_documents (&self);
  for (guint i = 0; i < edit->objects->len; i++) {
    const MwObjectEdit *object = &g_array_index (edit->objects, MwObjectEdit, i);
    const MwSceneNode *node = mw_scene_get_node (edit, object);
    g_autoptr (GPtrArray) family =
        object->action == MW_OBJECT_REMOVED ? list_family (&self, node->data) : NULL;

    if (((const MwUnityDocument *) node->data)->id == 0 ||
        (object->action == MW_OBJECT_CHANGED && !set_position (&self, self.splices, object)))
      return mw_fail (error, MW_ERROR_INVALID, _ ("“%s” has no position of its own in this scene"),
                      node->name);
    if (object->action == MW_OBJECT_COPIED)
      copy_object (&self, object, refilled);
    for (guint member = 0; family != NULL && member < family->len; member++)
      g_hash_table_insert (gone, family->pdata[member], node->id);
  }
  remove_objects (&self, refilled);
  return TRUE;
}
