#include "formats/syntax/tree-edit.h"

#include "formats/syntax/json-writing.h"
#include "formats/text/quoting.h"

typedef struct {
  char *source;
  /* What a string is to read back as, or NULL. */
  char *value;
  gboolean is_removed;
  gboolean is_opened;
  /* Sources, each list NULL until it has one: the siblings that are to follow the node, and the
   * attributes and the first children that it gains. */
  GPtrArray *followers;
  GPtrArray *attributes;
  GPtrArray *leaders;
} Change;

struct MwTreeEdit {
  const MwNode *root;
  GHashTable *changes;
  GArray *splices;
  const char *newline;
};

static void
change_free (gpointer data)
{
  Change *change = data;

  g_free (change->source);
  g_free (change->value);
  g_clear_pointer (&change->followers, g_ptr_array_unref);
  g_clear_pointer (&change->attributes, g_ptr_array_unref);
  g_clear_pointer (&change->leaders, g_ptr_array_unref);
  g_free (change);
}

static const Change *
find_change (const MwTreeEdit *self, const MwNode *node)
{
  static const Change none;
  const Change *change = g_hash_table_lookup (self->changes, node);

  return change != NULL ? change : &none;
}

static Change *
ensure_change (MwTreeEdit *self, const MwNode *node)
{
  if (!g_hash_table_contains (self->changes, node))
    g_hash_table_insert (self->changes, (gpointer) node, g_new0 (Change, 1));
  return g_hash_table_lookup (self->changes, node);
}

static guint
count (const GPtrArray *sources)
{
  return sources != NULL ? sources->len : 0;
}

static void
add_source (const MwTreeEdit *self, GPtrArray **sources, const char *source)
{
  GString *text = g_string_new (source);

  if (strchr (source, '\r') == NULL)
    g_string_replace (text, "\n", self->newline, 0);
  if (*sources == NULL)
    *sources = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (*sources, g_string_free (text, FALSE));
}

static char *
spell_string (gboolean is_xml, const char *value)
{
  return is_xml ? mw_text_escape_xml (value) : mw_json_quote (value);
}

static void
add_named (MwTreeEdit *self, const MwNode *parent, const char *name, const char *source)
{
  g_autofree char *text =
      g_strdup_printf (parent->type == MW_NODE_ELEMENT ? "%s=\"%s\"" : "\"%s\":%s", name, source);

  if (parent->type == MW_NODE_ELEMENT)
    add_source (self, &ensure_change (self, parent)->attributes, text);
  else
    mw_tree_edit_append (self, parent, text);
}

static const char *
get_end (const MwNode *node)
{
  return node->text + node->length + (node->type == MW_NODE_ATTRIBUTE);
}

static MwSpan
get_space_before (const MwTreeEdit *self, const char *end)
{
  const char *start = end;

  while (start > self->root->text && g_ascii_isspace (start[-1]))
    start--;
  return mw_span_between (start, end);
}

static void
append_sources (GString *text, const GPtrArray *sources, const char *separator)
{
  for (guint i = 0; i < count (sources); i++)
    g_string_append_printf (text, "%s%s", separator, (char *) sources->pdata[i]);
}

static void
insert_sources (MwTreeEdit *self, const char *at, const GPtrArray *sources, const char *separator)
{
  g_autoptr (GString) text = sources != NULL ? g_string_new (NULL) : NULL;

  if (sources == NULL)
    return;
  append_sources (text, sources, separator);
  mw_splices_insert (self->splices, at, text->str);
}

/* A line break, and the indentation that the node has. */
static char *
dup_line_break (const MwTreeEdit *self, const MwNode *node, const char *more)
{
  MwSpan space = get_space_before (self, node->text);
  const char *start = node->text;

  while (start > space.text && start[-1] != '\n')
    start--;
  return g_strdup_printf ("%s%.*s%s", self->newline, (int) (node->text - start), start, more);
}

