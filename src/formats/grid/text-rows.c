#include "formats/grid/text-rows.h"

#include <glib/gi18n.h>

#include "formats/grid/folding.h"
#include "formats/grid/joined-rows.h"
#include "formats/grid/line-drawing.h"
#include "formats/grid/meaning.h"
#include "formats/grid/separated.h"
#include "formats/rooms/underscores.h"

/* In cells. Fewer could be doubled by chance. */
#define SMALLEST_DOUBLED 3

static int
count_indent (MwSpan line)
{
  int indent = 0;

  while (indent < line.length && g_ascii_isspace (line.text[indent]))
    indent++;
  return indent;
}

/* Leading spaces may be floor. They are indentation if nothing else is blank, or a wall follows. */
static void
strip_indentation (MwReading *reading, GArray *lines)
{
  gboolean has_spaces = FALSE;
  int indent = G_MAXINT;
  guint n_walled = 0;

  for (guint i = 0; i < lines->len; i++)
    if (!mw_span_is_blank (mw_span_at (lines, i)))
      indent = MIN (indent, count_indent (mw_span_at (lines, i)));
  if (indent == 0 || indent == G_MAXINT)
    return;
  for (guint i = 0; i < lines->len; i++) {
    MwSpan row = mw_span_trim_end (mw_span_skip (mw_span_at (lines, i), indent));
    MwKind kind = MW_FLOOR;

    has_spaces |= memchr (row.text, ' ', row.length) != NULL;
    n_walled += row.length > 0 &&
                (!mw_meaning_of_character (g_utf8_get_char (row.text), &kind) || kind == MW_WALL);
  }
  if (has_spaces && n_walled + 2 < lines->len)
    return;
  if (n_walled < (lines->len + 1) / 2 && lines->len < 3)
    return;
  for (guint i = 0; i < lines->len; i++)
    g_array_index (lines, MwSpan, i) = mw_span_skip (mw_span_at (lines, i), indent);
  mw_reading_note (reading, _ ("the spaces before every row were taken for indentation"));
}

static gboolean
every_second_column_is_blank (const GArray *lines)
{
  gboolean has_second = FALSE;

  for (guint i = 0; i < lines->len; i++) {
    MwSpan row = mw_span_trim_end (mw_span_at (lines, i));
    int col = 0;

    for (const char *at = row.text; at < row.text + row.length; at = g_utf8_next_char (at))
      if (col++ % 2 == 1 && *at != ' ')
        return FALSE;
    has_second |= col > 1;
  }
  return has_second;
}

