#include "formats/json/json.h"

#include <glib/gi18n.h>

#include "formats/grid/folding.h"
#include "formats/grid/meaning.h"
#include "formats/grid/naming.h"
#include "formats/grid/overlays.h"
#include "formats/grid/text-rows.h"
#include "formats/grid/value-counts.h"
#include "formats/json/cell-objects.h"
#include "formats/json/details.h"

/* Beside the largest, a grid is a level if it has that share of its cells, whatever its values. */
#define LIKE_SIZE 6
/* Below this, it may be a list of positions in the same digits. */
#define SMALLEST_SIDE 3

typedef struct {
  const MwNode *owner;
  const MwNode *rows;
  /* Of a flat array; else 0. */
  int width;
  gboolean is_width_inferred;
  gint64 area;
  gboolean is_likely;
  /* The array that it is an element of, or NULL. */
  const MwNode *list;
  gboolean is_level;
} Candidate;

typedef struct {
  MwTree *tree;
  /* Every Candidate and its path; and for each level, its place among them. */
  GArray *grids;
  GPtrArray *paths;
  GArray *levels;
  /* The Candidates that the legend names as layers, which are not among those; and their keys. */
  GArray *overlays;
  GPtrArray *overlay_names;
  /* For want of any other grid of some size. */
  gboolean infers_widths;
} Document;

static const char *const grid_keys[] = { "grid",   "maze",   "map",   "board", "level",
                                         "layout", "matrix", "walls", "cells", "tiles",
                                         "rows",   "data",   NULL };
static const char *const position_keys[] = { "treats", "pins",     "fixtures", "path",
                                             "route",  "solution", "tags",     NULL };

static void
document_free (gpointer data)
{
  Document *self = data;

  mw_tree_unref (self->tree);
  g_array_unref (self->grids);
  g_ptr_array_unref (self->paths);
  g_array_unref (self->levels);
  g_array_unref (self->overlays);
  g_ptr_array_unref (self->overlay_names);
  g_free (self);
}

static int
infer_width (const MwNode *cells)
{
  guint count = mw_node_length (cells);
  g_autofree guint8 *values = g_malloc (MIN (count, MW_LONGEST_RUN));

  for (guint i = 0; i < count; i++) {
    if (i == MW_LONGEST_RUN || mw_node_nth (cells, i)->type >= MW_NODE_STRING)
      return 0;
    values[i] = mw_value_counts_locate (mw_node_span (mw_node_nth (cells, i)));
  }
  return mw_folding_find_width (values, count, 0);
}

/* The cells of its first row, or 0 if it is no grid. */
static gint64
measure (const Document *self, Candidate *candidate)
{
  const MwNode *first = mw_node_nth (candidate->rows, 0);
  const MwNode *corner = mw_node_nth (mw_json_get_cells (first), 0);
  g_autofree char *value = mw_node_dup_value (mw_json_get_cell_value (corner));
  double width = mw_node_get_number (candidate->owner, "width",
                                     mw_node_get_number (candidate->owner, "cols", 0));
  guint length = mw_node_length (candidate->rows);

  if (mw_node_string (first) != NULL)
    return MAX ((gint64) strlen (mw_node_string (first)), 1);
  if (mw_node_number (first, -G_MAXDOUBLE) != -G_MAXDOUBLE && width >= 2 && 2 * width <= length &&
      length % (guint) width == 0)
    candidate->width = (int) width;
  if (self->infers_widths && candidate->width == 0) {
    candidate->width = infer_width (candidate->rows);
    candidate->is_width_inferred = candidate->width > 0;
  }
  /* A list of levels, each with a list of its enemies, is no grid. */
  if (mw_node_is (first, MW_NODE_OBJECT) &&
      (length < 3 ||
       mw_node_length (mw_json_get_cells (first)) !=
           mw_node_length (mw_json_get_cells (mw_node_nth (candidate->rows, length - 1)))))
    return 0;
  return candidate->width > 0                        ? 1
         : value != NULL || mw_json_is_room (corner) ? mw_node_length (mw_json_get_cells (first))
                                                     : 0;
}

