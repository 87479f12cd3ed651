#include "formats/grid/plain.h"

#include <glib/gi18n.h>

#include "formats/grid/line-drawing.h"
#include "formats/grid/margins.h"
#include "formats/grid/meaning.h"
#include "formats/grid/separated.h"

/* Room for a double-spaced grid and its surroundings. */
#define MAX_LINES (2 * MW_MAX_SIDE + 1000)

static MwSpan *
line_at (const GArray *lines, guint index)
{
  return &g_array_index (lines, MwSpan, index);
}

static void
undo_double_spacing (MwReading *reading, GArray *lines)
{
  if (lines->len < 5 || lines->len % 2 == 0)
    return;
  for (guint i = 1; i < lines->len; i += 2)
    if (line_at (lines, i)->length > 0)
      return;
  for (guint i = 0; i < lines->len; i += 2)
    *line_at (lines, i / 2) = *line_at (lines, i);
  g_array_set_size (lines, lines->len / 2 + 1);
  mw_reading_note (reading, _ ("the empty line after every row was left out"));
}

/* Rows copied out of source code: "#..#", */
static gboolean
unquote (MwSpan *line)
{
  MwSpan text = mw_span_trim (*line);

  while (text.length > 0 && strchr (",;+ ", text.text[text.length - 1]) != NULL)
    text.length--;
  if (text.length < 4 || strchr ("\"'", text.text[0]) == NULL ||
      memchr (text.text + 1, text.text[0], text.length - 1) != text.text + text.length - 1)
    return FALSE;
  *line = (MwSpan){ text.text + 1, text.length - 2, text.line };
  return TRUE;
}

static void
unquote_rows (GArray *lines)
{
  for (guint i = 0; i < lines->len; i++) {
    MwSpan trial = *line_at (lines, i);

    if (!unquote (&trial))
      return;
  }
  for (guint i = 0; i < lines->len; i++)
    unquote (line_at (lines, i));
}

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
    if (!mw_span_is_blank (*line_at (lines, i)))
      indent = MIN (indent, count_indent (*line_at (lines, i)));
  if (indent == 0 || indent == G_MAXINT)
    return;
  for (guint i = 0; i < lines->len; i++) {
    MwSpan row = mw_span_trim_end (mw_span_skip (*line_at (lines, i), indent));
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
    *line_at (lines, i) = mw_span_skip (*line_at (lines, i), indent);
  mw_reading_note (reading, _ ("the spaces before every row were taken for indentation"));
}

static gboolean
every_second_column_is_blank (const GArray *lines)
{
  gboolean has_second = FALSE;

  for (guint i = 0; i < lines->len; i++) {
    MwSpan row = mw_span_trim_end (*line_at (lines, i));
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
                              _ ("an empty line splits the grid in two; a file holds one level"));
  return TRUE;
}

void
mw_plain_split_characters (MwReading *reading, GArray *lines, MwSheet *sheet)
{
  int step;

  strip_indentation (reading, lines);
  step = every_second_column_is_blank (lines) ? 2 : 1;
  sheet->may_be_ragged = TRUE;
  for (guint i = 0; i < lines->len && mw_progress_report (reading->progress, 0.5, NULL); i++)
    mw_sheet_add_characters (sheet, mw_span_trim_end (*line_at (lines, i)), step);
  if (step == 2 && !has_inner_blank (sheet))
    sheet->may_be_ragged = FALSE;
}

gboolean
mw_plain_recognise (const MwReading *reading)
{
  return reading->source.text != NULL;
}

gboolean
mw_plain_read (MwReading *reading, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  g_autoptr (MwSheet) sheet = mw_sheet_new ();
  MwLines source = mw_lines_of (reading->source.text);
  MwStatedSize size;
  MwSpan line;
  char separator;

  while (mw_lines_next (&source, &line)) {
    if (lines->len == MAX_LINES)
      return mw_reading_check_size (reading, line.line, MAX_LINES, 1, error);
    g_array_append_val (lines, line);
  }
  size = mw_margins_strip (reading, lines);
  undo_double_spacing (reading, lines);
  unquote_rows (lines);
  if (mw_line_drawing_detect (reading, lines)) {
    if (size.line != 0)
      mw_reading_note (reading, _ ("line %d was taken for the size of the grid"), size.line);
    return mw_line_drawing_split (reading, lines, sheet, error) &&
           mw_meaning_build_level (reading, sheet, error);
  }
  separator = mw_separated_detect (lines);
  if (separator == '\0' || (separator == ' ' && every_second_column_is_blank (lines)))
    mw_plain_split_characters (reading, lines, sheet);
  else
    mw_separated_split (reading, lines, separator, sheet);
  return mw_progress_report (reading->progress, 0.5, error) &&
         check_one_grid (reading, sheet, error) &&
         (sheet->too_large || mw_margins_check_size (reading, size, sheet, error)) &&
         mw_meaning_build_level (reading, sheet, error);
}
