#include "formats/unity/documents.h"

static void
document_free (gpointer data)
{
  g_clear_pointer (&((MwUnityDocument *) data)->parts, g_ptr_array_unref);
  g_free (data);
}

MwUnityDocuments *
mw_unity_documents_new (GBytes *text, int *line, GError **error)
{
  g_autoptr (MwTree) tree = mw_tree_new_with_parser (text, mw_yaml_parse);
  const MwNode *root = mw_tree_get_root (tree, line, error);
  MwUnityDocuments *self;

  if (root == NULL)
    return NULL;
  self = g_memdup2 (&(MwUnityDocuments){ g_steal_pointer (&tree),
                                         g_ptr_array_new_with_free_func (document_free),
                                         g_hash_table_new (g_int64_hash, g_int64_equal) },
                    sizeof *self);
  MW_NODE_FOREACH (whole, root) {
    const char *anchor = strchr (whole->name, '&');
    const MwNode *body = mw_node_is (mw_node_nth (whole, 0), MW_NODE_OBJECT)
                             ? mw_node_next (mw_node_nth (whole, 0), NULL)
                             : NULL;
    MwUnityDocument *document =
        g_memdup2 (&(MwUnityDocument){ anchor != NULL ? g_ascii_strtoll (anchor + 1, NULL, 10) : 0,
                                       whole, body, strstr (whole->name, "stripped") != NULL },
                   sizeof *document);

    g_ptr_array_add (self->list, document);
    g_hash_table_replace (self->by_id, &document->id, document);
  }
  for (guint i = 0; i < self->list->len; i++) {
    MwUnityDocument *owner = mw_unity_documents_get_owner (self, self->list->pdata[i]);

    if (owner != NULL && owner->parts == NULL)
      owner->parts = g_ptr_array_new ();
    if (owner != NULL)
      g_ptr_array_add (owner->parts, self->list->pdata[i]);
  }
  return self;
}

void
mw_unity_documents_free (MwUnityDocuments *self)
{
  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->list);
  mw_tree_unref (self->tree);
  g_free (self);
}

gint64
mw_unity_get_file_id (const MwNode *reference)
{
  g_autofree char *text = mw_unity_dup_text (mw_node_get (reference, "fileID"));

  return text != NULL ? g_ascii_strtoll (text, NULL, 10) : 0;
}

MwUnityDocument *
mw_unity_documents_follow (const MwUnityDocuments *self, const MwNode *reference)
{
  gint64 id = mw_node_get (reference, "guid") == NULL ? mw_unity_get_file_id (reference) : 0;

  return id != 0 ? g_hash_table_lookup (self->by_id, &id) : NULL;
}

/* Before Unity 2018.3, an instance was a "Prefab", and its fields had other names. */
MwUnityDocument *
mw_unity_documents_get_owner (const MwUnityDocuments *self, const MwUnityDocument *document)
{
  const MwNode *instance = mw_unity_document_get (document, "m_PrefabInstance");

  if (document == NULL || !document->is_stripped)
    return mw_unity_documents_follow (self, mw_unity_document_get (document, "m_GameObject"));
  return mw_unity_documents_follow (
      self, instance != NULL ? instance : mw_unity_document_get (document, "m_PrefabInternal"));
}

gboolean
mw_unity_document_is (const MwUnityDocument *self, const char *class_name)
{
  return self != NULL && self->body != NULL && g_str_equal (self->body->name, class_name);
}

gboolean
mw_unity_document_is_instance (const MwUnityDocument *self)
{
  return mw_unity_document_is (self, "PrefabInstance") || mw_unity_document_is (self, "Prefab");
}

gboolean
mw_unity_document_is_transform (const MwUnityDocument *self)
{
  return mw_unity_document_is (self, "Transform") || mw_unity_document_is (self, "RectTransform");
}

const MwNode *
mw_unity_document_get (const MwUnityDocument *self, const char *field)
{
  return self != NULL ? mw_node_get (self->body, field) : NULL;
}

MwUnityDocument *
mw_unity_document_find_part (const MwUnityDocument *self, const char *class_name)
{
  for (guint i = 0; self != NULL && self->parts != NULL && i < self->parts->len; i++)
    if (mw_unity_document_is (self->parts->pdata[i], class_name))
      return self->parts->pdata[i];
  return NULL;
}

const MwNode *
mw_unity_document_get_parent (const MwUnityDocument *self)
{
  return mw_unity_document_is_instance (self)
             ? mw_node_get (mw_unity_document_get (self, "m_Modification"), "m_TransformParent")
             : mw_unity_document_get (self, "m_Father");
}

/* Unity always lists the whole position and rotation of an instance's root, and those of its
 * children only where they differ. The list is sorted by target, so the root's is the longest run.
 */
static gint64
find_root (const MwNode *changes)
{
  gint64 best = 0;
  gint64 last = 0;
  int longest = 0;
  int run = 0;

  MW_NODE_FOREACH (change, changes) {
    const char *path = mw_node_get_string (change, "propertyPath");
    gint64 target = mw_unity_get_file_id (mw_node_get (change, "target"));

    if (path == NULL || !(g_str_has_prefix (path, "m_Local") || g_str_equal (path, "m_RootOrder")))
      continue;
    run = target == last ? run + 1 : 1;
    last = target;
    best = run > longest ? target : best;
    longest = MAX (longest, run);
  }
  return best;
}

const MwNode *
mw_unity_instance_get (const MwUnityDocument *self, const char *property)
{
  const MwNode *changes =
      mw_node_get (mw_unity_document_get (self, "m_Modification"), "m_Modifications");
  gint64 root = g_str_has_prefix (property, "m_Local") ? find_root (changes) : 0;

  MW_NODE_FOREACH (change, changes)
    if (g_strcmp0 (mw_node_get_string (change, "propertyPath"), property) == 0 &&
        (root == 0 || mw_unity_get_file_id (mw_node_get (change, "target")) == root))
      return mw_node_get (change, "value");
  return NULL;
}

char *
mw_unity_dup_text (const MwNode *scalar)
{
  return mw_node_is (scalar, MW_NODE_NUMBER) ? mw_span_dup (mw_node_span (scalar))
                                             : g_strdup (mw_node_string (scalar));
}

MwSpan
mw_unity_get_lines (const MwUnityDocument *document, const MwNode *node)
{
  MwSpan whole = mw_node_span (document->whole);
  const char *start = node->text;
  const char *end = node->text + node->length;

  while (start > whole.text && start[-1] != '\n')
    start--;
  while (end < mw_span_end (whole) && end[-1] != '\n')
    end++;
  return mw_span_between (start, end);
}

void
mw_unity_set_number (GArray *splices, const MwNode *node, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (node != NULL && mw_node_number (node, value + 1) != value)
    mw_splices_add (splices, mw_node_span (node), mw_number_format (text, value));
}
