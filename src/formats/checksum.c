#include "formats/checksum.h"

#include "formats/tiled/parts.h"

typedef struct {
  GChecksum *checksum;
  const MwNode *own;
} Sum;

static void
add_text (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

/* A formatter indents the rows of tiles too. */
static void
add_words (GChecksum *checksum, const char *text)
{
  for (gsize length; *text != '\0'; text += length + strspn (text + length, " \t\r\n")) {
    length = strcspn (text, " \t\r\n");
    g_checksum_update (checksum, (const guchar *) text, (gssize) length);
  }
}

static gboolean
add_node_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Sum *sum = data;
  guint32 head = GUINT32_TO_LE ((guint32) node->n_children << 4 | node->type);
  /* A formatter may write 6.0 as 6. */
  g_autofree char *number =
      node->type == MW_NODE_NUMBER && memchr (node->text, '.', node->length) != NULL
          ? mw_node_dup_value (node)
          : NULL;

  g_checksum_update (sum->checksum, (const guchar *) &head, sizeof head);
  add_text (sum->checksum, node->name != NULL ? node->name : "");
  if (node->type == MW_NODE_NUMBER)
    g_checksum_update (sum->checksum, (const guchar *) (number != NULL ? number : node->text),
                       number != NULL ? -1 : (gssize) node->length);
  else if (node->type == MW_NODE_TEXT)
    add_words (sum->checksum, node->value);
  else if (node->type < MW_NODE_ARRAY && node != sum->own)
    add_text (sum->checksum, node->value);
  return TRUE;
}

static char *
compute (const MwNode *root)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  mw_node_walk (root, add_node_cb, &(Sum){ checksum, mw_checksum_find (root) });
  return g_strndup (g_checksum_get_string (checksum), strlen (MW_CHECKSUM_BLANK));
}

static void
find_cb (const MwTiledProperty *property, gpointer found)
{
  if (g_strcmp0 (property->name, MW_CHECKSUM_NAME) == 0)
    *(const MwNode **) found = property->value;
}

const MwNode *
mw_checksum_find (const MwNode *root)
{
  const MwNode *found = mw_node_get (root, MW_CHECKSUM_NAME);

  mw_tiled_foreach_property (root, FALSE, find_cb, &found);
  return found;
}

gboolean
mw_checksum_is_stale (const MwNode *root)
{
  g_autofree char *actual = mw_checksum_find (root) != NULL ? compute (root) : NULL;

  return g_strcmp0 (actual, mw_node_string (mw_checksum_find (root))) != 0;
}

GBytes *
mw_checksum_fill_in (GBytes *written, const MwWriting *writing)
{
  MwTree *tree = mw_tree_new (written);
  const MwNode *root = !writing->is_edited ? mw_tree_get_root (tree, NULL, NULL) : NULL;
  g_autofree char *checksum = root != NULL ? compute (root) : NULL;
  gsize offset = root != NULL
                     ? mw_node_bare_span (mw_checksum_find (root)).text - mw_span_of (written).text
                     : 0;
  gsize size;
  char *text;

  mw_tree_unref (tree);
  if (checksum == NULL)
    return written;
  text = g_bytes_unref_to_data (written, &size);
  for (gsize i = 0; checksum[i] != '\0'; i++)
    text[offset + i] = checksum[i];
  return g_bytes_new_take (text, size);
}