/* Each child of an element goes and comes with the space before it. */
static void
splice_element (MwTreeEdit *self, const MwNode *node)
{
  const Change *own = find_change (self, node);
  const MwNode *last = node->n_children > 0 ? &node->children[node->n_children - 1] : NULL;
  g_autofree char *separator = mw_node_is (last, MW_NODE_ELEMENT)
                                   ? mw_span_dup (get_space_before (self, last->text))
                                   : dup_line_break (self, node, " ");
  const char *at = node->text + 1 + strlen (node->name);
  const MwNode *child = mw_node_next (node, NULL);

  for (; mw_node_is (child, MW_NODE_ATTRIBUTE); child = mw_node_next (node, child)) {
    if (find_change (self, child)->is_removed)
      mw_splices_add (self->splices, mw_span_between (at, get_end (child)), "");
    at = get_end (child);
  }
  insert_sources (self, at, own->attributes, " ");
  at = (const char *) memchr (at, '>', get_end (node) - at) + 1;
  if (at == get_end (node) && own->leaders != NULL) {
    g_autoptr (GString) text = g_string_new (">");
    g_autofree char *line_break = dup_line_break (self, node, "");

    append_sources (text, own->leaders, separator);
    g_string_append_printf (text, "%s</%s>", line_break, node->name);
    mw_splices_add (self->splices, mw_span_between (at - strlen ("/>"), at), text->str);
    return;
  }
  insert_sources (self, at, own->leaders, separator);
  for (; child != NULL; child = mw_node_next (node, child)) {
    if (find_change (self, child)->is_removed)
      mw_splices_add (self->splices, mw_span_between (at, get_end (child)), "");
    at = get_end (child);
    insert_sources (self, at, find_change (self, child)->followers, separator);
  }
}

/* Where a child of an array or object begins, with its key. */
static const char *
find_start (const MwNode *parent, const MwNode *child)
{
  const char *at = child > parent->children ? get_end (child - 1) : parent->text + 1;

  while (g_ascii_isspace (*at) || *at == ',')
    at++;
  return at;
}

/* Commas stand between the children of JSON, so what comes and goes between two that stay is one
 * splice. Before the first that stays, the commas follow the new children; elsewhere they lead. */
static void
splice_list (MwTreeEdit *self, const MwNode *node)
{
  gboolean is_empty = node->n_children == 0;
  const MwNode *last = is_empty ? NULL : &node->children[node->n_children - 1];
  MwSpan space = get_space_before (self, is_empty ? node->text + 1 : find_start (node, last));
  g_autofree char *separator = g_strdup_printf (",%.*s", space.length, space.text);
  const char *from = is_empty ? node->text + 1 : find_start (node, node->children);
  g_autoptr (GString) added = g_string_new (NULL);
  gboolean has_earlier = FALSE;

  append_sources (added, find_change (self, node)->leaders, separator);
  MW_NODE_FOREACH (child, node) {
    const Change *change = find_change (self, child);

    if (!change->is_removed) {
      if (!has_earlier && added->len > 0)
        g_string_erase (g_string_append (added, separator), 0, (gssize) strlen (separator));
      mw_splices_add (
          self->splices,
          mw_span_between (from, has_earlier ? get_end (child - 1) : find_start (node, child)),
          added->str);
      g_string_truncate (added, 0);
      from = get_end (child);
      has_earlier = TRUE;
    }
    append_sources (added, change->followers, separator);
  }
  mw_splices_add (self->splices, mw_span_between (from, is_empty ? from : get_end (last)),
                  added->str + (has_earlier || added->len == 0 ? 0 : strlen (separator)));
}

static gboolean
splice_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  MwTreeEdit *self = data;
  const Change *change = find_change (self, node);

  if (change->is_removed || change->is_opened)
    return FALSE;
  if (change->source != NULL)
    mw_splices_add (self->splices, mw_node_span (node), change->source);
  else if (node->type == MW_NODE_ELEMENT)
    splice_element (self, node);
  else if (node->type >= MW_NODE_ARRAY)
    splice_list (self, node);
  return change->source == NULL;
}

/* NOLINTBEGIN(misc-no-recursion): the parsers limit the depth. */
static const MwNode *find_unexplained (const MwTreeEdit *self, const MwNode *old,
                                       const MwNode *now);

static const MwNode *
compare_children (const MwTreeEdit *self, const MwNode *old, const MwNode *now)
{
  const Change *own = find_change (self, old);
  guint n_gained = count (own->attributes) + count (own->leaders);
  guint index = 0;

  MW_NODE_FOREACH (child, old) {
    const Change *change = find_change (self, child);
    const MwNode *found = NULL;

    if (child->type != MW_NODE_ATTRIBUTE) {
      index += n_gained;
      n_gained = 0;
    }
    if (!change->is_removed)
      found =
          index < now->n_children ? find_unexplained (self, child, &now->children[index++]) : child;
    if (found != NULL)
      return found;
    index += count (change->followers);
  }
  return index + n_gained == now->n_children ? NULL : old;
}

