#include "formats/code/literal.h"

#include <glib/gi18n.h>

#include "formats/code/choosing.h"
#include "formats/code/header.h"
#include "formats/code/statements.h"
#include "formats/grid/folding.h"
#include "formats/grid/meaning.h"
#include "formats/grid/naming.h"
#include "formats/grid/overlays.h"
#include "formats/grid/text-rows.h"
#include "formats/lists/cells.h"
#include "formats/lists/finding.h"
#include "formats/text/quoting.h"

/* A grid of text should not be scanned to its end for an array. */
#define SEARCHED_BYTES (4 << 20)

typedef struct {
  GArray *levels;
  /* Those that the legend names as layers, and their names. */
  GArray *overlays;
  GPtrArray *overlay_names;
  /* Those that are large enough to be missed, and the line of the first. */
  int n_others;
  int other_line;
} Program;

static void
program_free (gpointer program)
{
  g_array_unref (((Program *) program)->levels);
  g_array_unref (((Program *) program)->overlays);
  g_ptr_array_unref (((Program *) program)->overlay_names);
  g_free (program);
}

static char *
dup_name (const MwArray *array)
{
  return g_utf8_make_valid (array->name.text, MIN (array->name.length, 80));
}

static void
take_overlays (Program *self, GArray *arrays, const MwLegend *legend)
{
  g_autoptr (GPtrArray) patterns = mw_overlays_list_patterns (legend, MW_LAYER_PREFIX);
  g_autoptr (GPtrArray) lists = mw_lists_list_patterns (legend);
  guint n_left = 0;

  for (guint i = 0; i < arrays->len; i++) {
    MwArray array = g_array_index (arrays, MwArray, i);
    g_autofree char *name = dup_name (&array);

    if (mw_lists_are_named (lists, array.name))
      continue;
    if (array.is_tiny || !mw_overlays_match (patterns, name)) {
      g_array_index (arrays, MwArray, n_left++) = array;
    } else {
      g_array_append_val (self->overlays, array);
      g_ptr_array_add (self->overlay_names, g_steal_pointer (&name));
    }
  }
  g_array_set_size (arrays, n_left);
}

static gboolean
find_levels (MwReading *reading, GError **error)
{
  g_autoptr (GArray) arrays =
      mw_arrays_find (reading->source.text, mw_header_measure_cells (reading->source.text));
  g_autoptr (MwLegend) walls = mw_naming_dup_walls (reading);
  Program *program;

  if (arrays == NULL)
    return mw_reading_fail (reading, 0, error, _ ("the arrays are nested too deeply to be a grid"));
  program = g_memdup2 (&(Program){ g_array_new (FALSE, FALSE, sizeof (MwArray)),
                                   g_array_new (FALSE, FALSE, sizeof (MwArray)),
                                   g_ptr_array_new_with_free_func (g_free) },
                       sizeof *program);
  take_overlays (program, arrays, reading->settings.legend);
  if (arrays->len == 0) {
    program_free (program);
    return mw_reading_check_size (reading, 0, 0, 0, error);
  }
  mw_arrays_choose_levels (arrays, walls);
  reading->source.contents = mw_contents_new (reading->format, program, program_free);
  for (guint i = 0; i < arrays->len; i++) {
    const MwArray *array = &g_array_index (arrays, MwArray, i);
    g_autofree char *name = dup_name (array);

    if (array->is_level) {
      g_array_append_val (program->levels, *array);
      mw_contents_add_level (reading->source.contents, name);
    } else if (mw_array_is_notable (array) && program->n_others++ == 0) {
      program->other_line = array->line;
    }
  }
  return mw_lists_gather_beside_grid (reading, error);
}

static gboolean
fail_at (MwReading *reading, MwToken token, GError **error)
{
  g_autofree char *text = mw_span_dup (token.text);
  g_autofree char *quoted = mw_text_quote (text);

  if (token.type == MW_TOKEN_NONE)
    return mw_reading_fail (reading, token.text.line, error,
                            _ ("the file ends before the array is closed"));
  return mw_reading_fail (reading, token.text.line, error,
                          _ ("%s does not belong in an array of rows"), quoted);
}

/* Rows under "#ifdef" and "#else" would all be read, as they are in no build. */
static gboolean
check_conditions (MwReading *reading, const MwArray *array, const MwScanner *after, GError **error)
{
  MwScanner before = array->start;

  /* Nothing but an include guard may stand before the rows of a macro. */
  if (before.last.type == MW_TOKEN_NONE && array->form == MW_ROWS_AS_STRINGS)
    mw_scanner_next (&before);
  return after->condition_line == before.condition_line ||
         mw_reading_fail (reading, after->condition_line, error,
                          _ ("which rows count depends on this line for the preprocessor"));
}

static gboolean
read_cells (MwReading *reading, const MwArray *array, GError **error)
{
  g_autoptr (MwSheet) sheet = mw_meaning_new_sheet (reading);
  MwScanner scanner = array->start;
  int n_rows = array->form == MW_ROWS_UNMARKED ? 1 : array->rows;
  int line = 0;

  while ((int) sheet->rows->len < n_rows && !sheet->too_large) {
    MwToken token = mw_scanner_next (&scanner);

    if (sheet->n_building > 0 && (token.type == MW_TOKEN_CLOSE ||
                                  (array->form == MW_ROWS_BY_LINE && token.text.line != line))) {
      mw_sheet_end_row (sheet, line);
      if (array->form == MW_ROWS_AS_STATEMENTS && (int) sheet->rows->len < n_rows)
        mw_statements_skip_to_row (&scanner, array->cols);
      if (!mw_progress_report (reading->progress, 0.5, error))
        return FALSE;
    }
    if (mw_token_is_value (token))
      mw_sheet_add_text (sheet, token.text);
    line = token.text.line;
  }
  if (array->form == MW_ROWS_UNMARKED)
    mw_folding_apply (reading, sheet, array->cols);
  if (array->form == MW_ROWS_BY_LINE)
    mw_reading_note (reading, _ ("each line of the array was taken for a row"));
  return check_conditions (reading, array, &scanner, error) &&
         mw_meaning_take_sheet (reading, g_steal_pointer (&sheet), error);
}