/* Its elements are lists of rows, not rows of words. */
static gboolean
lists_grids (const MwNode *node)
{
  const char *row = mw_node_string (mw_node_nth (mw_node_nth (node, 0), 0));

  return row != NULL && strlen (row) >= 3 &&
         (strchr (row, '#') != NULL || (row[0] == row[1] && row[0] == row[2]));
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits the depth. */
static void
find_grids (Document *self, const MwNode *node, const MwNode *parent, const char *path)
{
  const MwNode *owner = mw_node_is (parent, MW_NODE_OBJECT) ? parent : NULL;
  const char *key = strrchr (path, '.') != NULL ? strrchr (path, '.') + 1 : path;
  g_autoptr (GHashTable) members = NULL;
  Candidate candidate = { owner, node, .is_likely = g_strv_contains (grid_keys, key),
                          owner == NULL ? parent : NULL };

  if (g_strv_contains (position_keys, key))
    return;
  candidate.area = lists_grids (node) ? 0 : measure (self, &candidate) * mw_node_length (node);
  if (candidate.area > 0) {
    g_array_append_val (self->grids, candidate);
    g_ptr_array_add (self->paths, g_utf8_make_valid (path, -1));
    return;
  }
  members = mw_node_is (node, MW_NODE_OBJECT) ? g_hash_table_new (g_str_hash, g_str_equal) : NULL;
  MW_NODE_FOREACH (member, members != NULL ? node : NULL)
    g_hash_table_insert (members, (gpointer) member->name, (gpointer) member);
  MW_NODE_FOREACH (member, members != NULL ? node : NULL) {
    g_autofree char *inner =
        g_strdup_printf ("%.200s%s%.200s", path, *path != '\0' ? "." : "", member->name);

    /* Of two members with one key, the later counts. */
    if (g_hash_table_lookup (members, member->name) == member)
      find_grids (self, member, node, inner);
  }
  for (guint i = 0; i < mw_node_length (node); i++) {
    g_autofree char *inner = mw_node_nth (node, i)->type < MW_NODE_ARRAY
                                 ? NULL
                                 : g_strdup_printf ("%s%s%u", path, *path != '\0' ? "." : "", i);

    if (inner != NULL)
      find_grids (self, mw_node_nth (node, i), node, inner);
  }
}
/* NOLINTEND(misc-no-recursion) */

static gboolean
count_values_cb (const MwNode *node, const MwNode *parent, gpointer counts)
{
  MwSpan text = mw_node_bare_span (node);

  if (node->type == MW_NODE_STRING)
    mw_value_counts_add_characters (counts, text);
  else if (node->type < MW_NODE_ARRAY)
    mw_value_counts_add (counts, text);
  return TRUE;
}

/* One of the same size in the same object is a layer of that level. */
static void
add_those_like (Candidate *grids, guint count, const Candidate *level)
{
  g_autoptr (GHashTable) lists = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) areas = g_hash_table_new (NULL, NULL);
  g_autofree MwValueCounts *usual = NULL;

  for (Candidate *grid = grids; grid < grids + count; grid++)
    if (grid->is_level && grid->owner != NULL)
      g_hash_table_insert (areas, (gpointer) grid->owner, &grid->area);
  for (Candidate *grid = grids; grid < grids + count; grid++) {
    const gint64 *area = g_hash_table_lookup (areas, grid->owner);
    MwValueCounts own = { 0 };

    if (!grid->is_level && (area == NULL || (*area != grid->area && !grid->is_likely))) {
      if (usual == NULL)
        mw_node_walk (level->rows, count_values_cb, usual = g_new0 (MwValueCounts, 1));
      mw_node_walk (grid->rows, count_values_cb, &own);
      grid->is_level = mw_node_length (grid->rows) >= SMALLEST_SIDE &&
                       grid->area >= SMALLEST_SIDE * (gint64) mw_node_length (grid->rows) &&
                       mw_value_counts_are_like (&own, usual);
    }
    if (grid->is_level && grid->list != NULL)
      g_hash_table_add (lists, (gpointer) grid->list);
  }
  for (Candidate *grid = grids; grid < grids + count; grid++)
    grid->is_level |= g_hash_table_contains (lists, grid->list);
}

/* Those under a usual key, else those of like size; and any in the same values or the same list.
 * Grids of one object under such keys are its layers, and the first stands for it. */
