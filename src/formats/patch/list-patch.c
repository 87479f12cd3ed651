#include "formats/patch/list-patch.h"

#include <glib/gi18n.h>

#include "core/areas.h"
#include "formats/lists/rewriting.h"

/* So short a list may be in reading order by chance. */
#define MOST_GHOSTS 8

/* Which cells a list's entries have, and which they join to the next one across and down. */
typedef struct {
  MwGrid *cells;
  MwGrid *joints[2];
} Coverage;

static Coverage
coverage_new (MwRect bounds)
{
  return (Coverage){ mw_grid_new (bounds.rows, bounds.cols),
                     { mw_grid_new (bounds.rows, bounds.cols),
                       mw_grid_new (bounds.rows, bounds.cols) } };
}

static void
coverage_clear (Coverage *self)
{
  mw_grid_free (self->cells);
  mw_grid_free (self->joints[0]);
  mw_grid_free (self->joints[1]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Coverage, coverage_clear)

static void
cover (Coverage *self, MwRect area)
{
  mw_grid_fill (self->cells, area, TRUE);
  mw_grid_fill (self->joints[0], (MwRect){ area.row, area.col, area.rows, area.cols - 1 }, TRUE);
  mw_grid_fill (self->joints[1], (MwRect){ area.row, area.col, area.rows - 1, area.cols }, TRUE);
}

/* A cell that another list hides stays in this one for as long as it does not change. */
static MwGrid *
find_wanted (const MwList *list, const MwGrid *old, const MwSheet *sheet, const guint32 *values,
             const GPtrArray *texts)
{
  MwGrid *wanted = mw_grid_new (old->rows, old->cols);

  for (int i = 0; i < old->rows * old->cols; i++) {
    MwCell cell = mw_rect_get_cell (mw_grid_bounds (old), i);

    if (values[i] == mw_sheet_get (sheet, cell)
            ? mw_grid_get (old, cell)
            : g_str_equal (texts->pdata[values[i]], list->value))
      mw_grid_set (wanted, cell, TRUE);
  }
  return wanted;
}

/* Thin walls have to overlap where they meet. Two that lay side by side without doing so stay
 * apart. */
static void
add_strokes (GArray *areas, const MwGrid *wanted, const Coverage *old, Coverage *kept)
{
  for (int is_down = 0; is_down < 2; is_down++) {
    MwCell step = MW_CELL (is_down, !is_down);

    for (MwCell first = MW_NO_CELL; mw_grid_next (wanted, &first);) {
      MwCell last = first;

      for (MwCell next; next = mw_cell_add (last, step),
                        mw_grid_get (wanted, next) && !mw_grid_get (kept->joints[is_down], last) &&
                            (mw_grid_get (old->joints[is_down], last) ||
                             !mw_grid_get (old->cells, last) || !mw_grid_get (old->cells, next));)
        last = next;
      if (!mw_cell_equal (first, last)) {
        MwRect area = mw_rect_spanning (first, last);

        g_array_append_val (areas, area);
        cover (kept, area);
      }
    }
  }
}

static int
compare_areas (gconstpointer a, gconstpointer b)
{
  const MwRect *areas[] = { a, b };

  return mw_cell_compare (MW_CELL (areas[0]->row, areas[0]->col),
                          MW_CELL (areas[1]->row, areas[1]->col));
}

/* The MwRects of the entries that have to be added, in reading order. */
static GArray *
list_new_areas (const MwList *list, const MwListInsets *insets, const MwGrid *wanted,
                const Coverage *old, Coverage *kept)
{
  GArray *areas = g_array_new (FALSE, FALSE, sizeof (MwRect));
  g_autoptr (MwGrid) missing = mw_grid_copy (wanted);

  if (mw_list_has_thin_rectangles (list, insets))
    add_strokes (areas, wanted, old, kept);
  mw_grid_fill_mask (missing, kept->cells, FALSE);
  if (list->notation.order == MW_LIST_RECTANGLES) {
    g_autoptr (GArray) rects = mw_grid_cover (missing);

    g_array_append_vals (areas, rects->data, rects->len);
  } else {
    for (MwCell cell = MW_NO_CELL; mw_grid_next (missing, &cell);)
      g_array_append_vals (areas, &(MwRect){ cell.row, cell.col, 1, 1 }, 1);
  }
  g_array_sort (areas, compare_areas);
  return areas;
}

static gboolean
comes_before (const MwList *list, guint index, MwRect area)
{
  MwRect own = mw_list_get_area (list, index);

  return compare_areas (&own, &area) <= 0;
}

static void
insertion_clear (gpointer insertion)
{
  g_free (((MwListInsertion *) insertion)->text);
}

/* A list that is in reading order stays so. In any other, new entries take the places of those that
 * go, since a game may tell its ghosts by their places; and the rest come last. */
static GArray *
list_insertions (const MwList *list, const MwListInsets *insets, const gboolean *stays,
                 const GArray *areas)
{
  GArray *insertions = g_array_new (FALSE, FALSE, sizeof (MwListInsertion));
  guint count = list->entries->len;
  gboolean is_sorted = count > MOST_GHOSTS;
  guint place = 0;

  g_array_set_clear_func (insertions, insertion_clear);
  for (guint i = 1; i < count; i++)
    is_sorted &= comes_before (list, i - 1, mw_list_get_area (list, i));
  for (guint i = 0; i < areas->len; i++) {
    MwRect area = g_array_index (areas, MwRect, i);

    while (place < count && (is_sorted ? comes_before (list, place, area) : stays[place]))
      place++;
    g_array_append_vals (insertions,
                         &(MwListInsertion){ place, mw_list_spell (list, insets, area) }, 1);
    place += !is_sorted && place < count;
  }
  return insertions;
}

/* As in "int walls[120]". If the length has a name there, only the game's author can change it. */
static void
restate_length (MwPatch *patch, const MwList *list, guint count)
{
  g_autoptr (GRegex) length = g_regex_new ("^[^[]*?\\w\\s*\\[\\s*(\\w+)\\s*\\]|;\\s*(\\w+)\\s*\\]"
                                           "\\s*=|\\barray\\s*<.*,\\s*(\\w+)\\s*>\\s*\\w+\\s*=",
                                           G_REGEX_RAW, 0, NULL);
  guint factor = list->is_flat ? mw_list_order_count_numbers (list->notation.order) : 1;
  g_autofree char *old = g_strdup_printf ("%u", list->entries->len * factor);
  g_autofree char *new = g_strdup_printf ("%u", count * factor);
  g_autofree char *name = mw_span_dup (list->name);
  g_autofree char *stated = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  int from;

  if (count == list->entries->len || list->is_series ||
      !g_regex_match_full (length, list->declaration.text, list->declaration.length, 0, 0, &match,
                           NULL))
    return;
  stated = g_match_info_fetch (match, g_match_info_get_match_count (match) - 1);
  g_match_info_fetch_pos (match, g_match_info_get_match_count (match) - 1, &from, NULL);
  if (g_str_equal (stated, old))
    mw_splices_add (mw_tree_edit_open (patch->edit, NULL),
                    (MwSpan){ list->declaration.text + from, (int) strlen (old), 0 }, new);
  mw_patch_note (patch, _ ("the list “%s” now has %u entries; see to the code that counts on %u"),
                 name, count, list->entries->len);
}

typedef struct {
  const char *text;
  const MwNode *found;
} NodeSearch;

static gboolean
find_node_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  NodeSearch *search = data;

  search->found = node->text == search->text ? node : search->found;
  return node->text < search->text && search->text < node->text + node->length;
}

