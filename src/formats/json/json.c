#include "formats/json/json.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"
#include "formats/grid/text-rows.h"
#include "formats/json/cell-objects.h"
#include "formats/json/details.h"
#include "formats/json/places.h"

/* Beside the largest, a grid is a level if it has that share of its cells. */
#define LIKE_SIZE 6

typedef struct {
  JsonNode *owner;
  JsonNode *rows;
  /* Of a flat array; else 0. */
  int width;
  gint64 area;
  gboolean is_likely;
} Candidate;

typedef struct {
  JsonNode *root;
  /* Every Candidate and its path; and for each level, its place among them. */
  GArray *grids;
  GPtrArray *paths;
  GArray *levels;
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

  json_node_unref (self->root);
  g_array_unref (self->grids);
  g_ptr_array_unref (self->paths);
  g_array_unref (self->levels);
  g_free (self);
}

/* The cells of its first row, or 0 if it is no grid. */
static gint64
measure (Candidate *candidate)
{
  JsonNode *first = mw_json_element (candidate->rows, 0);
  JsonNode *corner = mw_json_element (mw_json_get_cells (first), 0);
  g_autofree char *value = mw_json_to_text (mw_json_get_cell_value (corner));
  double width = mw_json_get_number (candidate->owner, "width",
                                     mw_json_get_number (candidate->owner, "cols", 0));
  guint length = mw_json_length (candidate->rows);

  if (mw_json_string (first) != NULL)
    return MAX ((gint64) strlen (mw_json_string (first)), 1);
  if (mw_json_number (first, -G_MAXDOUBLE) != -G_MAXDOUBLE && width >= 2 && 2 * width <= length &&
      length % (guint) width == 0)
    candidate->width = (int) width;
  /* A list of levels, each with a list of its enemies, is no grid. */
  if (mw_json_object (first) != NULL &&
      (length < 3 ||
       mw_json_length (mw_json_get_cells (first)) !=
           mw_json_length (mw_json_get_cells (mw_json_element (candidate->rows, length - 1)))))
    return 0;
  return candidate->width > 0                        ? 1
         : value != NULL || mw_json_is_room (corner) ? mw_json_length (mw_json_get_cells (first))
                                                     : 0;
}