static void
list_levels (Document *self, MwContents *contents)
{
  Candidate *grids = (void *) self->grids->data;
  const Candidate *largest = grids;
  const MwNode *last_owner = NULL;

  for (guint i = 0; i < self->grids->len; i++)
    if (grids[i].is_likely != largest->is_likely ? grids[i].is_likely
                                                 : grids[i].area > largest->area)
      largest = &grids[i];
  for (guint i = 0; i < self->grids->len; i++) {
    grids[i].is_level = largest->is_likely ? grids[i].is_likely && grids[i].owner != last_owner
                                           : grids[i].area * LIKE_SIZE >= largest->area;
    last_owner = grids[i].is_level ? grids[i].owner : last_owner;
  }
  add_those_like (grids, self->grids->len, largest);
  for (guint i = 0; i < self->grids->len; i++) {
    const char *name = grids[i].is_likely ? mw_node_get_string (grids[i].owner, "name") : NULL;
    const char *path = self->paths->pdata[i];

    if (!grids[i].is_level)
      continue;
    g_array_append_val (self->levels, i);
    /* A bare index would be taken for the number of the level before. */
    mw_contents_add_level (contents, name != NULL ? name : g_ascii_isdigit (*path) ? NULL : path);
  }
}

/* The members of a list go by its key. */
static void
take_overlays (Document *self, const MwLegend *legend)
{
  g_autoptr (GPtrArray) patterns = mw_overlays_list_patterns (legend);

  for (guint i = 0; patterns->len > 0 && i < self->grids->len;) {
    const Candidate *grid = &g_array_index (self->grids, Candidate, i);
    const char *key = grid->list != NULL ? grid->list->name : grid->rows->name;

    if (key == NULL || !mw_overlays_match (patterns, key)) {
      i++;
      continue;
    }
    g_array_append_val (self->overlays, *grid);
    g_ptr_array_add (self->overlay_names, g_utf8_make_valid (key, -1));
    g_array_remove_index (self->grids, i);
    g_ptr_array_remove_index (self->paths, i);
  }
}

static void
list_contents (MwReading *reading)
{
  Document *self = g_memdup2 (
      &(Document){
          mw_tree_ref (reading->source.tree), g_array_new (FALSE, FALSE, sizeof (Candidate)),
          g_ptr_array_new_with_free_func (g_free), g_array_new (FALSE, FALSE, sizeof (guint)),
          g_array_new (FALSE, FALSE, sizeof (Candidate)), g_ptr_array_new_with_free_func (g_free) },
      sizeof *self);

  reading->source.contents = mw_contents_new (reading->format, self, document_free);
  find_grids (self, reading->root, NULL, "");
  self->infers_widths = TRUE;
  for (guint i = 0; i < self->grids->len; i++)
    self->infers_widths &= g_array_index (self->grids, Candidate, i).area < MW_SHORTEST_RUN;
  if (self->infers_widths) {
    g_array_set_size (self->grids, 0);
    g_ptr_array_set_size (self->paths, 0);
    find_grids (self, reading->root, NULL, "");
  }
  take_overlays (self, reading->settings.legend);
  if (self->grids->len > 0)
    list_levels (self, reading->source.contents);
}

typedef struct {
  const MwLegend *legend;
  const MwNode *grid;
  gboolean is_found;
} WallSearch;

static gboolean
find_wall_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  WallSearch *search = data;

  if (!search->is_found && node->type < MW_NODE_ARRAY)
    search->is_found =
        mw_naming_finds_wall (search->legend, mw_node_bare_span (node),
                              parent == search->grid && node->type == MW_NODE_STRING);
  return !search->is_found;
}

/* The only grid of the chosen one's object that has the walls which the options name; or -1. */
static int
find_named_layer (const MwReading *reading, const Document *self)
{
  const Candidate *grids = (void *) self->grids->data;
  const Candidate *level = &grids[reading->chosen_layer];
  g_autoptr (MwLegend) legend =
      self->grids->len > self->levels->len ? mw_naming_dup_walls (reading) : NULL;
  int found = -1;

  for (int i = 0; legend != NULL && i < (int) self->grids->len; i++) {
    WallSearch search = { legend, grids[i].rows };

    if (&grids[i] == level || (level->owner != NULL && grids[i].owner == level->owner &&
                               !grids[i].is_level && grids[i].area * LIKE_SIZE >= level->area))
      mw_node_walk (grids[i].rows, find_wall_cb, &search);
    if (search.is_found && found >= 0)
      return -1;
    found = search.is_found ? i : found;
  }
  return found;
}