/* Spaces at the end of a row are floor only as far as some row has a symbol. */
static gboolean
has_inner_blank (const MwSheet *sheet)
{
  for (int i = 0; i < (int) sheet->rows->len; i++)
    if (memchr (mw_sheet_row (sheet, i)->cells, MW_BLANK, mw_sheet_row (sheet, i)->length) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
check_one_grid (MwReading *reading, const MwSheet *sheet, GError **error)
{
  gboolean has_dots = sheet->by_ascii['.'] != 0;

  /* Where floor is visible, an empty line is not a row whose spaces were stripped. */
  for (int i = 0; has_dots && i < (int) sheet->rows->len; i++)
    if (mw_sheet_row (sheet, i)->length == 0)
      return has_inner_blank (sheet) ||
             mw_reading_fail (reading, mw_sheet_row (sheet, i)->line, error,
                              _ ("an empty line cuts a row off from the grid"));
  return TRUE;
}

/* The one character that a cell two wide stands for, or an empty span: "##", "[]", "S " or " S". */
static MwSpan
take_doubled (MwSpan *row)
{
  MwSpan first = { row->text, MIN (g_utf8_skip[(guchar) row->text[0]], row->length), row->line };
  MwSpan second = mw_span_skip (*row, first.length);
  char next = second.length > 0 ? second.text[0] : ' ';

  second.length = MIN (g_utf8_skip[(guchar) next], second.length);
  *row = mw_span_skip (*row, first.length + second.length);
  if (first.text[0] == ' ' && g_ascii_isalpha (next))
    return second;
  if ((first.length == second.length && memcmp (first.text, second.text, first.length) == 0 &&
       !g_ascii_isdigit (next)) ||
      (next == ' ' && g_ascii_isalpha (first.text[0])) || (first.text[0] == '[' && next == ']'))
    return first;
  return (MwSpan){ row->text, 0, 0 };
}

/* If the rows come in pairs too, it is a maze with wide corridors. If a letter stands both alone
 * and in pairs, it is a wall of varying thickness. */
static gboolean
is_doubled (const GArray *lines)
{
  gboolean rows_are_paired = TRUE;
  gboolean is_seen[2][G_MAXUINT8 + 1] = { 0 };
  int n_twins = 0;
  int widest = 0;

  for (guint i = 0; i < lines->len; i++) {
    MwSpan row = mw_span_trim_end (mw_span_at (lines, i));
    MwSpan twin = mw_span_trim_end (mw_span_at (lines, i - i % 2));
    int count = 0;

    rows_are_paired &= row.length == twin.length && memcmp (row.text, twin.text, row.length) == 0;
    for (; row.length > 0; count++) {
      gboolean is_twin = row.length > 1 && row.text[0] != ' ' && row.text[1] != ' ';
      MwSpan cell = take_doubled (&row);

      if (cell.length == 0 || is_seen[!is_twin][(guchar) cell.text[0]])
        return FALSE;
      is_seen[is_twin][(guchar) cell.text[0]] = TRUE;
      n_twins += is_twin;
    }
    widest = MAX (widest, count);
  }
  return !rows_are_paired && MIN (widest, (int) lines->len) >= SMALLEST_DOUBLED && n_twins > widest;
}

static void
split_doubled (MwReading *reading, const GArray *lines, MwSheet *sheet)
{
  sheet->width = sheet->pitch = 2;
  mw_sheet_define (sheet, "|", MW_WALL);
  mw_sheet_define (sheet, "[", MW_WALL);
  for (guint i = 0; i < lines->len && !sheet->too_large; i++) {
    for (MwSpan row = mw_span_trim_end (mw_span_at (lines, i)); row.length > 0;) {
      const char *start = row.text;

      mw_sheet_add_text (sheet, take_doubled (&row));
      mw_sheet_move_last_origin (sheet, mw_span_between (start, row.text));
    }
    mw_sheet_end_row (sheet, mw_span_at (lines, i).line);
  }
  mw_reading_note (reading,
                   _ ("each cell is printed two characters wide, so the rows were halved"));
}

void
mw_text_rows_split (MwReading *reading, GArray *lines, MwRowsOrigin origin, MwSheet *sheet)
{
  int step;

  if (origin == MW_ROWS_TYPED)
    strip_indentation (reading, lines);
  step = every_second_column_is_blank (lines) ? 2 : 1;
  sheet->may_be_ragged = TRUE;
  sheet->has_escapes = origin == MW_ROWS_IN_CODE;
  if (step == 1 && !reading->options.is_fragment && is_doubled (lines)) {
    split_doubled (reading, lines, sheet);
    return;
  }
  for (guint i = 0;
       i < lines->len && !sheet->too_large && mw_progress_report (reading->progress, 0.5, NULL);
       i++)
    mw_sheet_add_characters (sheet,
                             origin == MW_ROWS_TYPED ? mw_span_trim_end (mw_span_at (lines, i))
                                                     : mw_span_at (lines, i),
                             step);
  if (step == 2 && !has_inner_blank (sheet))
    sheet->may_be_ragged = FALSE;
}

static gboolean
read_drawing (MwReading *reading, const GArray *lines, GError **error)
{
  g_autoptr (MwSheet) sheet = mw_sheet_new ();

  if (mw_underscores_detect (lines))
    return mw_underscores_read (reading, lines, error);
  return mw_line_drawing_split (reading, lines, sheet, error) &&
         mw_meaning_build_level (reading, sheet, error);
}

static gboolean
is_named (const MwReadOptions *options, char character)
{
  const char value[] = { character, '\0' };

  return character != ' ' &&
         (mw_legend_find (options->legend, value, NULL) ||
          (options->wall_values != NULL &&
           g_strv_contains ((const char *const *) options->wall_values, value)));
}

gboolean
mw_text_rows_read (MwReading *reading, GArray *lines, MwRowsOrigin origin, MwStatedSize size,
                   GError **error)
{
  g_autoptr (MwSheet) sheet = mw_meaning_new_sheet (reading);
  g_autoptr (GArray) parted = lines->len == 1 ? mw_joined_rows_split (mw_span_at (lines, 0)) : NULL;
  char separator;

  if (parted != NULL) {
    lines = parted;
    origin = MAX (origin, MW_ROWS_QUOTED);
  }
  separator = mw_separated_detect (lines);
  if (!mw_line_drawing_is_ruled_out (&reading->settings) &&
      (mw_underscores_detect (lines) || mw_line_drawing_detect (lines))) {
    if (size.line != 0)
      mw_reading_note (reading, _ ("line %d was taken for the size of the grid"), size.line);
    return read_drawing (reading, lines, error);
  }
  if (mw_folding_try_column (reading, lines, sheet))
    return mw_meaning_take_sheet (reading, g_steal_pointer (&sheet), error);
  if (separator == '\0' || is_named (&reading->settings, separator) ||
      (separator == ' ' && every_second_column_is_blank (lines)))
    mw_text_rows_split (reading, lines, origin, sheet);
  else
    mw_separated_split (reading, lines, separator, sheet);
  mw_folding_try (reading, sheet);
  return mw_progress_report (reading->progress, 0.5, error) &&
         check_one_grid (reading, sheet, error) &&
         (sheet->too_large || mw_margins_check_size (reading, size, sheet, error)) &&
         mw_meaning_take_sheet (reading, g_steal_pointer (&sheet), error);
}