/* Its elements are lists of rows, not rows of words. */
static gboolean
lists_grids (JsonNode *node)
{
  const char *row = mw_json_string (mw_json_element (mw_json_element (node, 0), 0));

  return row != NULL && strlen (row) >= 3 &&
         (strchr (row, '#') != NULL || (row[0] == row[1] && row[0] == row[2]));
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits the depth. */
static void
find_grids (Document *self, JsonNode *node, JsonNode *owner, const char *path)
{
  const char *key = strrchr (path, '.') != NULL ? strrchr (path, '.') + 1 : path;
  g_autoptr (GList) members =
      mw_json_object (node) != NULL ? json_object_get_members (mw_json_object (node)) : NULL;
  Candidate candidate = { owner, node, .is_likely = g_strv_contains (grid_keys, key) };

  if (g_strv_contains (position_keys, key))
    return;
  candidate.area = lists_grids (node) ? 0 : measure (&candidate) * mw_json_length (node);
  if (candidate.area > 0) {
    g_array_append_val (self->grids, candidate);
    g_ptr_array_add (self->paths, g_utf8_make_valid (path, -1));
    return;
  }
  for (GList *member = members; member != NULL; member = member->next) {
    g_autofree char *inner =
        g_strdup_printf ("%.200s%s%.200s", path, *path != '\0' ? "." : "", (char *) member->data);

    find_grids (self, mw_json_get (node, member->data), node, inner);
  }
  for (guint i = 0; i < mw_json_length (node); i++) {
    g_autofree char *inner = JSON_NODE_HOLDS_VALUE (mw_json_element (node, i))
                                 ? NULL
                                 : g_strdup_printf ("%s%s%u", path, *path != '\0' ? "." : "", i);

    if (inner != NULL)
      find_grids (self, mw_json_element (node, i), NULL, inner);
  }
}
/* NOLINTEND(misc-no-recursion) */

/* Those under a usual key, else those of like size. Grids of one object under such keys are its
 * layers, and the first stands for it. */
static void
list_levels (Document *self, MwContents *contents)
{
  const Candidate *grids = (void *) self->grids->data;
  gboolean has_likely = FALSE;
  gint64 largest = 0;

  for (guint i = 0; i < self->grids->len; i++) {
    has_likely |= grids[i].is_likely;
    largest = MAX (largest, grids[i].area);
  }
  for (guint i = 0; i < self->grids->len; i++) {
    const char *name = has_likely ? mw_json_get_string (grids[i].owner, "name") : NULL;
    const char *path = self->paths->pdata[i];

    if (has_likely ? !grids[i].is_likely ||
                         (self->levels->len > 0 &&
                          grids[g_array_index (self->levels, guint, self->levels->len - 1)].owner ==
                              grids[i].owner)
                   : grids[i].area * LIKE_SIZE < largest)
      continue;
    g_array_append_val (self->levels, i);
    /* A bare index would be taken for the number of the level before. */
    mw_contents_add_level (contents, name != NULL ? name : g_ascii_isdigit (*path) ? NULL : path);
  }
}

static gboolean
parse (MwReading *reading, GError **error)
{
  JsonNode *root = mw_json_parse (reading, reading->source.text, error);
  Document *self;

  if (root == NULL)
    return FALSE;
  self = g_memdup2 (&(Document){ root, g_array_new (FALSE, FALSE, sizeof (Candidate)),
                                 g_ptr_array_new_with_free_func (g_free),
                                 g_array_new (FALSE, FALSE, sizeof (guint)) },
                    sizeof *self);
  reading->source.contents = mw_contents_new (reading->format, self, document_free);
  find_grids (self, root, NULL, "");
  if (self->grids->len > 0)
    list_levels (self, reading->source.contents);
  return TRUE;
}

static gboolean
choose_grid (MwReading *reading, const Document *self, GError **error)
{
  const Candidate *grids = (void *) self->grids->data;
  g_autofree char *names = mw_reading_list_names (self->paths);
  g_autofree char *cause = g_strdup_printf (_ ("the JSON holds several grids: %s"), names);

  g_ptr_array_unref (reading->layers);
  reading->layers = g_ptr_array_ref (self->paths);
  if (reading->settings.layer != NULL)
    return mw_reading_find_layer (reading, error);
  if (!mw_reading_choose_level (reading, error))
    return FALSE;
  reading->chosen_layer = g_array_index (self->levels, guint, reading->chosen_level);
  for (guint i = reading->chosen_layer + 1;
       i < self->grids->len && grids[i].owner == grids[reading->chosen_layer].owner &&
       grids[reading->chosen_layer].is_likely;
       i++)
    if (grids[i].is_likely)
      return mw_reading_ask (reading, 0, cause, _ ("choose one with --layer"), error);
  if (self->grids->len > self->levels->len)
    mw_reading_note (reading, _ ("the grid was taken from “%s”"),
                     (char *) self->paths->pdata[reading->chosen_layer]);
  return TRUE;
}

static gboolean
split_strings (MwReading *reading, JsonNode *rows, GHashTable *places, MwSheet *sheet,
               GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MwSpan));

  for (guint i = 0; i < mw_json_length (rows); i++) {
    const char *text = mw_json_string (mw_json_element (rows, i));
    MwSpan line;

    if (text == NULL)
      return mw_reading_fail (reading, 0, error, _ ("row %d is not like the first row"), (int) i);
    line = places != NULL ? mw_json_get_bare_place (places, mw_json_element (rows, i))
                          : (MwSpan){ text, (int) strlen (text), 0 };
    g_array_append_val (lines, line);
  }
  mw_text_rows_split (reading, lines, MW_ROWS_QUOTED, sheet);
  return TRUE;
}