static const MwNode *
find_unexplained (const MwTreeEdit *self, const MwNode *old, const MwNode *now)
{
  const Change *change = find_change (self, old);

  if (g_strcmp0 (old->name, now->name) != 0)
    return old;
  if (change->value != NULL)
    return g_strcmp0 (change->value, mw_node_string (now)) == 0 ? NULL : old;
  if (change->source != NULL || change->is_opened)
    return NULL;
  if (old->length == now->length && memcmp (old->text, now->text, old->length) == 0)
    return NULL;
  return mw_node_is_like (old, now) ? compare_children (self, old, now) : old;
}
/* NOLINTEND(misc-no-recursion) */

MwTreeEdit *
mw_tree_edit_new (const MwNode *root)
{
  MwTreeEdit self = { root, g_hash_table_new_full (NULL, NULL, NULL, change_free),
                      mw_splices_new (), mw_span_get_newline (mw_node_span (root)) };

  return g_memdup2 (&self, sizeof self);
}

void
mw_tree_edit_free (MwTreeEdit *self)
{
  g_hash_table_unref (self->changes);
  g_array_unref (self->splices);
  g_free (self);
}

void
mw_tree_edit_set_number (MwTreeEdit *self, const MwNode *node, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (node != NULL && mw_node_number (node, value + 1) != value)
    mw_tree_edit_replace (self, node, mw_number_format (text, value));
}

void
mw_tree_edit_shift_number (MwTreeEdit *self, const MwNode *node, double by)
{
  if (!mw_node_is (node, MW_NODE_NULL))
    mw_tree_edit_set_number (self, node, mw_node_number (node, 0) + by);
}

void
mw_tree_edit_set_string (MwTreeEdit *self, const MwNode *node, const char *value)
{
  g_autofree char *source = NULL;

  if (node == NULL || g_strcmp0 (mw_node_string (node), value) == 0)
    return;
  source = spell_string (node->type == MW_NODE_ATTRIBUTE, value);
  mw_tree_edit_replace (self, node, source);
  ensure_change (self, node)->value = g_strdup (value);
}

void
mw_tree_edit_replace (MwTreeEdit *self, const MwNode *node, const char *source)
{
  Change *change = node != NULL ? ensure_change (self, node) : NULL;

  if (change == NULL)
    return;
  g_clear_pointer (&change->value, g_free);
  g_free (change->source);
  change->source = g_strdup (source);
}

void
mw_tree_edit_put_number (MwTreeEdit *self, const MwNode *parent, const char *name, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (mw_node_get (parent, name) != NULL)
    mw_tree_edit_set_number (self, mw_node_get (parent, name), value);
  else if (parent != NULL)
    add_named (self, parent, name, mw_number_format (text, value));
}

void
mw_tree_edit_put_string (MwTreeEdit *self, const MwNode *parent, const char *name,
                         const char *value)
{
  g_autofree char *source = spell_string (mw_node_is (parent, MW_NODE_ELEMENT), value);

  if (mw_node_get (parent, name) != NULL)
    mw_tree_edit_set_string (self, mw_node_get (parent, name), value);
  else if (parent != NULL)
    add_named (self, parent, name, source);
}

void
mw_tree_edit_remove (MwTreeEdit *self, const MwNode *node)
{
  if (node != NULL)
    ensure_change (self, node)->is_removed = TRUE;
}

void
mw_tree_edit_insert (MwTreeEdit *self, const MwNode *parent, const MwNode *sibling,
                     const char *source)
{
  if (sibling != NULL && sibling->type != MW_NODE_ATTRIBUTE)
    add_source (self, &ensure_change (self, sibling)->followers, source);
  else if (parent != NULL && parent->type >= MW_NODE_ARRAY)
    add_source (self, &ensure_change (self, parent)->leaders, source);
}

void
mw_tree_edit_append (MwTreeEdit *self, const MwNode *parent, const char *source)
{
  mw_tree_edit_insert (
      self, parent,
      parent != NULL && parent->n_children > 0 ? &parent->children[parent->n_children - 1] : NULL,
      source);
}

GArray *
mw_tree_edit_open (MwTreeEdit *self, const MwNode *node)
{
  if (node != NULL)
    ensure_change (self, node)->is_opened = TRUE;
  return self->splices;
}

GArray *
mw_tree_edit_finish (MwTreeEdit *self)
{
  mw_node_walk (self->root, splice_cb, self);
  return self->splices;
}

char *
mw_tree_edit_finish_copy (MwTreeEdit *self)
{
  return g_string_free (mw_splices_apply (mw_tree_edit_finish (self), mw_node_span (self->root)),
                        FALSE);
}

const MwNode *
mw_tree_edit_find_unexplained (const MwTreeEdit *self, const MwNode *result)
{
  return find_unexplained (self, self->root, result);
}

const char *
mw_number_format (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double value)
{
  /* Adding 0 turns -0 into 0. */
  return g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", value + 0.0);
}
