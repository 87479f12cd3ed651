#include "formats/json/json.h"

#include <glib/gi18n.h>

#include "formats/grid/folding.h"
#include "formats/grid/meaning.h"
#include "formats/grid/overlays.h"
#include "formats/grid/text-rows.h"
#include "formats/json/cell-objects.h"
#include "formats/json/details.h"
#include "formats/json/document.h"
#include "formats/lists/cells.h"
#include "formats/lists/finding.h"

static gboolean
choose_grid (MwReading *reading, const MwJsonDocument *self, GError **error)
{
  const MwJsonGrid *grids = (void *) self->grids->data;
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
  named = mw_json_document_find_walls (self, reading);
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
split_cells (MwReading *reading, const MwJsonGrid *grid, MwSheet *sheet, GError **error)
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
      g_autofree char *value = mw_json_grid_dup_value (grid, node);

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
read_cells (MwReading *reading, const MwJsonGrid *grid, GError **error)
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

/* They would be read and written twice. */
static gboolean
check_own_keys (MwReading *reading, const MwNode *owner, GError **error)
{
  const MwJsonDocument *document = reading->source.contents->data;
  const MwNode *own[] = { mw_json_get_marker_node (owner, MW_START),
                          mw_json_get_marker_node (owner, MW_END), mw_node_get (owner, "treats"),
                          mw_node_get (owner, "pins") };

  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    if (own[i] != NULL &&
        mw_lists_are_named (document->list_patterns,
                            (MwSpan){ own[i]->name, (int) strlen (own[i]->name), 0 }))
      return mw_reading_fail (
          reading, locate_node (reading, own[i]).line, error,
          _ ("“%s” beside a grid is always read, so leave it out of the legend"), own[i]->name);
  return TRUE;
}

static gboolean
read_grid (MwReading *reading, const MwJsonGrid *grid, GError **error)
{
  reading->grid = grid->rows;
  reading->owner = grid->owner;
  reading->holds = 0;
  if (!check_own_keys (reading, grid->owner, error))
    return FALSE;
  if (grid->is_width_inferred)
    mw_folding_note (reading, grid->width);
  if (mw_json_is_room (mw_node_nth (mw_json_get_cells (mw_node_nth (grid->rows, 0)), 0)))
    return mw_json_read_rooms (reading, grid->rows, grid->owner, error);
  return read_cells (reading, grid, error) && mw_json_read_details (reading, grid->owner, error);
}

static gboolean
read_overlay (MwReading *overlay, guint index, GError **error)
{
  const MwJsonDocument *document = overlay->source.contents->data;
  const MwJsonGrid *grid = &g_array_index (document->overlays, MwJsonGrid, index);

  overlay->grid = grid->rows;
  return read_cells (overlay, grid, error);
}

/* A grid that --layer has chosen belongs to the level in its object. */
static guint
find_chosen_level (const MwReading *reading, const MwJsonDocument *self)
{
  guint found = reading->chosen_level;

  for (guint i = 0; reading->settings.layer != NULL && i < self->levels->len; i++) {
    const MwJsonGrid *level =
        &g_array_index (self->grids, MwJsonGrid, g_array_index (self->levels, guint, i));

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
  const MwJsonDocument *document;

  if (!mw_reading_parse (reading, error))
    return FALSE;
  if (reading->source.contents == NULL) {
    mw_json_document_list_contents (reading);
    if (!mw_lists_gather_beside_grid (reading, error))
      return FALSE;
  }
  document = reading->source.contents->data;
  if (document->grids->len == 0)
    return mw_reading_fail (reading, 0, error, _ ("the JSON holds no array of rows"));
  return choose_grid (reading, document, error) &&
         read_grid (reading, &g_array_index (document->grids, MwJsonGrid, reading->chosen_layer),
                    error) &&
         mw_overlays_read (reading, find_chosen_level (reading, document), document->overlay_names,
                           read_overlay, error);
}

MwSpan
mw_json_locate_level (const MwReading *reading, guint index, MwSpan *name)
{
  const MwJsonDocument *document = reading->source.contents->data;
  const MwJsonGrid *grid =
      &g_array_index (document->grids, MwJsonGrid, g_array_index (document->levels, guint, index));
  const char *start = mw_span_of (reading->source.text).text;

  *name = (MwSpan){ "", 0, 0 };
  if (grid->rows->name != NULL && *grid->rows->name != '\0') {
    const char *key = g_strrstr_len (start, grid->rows->text - start, grid->rows->name);

    *name = key != NULL ? (MwSpan){ key, (int) strlen (grid->rows->name), 0 } : *name;
  }
  return mw_node_span (grid->rows);
}
