#include "formats/grid/separated.h"

#include <glib/gi18n.h>

#define SAMPLED_LINES 64
#define FEWEST_CODES 5
#define LONGEST_CODE 2
#define LONGEST_VALUE 40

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

/* How many words the line has, if they are values such as "1.0", "true" or "WL" and not a drawing.
 */
static int
count_values (MwSpan line)
{
  gboolean has_value = FALSE;
  int n_codes = 0;
  int count = 0;

  for (MwSpan rest = mw_span_trim (line); rest.length > 0 && count < SAMPLED_LINES * 4; count++) {
    MwSpan cell = take_cell (&rest, ' ');

    if (cell.length > LONGEST_VALUE)
      return 0;
    has_value |= (cell.length > 0 && g_ascii_isdigit (cell.text[0])) ||
                 mw_span_has_prefix (cell, "true") || mw_span_has_prefix (cell, "false");
    n_codes += cell.length == 2 && g_ascii_isupper (cell.text[0]) && g_ascii_isalnum (cell.text[1]);
  }
  return has_value || (n_codes == count && count >= FEWEST_CODES) ? count : 0;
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

/* Where a bar is a wall, it begins the row or has longer stretches beside it. */
static gboolean
is_parted_by_bars (MwSpan line)
{
  int count = 0;

  for (MwSpan rest = line; rest.length > 0 && count < SAMPLED_LINES; count++) {
    MwSpan cell = mw_span_trim (take_cell (&rest, '|'));

    if (cell.length == 0 || cell.length > LONGEST_CODE)
      return FALSE;
  }
  return count >= FEWEST_CODES;
}

/* How many words the line has, if all are short codes such as "p" and "tr". */
static int
count_codes (MwSpan line)
{
  int count = 0;

  for (MwSpan rest = mw_span_trim (line); rest.length > 0 && count < SAMPLED_LINES * 4; count++) {
    MwSpan cell = take_cell (&rest, ' ');

    for (int i = 0; i < cell.length; i++)
      if (i > LONGEST_CODE || !g_ascii_isalnum (cell.text[i]))
        return 0;
  }
  return count;
}

/* In a drawing of letters and spaces, the rows would not have as many words each. */
static gboolean
has_columns_of_codes (const GArray *lines, int n_sampled)
{
  int usual = n_sampled >= FEWEST_CODES ? count_codes (mw_span_at (lines, n_sampled / 2)) : 0;
  int n_odd = 0;

  for (int i = 0; usual >= FEWEST_CODES && i < n_sampled; i++)
    n_odd += count_codes (mw_span_at (lines, i)) != usual;
  return usual >= FEWEST_CODES && n_odd <= 1;
}

static gboolean
is_solid_edge (MwSpan edge, MwSpan row)
{
  edge = mw_span_trim (edge);
  return edge.length >= FEWEST_CODES && edge.length == mw_span_trim (row).length &&
         memchr (edge.text, ' ', edge.length) == NULL;
}

char
mw_separated_detect (const GArray *lines)
{
  int n_sampled = (int) MIN (lines->len, SAMPLED_LINES);
  int n_barred = 0;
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
  for (int i = 0; i < n_sampled; i++)
    n_barred += is_parted_by_bars (g_array_index (lines, MwSpan, i));
  if (n_barred > 1 && 4 * n_barred >= 3 * n_sampled)
    return '|';
  /* Below a solid border, spaces are floor. */
  if (n_sampled >= FEWEST_CODES &&
      is_solid_edge (mw_span_at (lines, 0), mw_span_at (lines, n_sampled / 2)))
    return '\0';
  usual = n_sampled > 0 ? count_values (g_array_index (lines, MwSpan, n_sampled / 2)) : 0;
  for (int i = 0; usual > 1 && i < n_sampled; i++)
    n_alike += count_values (g_array_index (lines, MwSpan, i)) == usual;
  return 3 * n_alike >= 2 * MAX (n_sampled, 1) || has_columns_of_codes (lines, n_sampled) ? ' '
                                                                                          : '\0';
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

static gboolean
is_value (MwSpan cell)
{
  return cell.length == 1 ||
         (cell.length > 1 && g_ascii_isdigit (cell.text[cell.text[0] == '-'])) ||
         mw_span_has_prefix (cell, "true") || mw_span_has_prefix (cell, "false");
}

int
mw_separated_count_values (MwSpan line)
{
  const char *separator = "\t;, ";
  int n_values = 0;
  int count = 0;

  while (*separator != ' ' && memchr (line.text, *separator, line.length) == NULL)
    separator++;
  for (MwSpan rest = *separator == ' ' ? mw_span_trim (line) : line; rest.length > 0; count++) {
    MwSpan cell = take_cell (&rest, *separator);

    n_values += *separator == ' ' ? is_value (cell) : cell.length > 0;
  }
  return count > 1 && (*separator == ' ' ? n_values == count : 2 * n_values > count) ? count : 0;
}

int
mw_separated_get_blank_percent (MwSpan line, char separator)
{
  int n_blank = 0;
  int n_pending = 0;
  int n_filled = 0;

  for (MwSpan rest = line; rest.length > 0;) {
    gboolean is_blank = mw_span_is_blank (separator != '\0' ? take_cell (&rest, separator)
                                                            : (MwSpan){ rest.text, 1, 0 });

    rest = separator != '\0' ? rest : mw_span_skip (rest, 1);
    n_blank += is_blank ? 0 : n_pending;
    n_pending = is_blank && n_filled > 0 ? n_pending + 1 : 0;
    n_filled += !is_blank;
  }
  return n_blank > 0 ? MAX (100 * n_blank / (n_blank + n_filled), 1) : 0;
}

MwSpan
mw_separated_slice (MwSpan line, char separator, int first, int count)
{
  MwSpan rest = line;

  for (int col = 0; col < first + count && rest.length >= 0; col++) {
    take_cell (&rest, separator);
    if (col < first)
      line.text = rest.text;
  }
  line.length = MAX ((int) (rest.text - line.text) - (rest.length >= 0), 0);
  return line;
}

static gboolean
has_empty_cell_in (MwSpan row, char separator)
{
  while (row.length > 0)
    if (mw_span_is_blank (take_cell (&row, separator)))
      return TRUE;
  return FALSE;
}

GArray *
mw_separated_find_columns (const MwSpan *rows, guint n_rows, char separator)
{
  g_autoptr (GArray) filled = g_array_new (FALSE, TRUE, sizeof (int));
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (MwRect));
  int fullest = 0;

  for (guint i = 0; i < n_rows && (i > 0 || has_empty_cell_in (rows[0], separator)); i++) {
    MwSpan rest = rows[i];

    for (guint col = 0; rest.length > 0 && col <= MW_MAX_SIDE; col++) {
      g_array_set_size (filled, MAX (filled->len, col + 2));
      g_array_index (filled, int, col) += !mw_span_is_blank (take_cell (&rest, separator));
    }
  }
  for (int col = 0, first = 0; col < (int) filled->len; col++) {
    const int *counts = (void *) filled->data;

    fullest = MAX (fullest, counts[col]);
    if (counts[col] > 0)
      continue;
    /* An empty column is floor, unless a wall or a full column stands on each side of each part. */
    if (col > first &&
        (col - first < 2 || fullest < 2 || 10 * MIN (counts[first], counts[col - 1]) < 7 * fullest))
      return g_array_set_size (parts, 0);
    if (col > first)
      g_array_append_vals (parts, &(MwRect){ 0, first, 1, col - first }, 1);
    first = col + 1;
    fullest = 0;
  }
  return parts;
}
