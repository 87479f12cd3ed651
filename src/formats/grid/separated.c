#include "formats/grid/separated.h"

#include <glib/gi18n.h>

#define SAMPLED_LINES 64

/* Takes the next cell off @rest, without its quotes. @rest's length is negative after the last. */
static inline MwSpan
take_cell (MwSpan *rest, char separator)
{
  MwSpan cell;
  gboolean quoted = FALSE;

  if (separator == ' ')
    *rest = mw_span_trim (*rest);
  cell = (MwSpan){ rest->text, 0, rest->line };
  for (; cell.length < rest->length && (quoted || cell.text[cell.length] != separator);
       cell.length++)
    quoted ^= cell.text[cell.length] == '"';
  rest->text += MIN (cell.length + 1, rest->length);
  rest->length -= cell.length + 1;
  if (cell.length == 1)
    return cell;
  cell = mw_span_trim (cell);
  if (cell.length >= 2 && strchr ("\"'", cell.text[0]) != NULL &&
      cell.text[cell.length - 1] == cell.text[0])
    cell = mw_span_trim ((MwSpan){ cell.text + 1, cell.length - 2, cell.line });
  return cell;
}

/* How many words the line has, if they are values such as "1.0" or "true" and not a drawing. */
static int
count_values (MwSpan line)
{
  gboolean has_value = FALSE;
  int count = 0;

  for (MwSpan rest = mw_span_trim (line); rest.length > 0 && count < SAMPLED_LINES * 4; count++) {
    MwSpan cell = take_cell (&rest, ' ');

    has_value |= (cell.length > 0 && g_ascii_isdigit (cell.text[0])) ||
                 mw_span_has_prefix (cell, "true") || mw_span_has_prefix (cell, "false");
  }
  return has_value ? count : 0;
}

static gboolean
is_empty_column (const MwSheet *sheet, int col)
{
  for (int row = 0; row < (int) sheet->rows->len; row++)
    if (mw_sheet_get (sheet, MW_CELL (row, col)) != MW_BLANK)
      return FALSE;
  return TRUE;
}

static gboolean
has_empty_cell (const MwSheet *sheet, MwRect area)
{
  for (int i = 0; i < area.rows; i++) {
    const MwSheetRow *row = mw_sheet_row (sheet, i);

    if (row->length > area.col &&
        memchr (row->cells + area.col, MW_BLANK, MIN (row->length - area.col, area.cols)) != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
drop_empty_columns (MwReading *reading, MwSheet *sheet)
{
  MwRect filled = mw_sheet_bounds (sheet);

  while (filled.cols > 1 && is_empty_column (sheet, filled.cols - 1))
    filled.cols--;
  for (; filled.cols > 1 && is_empty_column (sheet, filled.col); filled.cols--)
    filled.col++;
  if (filled.cols == sheet->cols)
    return;
  if (has_empty_cell (sheet, filled)) {
    /* Empty cells are floor here, so only the one that a trailing separator makes can go. */
    if (filled.col + filled.cols == sheet->cols)
      return;
    filled = (MwRect){ 0, 0, filled.rows, sheet->cols - 1 };
    mw_reading_note (reading,
                     _ ("the separator that ends every row was not counted as a column of floor"));
  } else if (filled.col > 0) {
    mw_reading_note (reading, _ ("empty columns before the grid were left out"));
  }
  mw_sheet_crop (sheet, filled);
}

/* Whether the cells from @cell onwards count up from 0 or 1, as a data frame's labels do. */
static gboolean
counts_up (const MwSheet *sheet, MwCell cell, MwDirection direction, int fewest)
{
  int first = g_str_equal (sheet->symbols[mw_sheet_get (sheet, cell)].text, "1");
  int count = 0;

  for (; mw_rect_contains (mw_sheet_bounds (sheet), cell);
       cell = mw_cell_step (cell, direction), count++) {
    g_autofree char *expected = g_strdup_printf ("%d", first + count);

    if (!g_str_equal (sheet->symbols[mw_sheet_get (sheet, cell)].text, expected))
      return FALSE;
  }
  return count >= fewest;
}

static void
drop_numbering (MwReading *reading, MwSheet *sheet)
{
  MwRect grid = mw_sheet_bounds (sheet);
  gboolean both = mw_sheet_get (sheet, MW_CELL (0, 0)) == MW_BLANK &&
                  counts_up (sheet, MW_CELL (0, 1), MW_RIGHT, 2) &&
                  counts_up (sheet, MW_CELL (1, 0), MW_DOWN, 2);
  /* Up to 3, the numbers could be floor, wall, start and end. */
  int above = both || (grid.rows > 1 && counts_up (sheet, MW_CELL (0, 0), MW_RIGHT, 5));
  int beside = both || (grid.cols > 1 && counts_up (sheet, MW_CELL (above, 0), MW_DOWN, 5));

  if (!above && !beside)
    return;
  mw_sheet_crop (sheet, (MwRect){ above, beside, grid.rows - above, grid.cols - beside });
  mw_reading_note (reading, _ ("the numbers of the rows or columns were left out"));
}

char
mw_separated_detect (const GArray *lines)
{
  int n_sampled = (int) MIN (lines->len, SAMPLED_LINES);
  int n_alike = 0;
  int usual;

  /* Commas come last, because they may be decimal commas between other separators. */
  for (const char *separator = "\t;,"; *separator != '\0'; separator++) {
    int n_using = 0;

    for (int i = 0; i < n_sampled; i++) {
      MwSpan line = mw_span_trim (g_array_index (lines, MwSpan, i));

      n_using += memchr (line.text, *separator, line.length) != NULL;
    }
    if (2 * n_using >= MAX (n_sampled, 1))
      return *separator;
  }
  usual = n_sampled > 0 ? count_values (g_array_index (lines, MwSpan, n_sampled / 2)) : 0;
  for (int i = 0; usual > 1 && i < n_sampled; i++)
    n_alike += count_values (g_array_index (lines, MwSpan, i)) == usual;
  return 3 * n_alike >= 2 * MAX (n_sampled, 1) ? ' ' : '\0';
}

void
mw_separated_split (MwReading *reading, const GArray *lines, char separator, MwSheet *sheet)
{
  int n_blank = 0;

  for (guint i = 0;
       i < lines->len && !sheet->too_large && mw_progress_report (reading->progress, 0.5, NULL);
       i++) {
    MwSpan rest = g_array_index (lines, MwSpan, i);

    /* A row of floor would have its separators, unless they are blanks and were stripped. */
    if (mw_span_is_blank (rest) && memchr (rest.text, '\t', rest.length) == NULL) {
      if (n_blank++ == 0)
        mw_reading_note (reading,
                         _ ("blank lines between the rows, the first on line %d, were left out"),
                         rest.line);
      continue;
    }
    while (rest.length >= 0 && !sheet->too_large)
      mw_sheet_add_text (sheet, take_cell (&rest, separator));
    mw_sheet_end_row (sheet, rest.line);
  }
  if (sheet->too_large || sheet->rows->len == 0)
    return;
  drop_empty_columns (reading, sheet);
  drop_numbering (reading, sheet);
  if (has_empty_cell (sheet, mw_sheet_bounds (sheet)) &&
      (sheet->by_ascii['0'] != 0 || sheet->by_ascii['.'] != 0))
    mw_reading_note (reading, _ ("empty cells were read as floor"));
}
