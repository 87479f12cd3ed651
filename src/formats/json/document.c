#include "formats/json/document.h"

#include "formats/grid/folding.h"
#include "formats/grid/naming.h"
#include "formats/grid/overlays.h"
#include "formats/grid/value-counts.h"
#include "formats/json/cell-objects.h"
#include "formats/lists/finding.h"

/* Beside the largest, a grid is a level if it has that share of its cells, whatever its values. */
#define LIKE_SIZE 6
/* Below this, it may be a list of positions in the same digits. */
#define SMALLEST_SIDE 3

static const char *const grid_keys[] = { "grid",   "maze",   "map",   "board", "level",
                                         "layout", "matrix", "walls", "cells", "tiles",
                                         "rows",   "data",   NULL };
static const char *const position_keys[] = { "treats", "pins",     "fixtures", "path",
                                             "route",  "solution", "tags",     NULL };

static void
document_free (gpointer data)
{
  MwJsonDocument *self = data;

  mw_tree_unref (self->tree);
  g_array_unref (self->grids);
  g_ptr_array_unref (self->paths);
  g_array_unref (self->levels);
  g_array_unref (self->overlays);
  g_ptr_array_unref (self->list_patterns);
  g_ptr_array_unref (self->overlay_names);
  g_ptr_array_unref (self->patterns);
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

/* NULL unless the legend names it as a layer. The members of a list go by its key. */
static const char *
get_overlay_name (const MwJsonDocument *self, const MwJsonGrid *grid)
{
  const char *key = grid->list != NULL ? grid->list->name : grid->rows->name;

  return key != NULL && mw_overlays_match (self->patterns, key) ? key : NULL;
}

char *
mw_json_grid_dup_value (const MwJsonGrid *self, const MwNode *cell)
{
  return self->is_overlay && mw_node_is (cell, MW_NODE_NULL) ? g_strdup ("null")
                                                             : mw_node_dup_value (cell);
}

/* The cells of its first row, or 0 if it is no grid. */
static gint64
measure (const MwJsonDocument *self, MwJsonGrid *candidate)
{
  const MwNode *first = mw_node_nth (candidate->rows, 0);
  const MwNode *corner = mw_node_nth (mw_json_get_cells (first), 0);
  g_autofree char *value = mw_json_grid_dup_value (candidate, mw_json_get_cell_value (corner));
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
find_grids (MwJsonDocument *self, const MwNode *node, const MwNode *parent, const char *path)
{
  const MwNode *owner = mw_node_is (parent, MW_NODE_OBJECT) ? parent : NULL;
  const char *key = strrchr (path, '.') != NULL ? strrchr (path, '.') + 1 : path;
  g_autoptr (GHashTable) members = NULL;
  MwJsonGrid candidate = { owner, node, .is_likely = g_strv_contains (grid_keys, key),
                           owner == NULL ? parent : NULL };

  if (g_strv_contains (position_keys, key) ||
      mw_lists_are_named (self->list_patterns, (MwSpan){ key, (int) strlen (key), 0 }))
    return;
  candidate.is_overlay = get_overlay_name (self, &candidate) != NULL;
  candidate.area = lists_grids (node) ? 0 : measure (self, &candidate) * mw_node_length (node);
  if (candidate.area > 0 && candidate.is_overlay) {
    g_array_append_val (self->overlays, candidate);
    g_ptr_array_add (self->overlay_names,
                     g_utf8_make_valid (get_overlay_name (self, &candidate), -1));
    return;
  }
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
add_those_like (MwJsonGrid *grids, guint count, const MwJsonGrid *level)
{
  g_autoptr (GHashTable) lists = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) areas = g_hash_table_new (NULL, NULL);
  g_autofree MwValueCounts *usual = NULL;

  for (MwJsonGrid *grid = grids; grid < grids + count; grid++)
    if (grid->is_level && grid->owner != NULL)
      g_hash_table_insert (areas, (gpointer) grid->owner, &grid->area);
  for (MwJsonGrid *grid = grids; grid < grids + count; grid++) {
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
  for (MwJsonGrid *grid = grids; grid < grids + count; grid++)
    grid->is_level |= g_hash_table_contains (lists, grid->list);
}

/* Those under a usual key, else those of like size; and any in the same values or the same list.
 * Grids of one object under such keys are its layers, and the first stands for it. */
static void
list_levels (MwJsonDocument *self, MwContents *contents)
{
  MwJsonGrid *grids = (void *) self->grids->data;
  const MwJsonGrid *largest = grids;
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

void
mw_json_document_list_contents (MwReading *reading)
{
  MwJsonDocument *self = g_memdup2 (
      &(MwJsonDocument){
          mw_tree_ref (reading->source.tree), g_array_new (FALSE, FALSE, sizeof (MwJsonGrid)),
          g_ptr_array_new_with_free_func (g_free), g_array_new (FALSE, FALSE, sizeof (guint)),
          g_array_new (FALSE, FALSE, sizeof (MwJsonGrid)), g_ptr_array_new_with_free_func (g_free),
          mw_overlays_list_patterns (reading->settings.legend, MW_LAYER_PREFIX),
          mw_lists_list_patterns (reading->settings.legend) },
      sizeof *self);

  reading->source.contents = mw_contents_new (reading->format, self, document_free);
  find_grids (self, reading->root, NULL, "");
  self->infers_widths = TRUE;
  for (guint i = 0; i < self->grids->len; i++)
    self->infers_widths &= g_array_index (self->grids, MwJsonGrid, i).area < MW_SHORTEST_RUN;
  if (self->infers_widths) {
    g_array_set_size (self->grids, 0);
    g_ptr_array_set_size (self->paths, 0);
    g_array_set_size (self->overlays, 0);
    g_ptr_array_set_size (self->overlay_names, 0);
    find_grids (self, reading->root, NULL, "");
  }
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

int
mw_json_document_find_walls (const MwJsonDocument *self, const MwReading *reading)
{
  const MwJsonGrid *grids = (void *) self->grids->data;
  const MwJsonGrid *level = &grids[reading->chosen_layer];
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
