#include "formats/code/xml.h"

#include "formats/grid/meaning.h"
#include "formats/grid/text-rows.h"
#include "formats/syntax/tree.h"

#define SMALLEST_SIDE 5

typedef struct {
  /* Of MwSpan: its rows, or else its cells with a NULL text after each row. */
  GArray *texts;
  gboolean has_cells;
} Grid;

typedef struct {
  /* Of Grid. */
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

/* A row has spaces or commas, or one character three times running. */
static gboolean
is_one_value (MwSpan text)
{
  for (int i = 0; i < text.length; i++)
    if (strchr (" \t\r\n,;", text.text[i]) != NULL ||
        (i >= 2 && text.text[i] == text.text[i - 1] && text.text[i] == text.text[i - 2]))
      return FALSE;
  return text.length > 0;
}

/* Adds the children of the @row, if they have one tag and most have a value. The odd ones are for
 * the legend to name. */
static gboolean
add_cells (GArray *cells, const MwNode *row)
{
  guint first = cells->len;
  const char *tag = NULL;
  gboolean is_row = TRUE;
  guint n_odd = 0;

  MW_NODE_FOREACH (child, row) {
    MwSpan text = mw_span_trim (get_text (child));

    if (child->type != MW_NODE_ELEMENT)
      continue;
    tag = tag != NULL ? tag : child->name;
    is_row &= g_str_equal (tag, child->name);
    n_odd += !is_one_value (text);
    text = text.length > 0 ? text : mw_node_span (child);
    g_array_append_val (cells, text);
  }
  is_row &= cells->len >= first + SMALLEST_SIDE && SMALLEST_SIDE * n_odd < cells->len - first;
  g_array_append_vals (cells, &(MwSpan){ NULL }, 1);
  g_array_set_size (cells, is_row ? cells->len : first);
  return is_row;
}

/* NULL unless all children of one tag are rows with an element for each cell. */
static GArray *
list_cells (const MwNode *element)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  const char *tag = NULL;
  int n_rows = 0;

  MW_NODE_FOREACH (child, element) {
    if (child->type == MW_NODE_ELEMENT && tag == NULL && add_cells (cells, child))
      tag = child->name;
  }
  /* From the top again, or a damaged first row would be passed over. */
  g_array_set_size (cells, 0);
  MW_NODE_FOREACH (child, element) {
    if (tag == NULL || !mw_node_has_tag (child, tag))
      continue;
    if (!add_cells (cells, child))
      return NULL;
    n_rows++;
  }
  return n_rows >= SMALLEST_SIDE ? g_steal_pointer (&cells) : NULL;
}

static void
grid_free (gpointer grid)
{
  g_array_unref (((Grid *) grid)->texts);
  g_free (grid);
}

static gboolean
find_grid_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Finder *self = data;
  g_autoptr (GArray) texts = node->type == MW_NODE_ELEMENT ? list_cells (node) : NULL;
  gboolean has_cells = texts != NULL;

  /* A web page is read as a program. */
  if (node->type != MW_NODE_ELEMENT || mw_node_has_tag (node, "script") ||
      mw_node_has_tag (node, "style"))
    return FALSE;
  texts = has_cells ? texts : list_rows (node);
  if (!has_cells && !is_grid (texts))
    return TRUE;
  for (guint i = 0; i < texts->len; i++) {
    MwSpan *text = &g_array_index (texts, MwSpan, i);

    text->line =
        text->length > 0 ? mw_span_count_lines (&self->counted, text->text) : self->counted.line;
  }
  g_ptr_array_add (self->grids,
                   g_memdup2 (&(Grid){ g_steal_pointer (&texts), has_cells }, sizeof (Grid)));
  return FALSE;
}

static GPtrArray *
find_grids (const MwReading *reading)
{
  const MwNode *root = mw_tree_get_syntax (reading->source.tree) == MW_SYNTAX_XML
                           ? mw_tree_get_root (reading->source.tree, NULL, NULL)
                           : NULL;
  Finder self = { g_ptr_array_new_with_free_func (grid_free) };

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

static gboolean
read_cells (MwReading *reading, const GArray *cells, GError **error)
{
  MwSheet *sheet = mw_meaning_new_sheet (reading);

  for (guint i = 0; i < cells->len && !sheet->too_large; i++) {
    if (mw_span_at (cells, i).text != NULL)
      mw_sheet_add_text (sheet, mw_span_at (cells, i));
    else
      mw_sheet_end_row (sheet, mw_span_at (cells, i).line);
  }
  return mw_meaning_take_sheet (reading, sheet, error);
}

gboolean
mw_xml_grid_read (MwReading *reading, GError **error)
{
  g_autoptr (GArray) rows = NULL;
  GPtrArray *grids;
  const Grid *grid;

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
  grid = grids->pdata[reading->chosen_level];
  /* Its size is likely to be stated elsewhere. */
  reading->is_in_program = TRUE;
  if (grid->has_cells)
    return read_cells (reading, grid->texts, error);
  rows = g_array_copy (grid->texts);
  return mw_text_rows_read (reading, rows, MW_ROWS_TYPED, (MwStatedSize){ 0 }, error);
}