/* Scala and Kotlin drop what stands up to a bar on each line of such a string. */
static void
strip_margin (GArray *rows, MwSpan after)
{
  if (!mw_span_has_prefix (after, ".stripMargin") && !mw_span_has_prefix (after, ".trimMargin"))
    return;
  for (guint i = 0; i < rows->len; i++) {
    MwSpan *row = &g_array_index (rows, MwSpan, i);
    MwSpan text = mw_span_trim (*row);

    if (mw_span_has_prefix (text, "|"))
      *row = mw_span_skip (*row, (int) (text.text - row->text) + 1);
  }
}

/* Strings that are joined into one may have a mark between their rows, as in "###;" + "#.#". */
static void
strip_terminators (GArray *rows)
{
  MwSpan first = mw_span_at (rows, 0);
  char mark = first.length > 1 ? mw_span_end (first)[-1] : ' ';

  for (guint i = 0; i < rows->len; i++) {
    MwSpan row = mw_span_at (rows, i);
    const char *found = memchr (row.text, mark, row.length);

    if (strchr (";,|/", mark) == NULL ||
        (i + 1 < rows->len ? found != mw_span_end (row) - 1
                           : found != NULL || row.length == first.length))
      return;
  }
  for (guint i = 0; i + 1 < rows->len; i++)
    g_array_index (rows, MwSpan, i).length--;
}

static gboolean
read_strings (MwReading *reading, const MwArray *array, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  MwScanner scanner = array->start;

  while ((int) rows->len < (array->form == MW_ROWS_IN_UNBROKEN_STRING ? 1 : array->rows)) {
    MwToken token = mw_scanner_next (&scanner);
    g_autoptr (GArray) lines = token.type == MW_TOKEN_STRING ? mw_token_split_lines (token) : NULL;

    if (lines != NULL)
      g_array_append_vals (rows, lines->data, lines->len);
  }
  if (rows->len > 1)
    strip_terminators (rows);
  strip_margin (rows, (MwSpan){ scanner.at, (int) (scanner.end - scanner.at), 0 });
  return check_conditions (reading, array, &scanner, error) &&
         mw_text_rows_read (reading, rows,
                            array->form == MW_ROWS_IN_ONE_STRING ? MW_ROWS_TYPED : MW_ROWS_IN_CODE,
                            (MwStatedSize){ 0 }, error);
}

static gboolean
read_array (MwReading *reading, const MwArray *array, GError **error)
{
  if (array->is_broken)
    return fail_at (reading, array->fault, error);
  return array->form >= MW_ROWS_AS_STRINGS ? read_strings (reading, array, error)
                                           : read_cells (reading, array, error);
}

static gboolean
read_overlay (MwReading *overlay, guint index, GError **error)
{
  const Program *program = overlay->source.contents->data;

  return read_array (overlay, &g_array_index (program->overlays, MwArray, index), error);
}

MwSpan
mw_literal_locate_level (const MwReading *reading, guint index, MwSpan *name)
{
  const MwArray *array =
      &g_array_index (((Program *) reading->source.contents->data)->levels, MwArray, index);
  MwScanner scanner = array->start;
  MwToken first = mw_scanner_next (&scanner);

  *name = array->name;
  return mw_span_between (first.text.text - (first.type == MW_TOKEN_STRING), array->end);
}

gboolean
mw_literal_recognise (const MwReading *reading)
{
  g_autoptr (GArray) arrays =
      reading->source.text != NULL ? mw_arrays_find (reading->source.text, SEARCHED_BYTES) : NULL;

  return reading->source.text != NULL && (arrays == NULL || arrays->len > 0);
}

gboolean
mw_literal_read (MwReading *reading, GError **error)
{
  const Program *program;
  const MwArray *array;

  if ((reading->source.contents == NULL && !find_levels (reading, error)) ||
      !mw_reading_choose_level (reading, error))
    return FALSE;
  program = reading->source.contents->data;
  array = &g_array_index (program->levels, MwArray, reading->chosen_level);
  reading->is_in_program = !mw_source_has_extension (&reading->source, "json") &&
                           !mw_source_has_extension (&reading->source, "txt") && !array->is_alone;
  reading->is_in_statements = array->form == MW_ROWS_AS_STATEMENTS;
  if (program->n_others > 0)
    mw_reading_note (
        reading,
        ngettext ("the grid was taken from line %d, and %d other array set aside, on line %d",
                  "the grid was taken from line %d, and %d other arrays set aside, from line %d",
                  program->n_others),
        array->line, program->n_others, program->other_line);
  else if (!array->is_alone && program->levels->len == 1)
    mw_reading_note (reading, _ ("the grid was taken from line %d"), array->line);
  return read_array (reading, array, error) &&
         mw_overlays_read (reading, reading->chosen_level, program->overlay_names, read_overlay,
                           error);
}
