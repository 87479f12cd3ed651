#include "formats/code/xml.h"

#include "formats/grid/text-rows.h"
#include "formats/syntax/tree.h"

#define SMALLEST_SIDE 5

typedef struct {
  /* Of GArrays of MwSpan. */
  GPtrArray *grids;
  /* How far lines have been counted. */
  MwSpan counted;
} Finder;

/* Empty unless the element has one text, and it is spelled as it reads. */
static MwSpan
get_text (const MwNode *element)
{
  MwSpan text = { "" };

  MW_NODE_FOREACH (child, element) {
    if (child->type == MW_NODE_ELEMENT || (child->type == MW_NODE_TEXT && text.length > 0))
      return (MwSpan){ "" };
    text = child->type == MW_NODE_TEXT ? mw_node_span (child) : text;
  }
  return memchr (text.text, '&', text.length) == NULL &&
                 memchr (text.text, '<', text.length) == NULL
             ? text
             : (MwSpan){ "" };
}

static void
add_lines (GArray *rows, MwSpan text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text.text, text.length);
  MwSpan line;

  for (MwLines lines = mw_lines_of (bytes); mw_lines_next (&lines, &line);)
    g_array_append_vals (rows, &line, !mw_span_is_blank (line));
}

/* Its values if it has commas, and else its characters. */
static glong
measure (MwSpan row)
{
  glong n_commas = 0;

  for (int i = 0; i + 1 < row.length; i++)
    n_commas += row.text[i] == ',';
  return n_commas > 0 ? n_commas + 1 : g_utf8_strlen (row.text, row.length);
}

/* A row with a typo must not make the level vanish, so most rows are enough. */
static gboolean
is_grid (const GArray *rows)
{
  glong width = rows->len >= SMALLEST_SIDE ? measure (mw_span_at (rows, rows->len / 2)) : 0;
  guint n_alike = 0;

  for (guint i = 0; width >= SMALLEST_SIDE && i < rows->len; i++)
    n_alike += measure (mw_span_at (rows, i)) == width ||
               measure (mw_span_at (rows, i)) == measure (mw_span_at (rows, 0));
  return 4 * n_alike > 3 * rows->len;
}

static GArray *
list_rows (const MwNode *element)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  const char *tag = NULL;

  add_lines (rows, get_text (element));
  MW_NODE_FOREACH (child, element) {
    MwSpan text = get_text (child);

    if (child->type != MW_NODE_ELEMENT || text.length < SMALLEST_SIDE ||
        memchr (text.text, '\n', text.length) != NULL)
      continue;
    /* A name may stand before the rows. */
    if (g_strcmp0 (tag, child->name) != 0 && rows->len < SMALLEST_SIDE) {
      g_array_set_size (rows, 0);
      tag = child->name;
    }
    g_array_append_vals (rows, &text, g_strcmp0 (tag, child->name) == 0);
  }
  return rows;
}

static gboolean
find_grid_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Finder *self = data;
  g_autoptr (GArray) rows = node->type == MW_NODE_ELEMENT ? list_rows (node) : NULL;

  if (rows == NULL || !is_grid (rows))
    return rows != NULL;
  for (guint i = 0; i < rows->len; i++) {
    MwSpan *row = &g_array_index (rows, MwSpan, i);

    while (self->counted.text < row->text)
      self->counted.line += *self->counted.text++ == '\n';
    row->line = self->counted.line;
  }
  g_ptr_array_add (self->grids, g_steal_pointer (&rows));
  return FALSE;
}

static GPtrArray *
find_grids (const MwReading *reading)
{
  const MwNode *root = mw_tree_get_syntax (reading->source.tree) == MW_SYNTAX_XML
                           ? mw_tree_get_root (reading->source.tree, NULL, NULL)
                           : NULL;
  Finder self = { g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };

  /* A Tiled map has rows in its data too, even if it is damaged. */
  if (root == NULL ||
      (mw_node_has_tag (root, "map") &&
       (mw_node_get (root, "tilewidth") != NULL || mw_node_get_element (root, "layer") != NULL)))
    return self.grids;
  self.counted = (MwSpan){ mw_span_of (reading->source.text).text, 0, 1 };
  mw_node_walk (root, find_grid_cb, &self);
  return self.grids;
}

gboolean
mw_xml_grid_recognise (const MwReading *reading)
{
  g_autoptr (GPtrArray) grids = find_grids (reading);

  return grids->len > 0;
}

gboolean
mw_xml_grid_read (MwReading *reading, GError **error)
{
  g_autoptr (GArray) rows = NULL;
  GPtrArray *grids;

  if (reading->source.contents == NULL) {
    grids = find_grids (reading);
    reading->source.contents =
        mw_contents_new (reading->format, grids, (GDestroyNotify) g_ptr_array_unref);
    for (guint i = 0; i < grids->len; i++)
      mw_contents_add_level (reading->source.contents, NULL);
  }
  if (!mw_reading_choose_level (reading, error))
    return FALSE;
  grids = reading->source.contents->data;
  rows = g_array_copy (grids->pdata[reading->chosen_level]);
  /* Its size is likely to be stated elsewhere. */
  reading->is_in_program = TRUE;
  return mw_text_rows_read (reading, rows, MW_ROWS_TYPED, (MwStatedSize){ 0 }, error);
}