static gboolean
choose_grid (MwReading *reading, const Document *self, GError **error)
{
  const Candidate *grids = (void *) self->grids->data;
  g_autofree char *names = mw_reading_list_names (self->paths);
  g_autofree char *cause = g_strdup_printf (_ ("the JSON holds several grids: %s"), names);
  int named;

  g_ptr_array_unref (reading->layers);
  reading->layers = g_ptr_array_ref (self->paths);
  if (reading->settings.layer != NULL)
    return mw_reading_find_layer (reading, error);
  if (!mw_reading_choose_level (reading, error))
    return FALSE;
  reading->chosen_layer = g_array_index (self->levels, guint, reading->chosen_level);
  named = find_named_layer (reading, self);
  reading->chosen_layer = named >= 0 ? (guint) named : reading->chosen_layer;
  for (guint i = reading->chosen_layer + 1;
       named < 0 && i < self->grids->len && grids[i].owner == grids[reading->chosen_layer].owner &&
       grids[reading->chosen_layer].is_likely;
       i++)
    if (grids[i].is_likely)
      return mw_reading_ask (reading, 0, cause, _ ("choose one with --layer"), error);
  if (self->grids->len > self->levels->len)
    mw_reading_note (reading, _ ("the grid was taken from “%s”"),
                     (char *) self->paths->pdata[reading->chosen_layer]);
  return TRUE;
}

static MwSpan
locate_node (const MwReading *reading, const MwNode *node)
{
  return (MwSpan){ node->text, 0, mw_tree_get_line (reading->source.tree, node) };
}

static gboolean
split_strings (MwReading *reading, const MwNode *rows, MwSheet *sheet, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  MwSpan place = locate_node (reading, rows);

  for (guint i = 0; i < mw_node_length (rows); i++) {
    int number = mw_span_count_lines (&place, mw_node_nth (rows, i)->text);
    const char *text = mw_node_string (mw_node_nth (rows, i));
    MwSpan line;

    if (text == NULL)
      return mw_reading_fail (reading, number, error, _ ("row %d is not like the first row"),
                              (int) i);
    line = sheet->text != NULL ? mw_node_bare_span (mw_node_nth (rows, i))
                               : (MwSpan){ text, (int) strlen (text), 0 };
    line.line = number;
    g_array_append_val (lines, line);
  }
  mw_text_rows_split (reading, lines, MW_ROWS_QUOTED, sheet);
  return TRUE;
}

static gboolean
split_cells (MwReading *reading, const Candidate *grid, MwSheet *sheet, GError **error)
{
  MwSpan place = locate_node (reading, grid->rows);

  for (guint row = 0; row < mw_node_length (grid->rows) / MAX (grid->width, 1) && !sheet->too_large;
       row++) {
    const MwNode *cells =
        grid->width > 0 ? grid->rows : mw_json_get_cells (mw_node_nth (grid->rows, row));
    int line =
        mw_span_count_lines (&place, mw_node_nth (grid->rows, row * MAX (grid->width, 1))->text);

    if (cells == NULL)
      return mw_reading_fail (reading, line, error, _ ("row %d is not like the first row"),
                              (int) row);
    for (guint col = 0; col < (grid->width > 0 ? (guint) grid->width : mw_node_length (cells));
         col++) {
      const MwNode *node = mw_json_get_cell_value (mw_node_nth (cells, row * grid->width + col));
      g_autofree char *value = mw_node_dup_value (node);

      if (value == NULL)
        return mw_reading_fail (reading, line, error,
                                _ ("row %d, column %d is not a number, string or boolean"),
                                (int) row, (int) col);
      mw_sheet_add_text (sheet, sheet->text != NULL ? mw_node_bare_span (node)
                                                    : (MwSpan){ value, (int) strlen (value), 0 });
    }
    mw_sheet_end_row (sheet, line);
  }
  return TRUE;
}