static gboolean
split_cells (MwReading *reading, const Candidate *grid, GHashTable *places, MwSheet *sheet,
             GError **error)
{
  for (guint row = 0; row < mw_json_length (grid->rows) / MAX (grid->width, 1) && !sheet->too_large;
       row++) {
    JsonNode *cells =
        grid->width > 0 ? grid->rows : mw_json_get_cells (mw_json_element (grid->rows, row));

    if (cells == NULL)
      return mw_reading_fail (reading, 0, error, _ ("row %d is not like the first row"), (int) row);
    for (guint col = 0; col < (grid->width > 0 ? (guint) grid->width : mw_json_length (cells));
         col++) {
      JsonNode *node = mw_json_get_cell_value (mw_json_element (cells, row * grid->width + col));
      g_autofree char *value = mw_json_to_text (node);

      if (value == NULL)
        return mw_reading_fail (reading, 0, error,
                                _ ("row %d, column %d is not a number, string or boolean"),
                                (int) row, (int) col);
      mw_sheet_add_text (sheet, places != NULL ? mw_json_get_bare_place (places, node)
                                               : (MwSpan){ value, (int) strlen (value), 0 });
    }
    mw_sheet_end_row (sheet, 0);
  }
  return TRUE;
}

/* NULL if the grid has escapes, since its cells are then not spelled as they read. */
static GHashTable *
keep_places (MwReading *reading, JsonNode *root, const Candidate *grid)
{
  MwJsonAnatomy *anatomy = mw_json_anatomy_keep (reading, root, grid->owner);
  MwSpan text = mw_json_get_place (anatomy->places, grid->rows);

  return text.text != NULL && memchr (text.text, '\\', text.length) == NULL ? anatomy->places
                                                                            : NULL;
}

static gboolean
read_grid (MwReading *reading, JsonNode *root, const Candidate *grid, GError **error)
{
  GHashTable *places = reading->options.keeps_sheet ? keep_places (reading, root, grid) : NULL;
  g_autoptr (MwSheet) sheet = places != NULL ? mw_meaning_new_sheet (reading) : mw_sheet_new ();
  JsonNode *first = mw_json_element (grid->rows, 0);

  if (mw_json_is_room (mw_json_element (mw_json_get_cells (first), 0)))
    return mw_json_read_rooms (reading, grid->rows, grid->owner, error);
  sheet->stated_start = mw_json_get_marker (grid->owner, MW_START);
  sheet->stated_end = mw_json_get_marker (grid->owner, MW_END);
  return (mw_json_string (first) != NULL ? split_strings (reading, grid->rows, places, sheet, error)
                                         : split_cells (reading, grid, places, sheet, error)) &&
         mw_progress_report (reading->progress, 0.5, error) &&
         mw_meaning_take_sheet (reading, g_steal_pointer (&sheet), error) &&
         mw_json_read_details (reading, grid->owner, error);
}

gboolean
mw_json_recognise (const MwReading *reading)
{
  /* After a comment, an object is left to the reader of source code. */
  return mw_json_begins_as (reading->source.text,
                            "\\s*\\{\\s*\\}|[\\[\\s]*\\{\\s*\"[^\"]*\"\\s*:") ||
         (mw_source_has_extension (&reading->source, "json") &&
          mw_json_begins_as (reading->source.text, "\\s*(//.*\\s*)*+\\{"));
}

gboolean
mw_json_read (MwReading *reading, GError **error)
{
  const Document *document;

  if (reading->source.contents == NULL && !parse (reading, error))
    return FALSE;
  document = reading->source.contents->data;
  if (document->grids->len == 0)
    return mw_reading_fail (reading, 0, error, _ ("the JSON holds no array of rows"));
  return choose_grid (reading, document, error) &&
         read_grid (reading, document->root,
                    &g_array_index (document->grids, Candidate, reading->chosen_layer), error);
}