static gboolean
patch_list (MwPatch *patch, const MwList *list, const MwGrid *wanted, const Coverage *old,
            GError **error)
{
  MwRect bounds = mw_grid_bounds (wanted);
  MwListInsets insets = mw_list_measure_insets (list);
  g_auto (Coverage) kept = coverage_new (bounds);
  g_autofree gboolean *stays = g_new (gboolean, list->entries->len);
  g_autofree char *name = mw_span_dup (list->name);
  g_autoptr (GArray) areas = NULL;
  g_autoptr (GArray) insertions = NULL;
  g_autofree char *text = NULL;
  NodeSearch search = { list->text.text };
  guint count = 0;

  for (guint i = 0; i < list->entries->len; i++) {
    MwRect area = mw_rect_intersect (mw_list_get_area (list, i), bounds);

    stays[i] = mw_grid_count_in (wanted, area) == area.rows * area.cols;
    count += stays[i];
    if (stays[i])
      cover (&kept, area);
  }
  areas = list_new_areas (list, &insets, wanted, old, &kept);
  count += areas->len;
  if (list->is_single && count != 1)
    return mw_fail (error, MW_ERROR_INVALID, _ ("“%s” is one position, and cannot hold %u"), name,
                    count);
  if (list->entries->len == 0 && list->notation.order != MW_LIST_NUMBERED)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the list “%s” is empty, so nothing shows how to write an entry"), name);
  insertions = list_insertions (list, &insets, stays, areas);
  if (list->is_series)
    text = mw_list_rewrite_series (
        list, stays, insertions,
        mw_span_get_newline (list->entries->len > 1 ? list->text
                                                    : mw_span_of (patch->model->source.text)));
  else if (list->is_single && !list->is_flat)
    text = g_strdup (g_array_index (insertions, MwListInsertion, 0).text);
  else
    text = mw_list_rewrite (list, stays, insertions);
  if (text == NULL)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("in the list “%s”, a comma does not come straight after each entry"), name);
  if (patch->model->root != NULL)
    mw_node_walk (patch->model->root, find_node_cb, &search);
  mw_splices_add (mw_tree_edit_open (patch->edit, search.found), list->text, text);
  restate_length (patch, list, count);
  return TRUE;
}

gboolean
mw_list_patch (MwPatch *patch, const MwSheet *sheet, const guint32 *values, const GPtrArray *texts,
               GError **error)
{
  MwRect bounds = mw_sheet_bounds (sheet);

  for (guint n = 0; n < sheet->lists->len; n++) {
    const MwList *list = sheet->lists->pdata[n];
    g_auto (Coverage) old = coverage_new (bounds);
    g_autoptr (MwGrid) wanted = NULL;

    for (guint i = 0; i < list->entries->len; i++)
      cover (&old, mw_rect_intersect (mw_list_get_area (list, i), bounds));
    wanted = find_wanted (list, old.cells, sheet, values, texts);
    if (!mw_grid_equal (wanted, old.cells) && !patch_list (patch, list, wanted, &old, error))
      return FALSE;
  }
  return TRUE;
}