static gboolean
read_cells (MwReading *reading, const Candidate *grid, GError **error)
{
  /* With escapes, the cells are not spelled as they read, and so cannot be written into. */
  g_autoptr (MwSheet) sheet = memchr (grid->rows->text, '\\', grid->rows->length) == NULL
                                  ? mw_meaning_new_sheet (reading)
                                  : mw_sheet_new ();
  const MwNode *first = mw_node_nth (grid->rows, 0);

  sheet->stated_start = mw_json_get_marker (grid->owner, MW_START);
  sheet->stated_end = mw_json_get_marker (grid->owner, MW_END);
  return (mw_node_string (first) != NULL ? split_strings (reading, grid->rows, sheet, error)
                                         : split_cells (reading, grid, sheet, error)) &&
         mw_progress_report (reading->progress, 0.5, error) &&
         mw_meaning_take_sheet (reading, g_steal_pointer (&sheet), error);
}

static gboolean
read_grid (MwReading *reading, const Candidate *grid, GError **error)
{
  reading->grid = grid->rows;
  reading->owner = grid->owner;
  reading->holds = 0;
  if (grid->is_width_inferred)
    mw_folding_note (reading, grid->width);
  if (mw_json_is_room (mw_node_nth (mw_json_get_cells (mw_node_nth (grid->rows, 0)), 0)))
    return mw_json_read_rooms (reading, grid->rows, grid->owner, error);
  return read_cells (reading, grid, error) && mw_json_read_details (reading, grid->owner, error);
}

static gboolean
read_overlay (MwReading *overlay, guint index, GError **error)
{
  const Document *document = overlay->source.contents->data;
  const Candidate *grid = &g_array_index (document->overlays, Candidate, index);

  overlay->grid = grid->rows;
  return read_cells (overlay, grid, error);
}

/* A grid that --layer has chosen belongs to the level in its object. */
static guint
find_chosen_level (const MwReading *reading, const Document *self)
{
  guint found = reading->chosen_level;

  for (guint i = 0; reading->settings.layer != NULL && i < self->levels->len; i++) {
    const Candidate *level =
        &g_array_index (self->grids, Candidate, g_array_index (self->levels, guint, i));

    if (level->rows == reading->grid)
      return i;
    found = level->owner != NULL && level->owner == reading->owner ? i : found;
  }
  return found;
}

gboolean
mw_json_recognise (const MwReading *reading)
{
  MwSpan start = reading->source.text != NULL
                     ? mw_span_trim_lines (mw_span_of (reading->source.text))
                     : (MwSpan){ "", 0, 0 };

  /* After a comment, an object is left to the reader of source code. */
  return mw_tree_get_syntax (reading->source.tree) == MW_SYNTAX_JSON
             ? start.text[0] == '{' || start.text[0] == '[' ||
                   mw_source_has_extension (&reading->source, "json")
             : mw_source_has_extension (&reading->source, "json") &&
                   mw_span_has_prefix (start, "{");
}

gboolean
mw_json_read (MwReading *reading, GError **error)
{
  const Document *document;

  if (!mw_reading_parse (reading, error))
    return FALSE;
  if (reading->source.contents == NULL)
    list_contents (reading);
  document = reading->source.contents->data;
  if (document->grids->len == 0)
    return mw_reading_fail (reading, 0, error, _ ("the JSON holds no array of rows"));
  return choose_grid (reading, document, error) &&
         read_grid (reading, &g_array_index (document->grids, Candidate, reading->chosen_layer),
                    error) &&
         mw_overlays_read (reading, find_chosen_level (reading, document), document->overlay_names,
                           read_overlay, error);
}

MwSpan
mw_json_locate_level (const MwReading *reading, guint index, MwSpan *name)
{
  const Document *document = reading->source.contents->data;
  const Candidate *grid =
      &g_array_index (document->grids, Candidate, g_array_index (document->levels, guint, index));
  const char *start = mw_span_of (reading->source.text).text;

  *name = (MwSpan){ "", 0, 0 };
  if (grid->rows->name != NULL && *grid->rows->name != '\0') {
    const char *key = g_strrstr_len (start, grid->rows->text - start, grid->rows->name);

    *name = key != NULL ? (MwSpan){ key, (int) strlen (grid->rows->name), 0 } : *name;
  }
  return mw_node_span (grid->rows);
}
