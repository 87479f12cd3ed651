#include "formats/grid/number-lines.h"

#include "formats/grid/separated.h"
#include "formats/text/pair.h"

#define MOST_LINES 64
#define FEWEST_ROWS 5
#define LONGEST_LINE 48
#define SEPARATORS " \t,;"

static int
count_cells (MwSpan row)
{
  int n_values = mw_separated_count_values (row);

  return n_values > 0 ? n_values : (int) g_utf8_strlen (row.text, mw_span_trim_end (row).length);
}

/* Or empty. Digits that stand far apart are cells of a row. */
static gboolean
is_short_numbers (MwSpan line, MwSpan row)
{
  g_autofree char *text =
      line.length <= LONGEST_LINE ? g_utf8_make_valid (line.text, line.length) : NULL;

  return text != NULL && 2 * count_cells (line) <= count_cells (row) &&
         g_regex_match_simple (
             "^\\s{0,6}(-?\\d{1,6}(\\.\\d+)?([\\s,;]{1,6}|$)){0,6}\\s*$|^\\d+x\\d+\\s*$", text, 0,
             0);
}

static gboolean
has_any (MwSpan line, const char *characters)
{
  line = mw_span_trim (line);
  for (; *characters != '\0'; characters++)
    if (memchr (line.text, *characters, line.length) != NULL)
      return TRUE;
  return FALSE;
}

/* Whether they are not the remains of rows, since the grid's @edge is spelt otherwise. */
static gboolean
are_foreign (const GArray *lines, guint first, guint count, MwSpan edge)
{
  gboolean has_separator = count == 0;

  for (guint i = first; i < first + count; i++)
    has_separator |= has_any (mw_span_at (lines, i), SEPARATORS);
  return count == 0 || !has_any (edge, "0123456789") ||
         (has_separator && !has_any (edge, SEPARATORS));
}

static int
parse_number (MwSpan line)
{
  g_autofree char *text = g_strstrip (g_strndup (line.text, MIN (line.length, LONGEST_LINE)));
  guint64 number = 0;

  g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &number, NULL);
  return (int) number;
}

static gboolean
parse_pair (MwSpan line, int *first, int *second)
{
  g_autofree char *text = line.length <= LONGEST_LINE ? mw_span_dup (line) : NULL;

  return text != NULL &&
         mw_text_parse_pair (g_strdelimit (text, SEPARATORS, ' '), " x", first, second);
}

/* How many of the @n_above lines mean to give the size: a pair, or one or two numbers on a line
 * each. One side that is right is enough, so that a lost row is still noticed. */
static guint
count_size_lines (const GArray *lines, guint n_above, int rows, int cols, gboolean *is_exact)
{
  guint count = 1;
  int first;
  int second;

  if (n_above == 0)
    return 0;
  if (!parse_pair (mw_span_at (lines, 0), &first, &second)) {
    first = parse_number (mw_span_at (lines, 0));
    second = n_above > 1 ? parse_number (mw_span_at (lines, 1)) : 0;
    count = 2;
  }
  *is_exact = (first == rows && second == cols) || (first == cols && second == rows);
  if (count == 2 && !*is_exact)
    return first == rows || first == cols;
  return first == rows || first == cols || second == rows || second == cols ? count : 0;
}

/* As in "21 28 40", where the last may be the pixels of a cell. */
static gboolean
has_size_among_others (MwSpan line, int rows, int cols)
{
  g_autofree char *text = g_strndup (line.text, MIN (line.length, LONGEST_LINE));
  g_autofree char *size =
      g_strdup_printf ("(^|[\\s,;])(%d[\\s,;]+%d|%d[\\s,;]+%d)([\\s,;]|$)", rows, cols, cols, rows);

  return g_regex_match_simple (size, text, G_REGEX_RAW, 0);
}

static void
move_lines (GArray *lines, guint first, guint count, GArray *removed)
{
  for (guint i = first + count; i-- > first;)
    if (!mw_span_is_blank (mw_span_at (lines, i)))
      g_array_prepend_vals (removed, &g_array_index (lines, MwSpan, i), 1);
  g_array_remove_range (lines, first, count);
}

GArray *
mw_number_lines_remove (GArray *lines)
{
  GArray *removed = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  MwSpan row = mw_span_at (lines, lines->len / 2);
  guint most = MIN (lines->len / 2, MOST_LINES);
  gboolean is_exact = FALSE;
  guint n_above = 0;
  guint n_below = 0;
  guint n_size;
  guint end;

  while (n_above < most && is_short_numbers (mw_span_at (lines, n_above), row))
    n_above++;
  while (n_below < most && is_short_numbers (mw_span_at (lines, lines->len - 1 - n_below), row))
    n_below++;
  end = lines->len - n_below;
  if (end < n_above + FEWEST_ROWS)
    return removed;
  n_size = count_size_lines (lines, n_above, (int) (end - n_above), count_cells (row), &is_exact);
  is_exact |=
      n_size == 0 && n_above > 0 &&
      has_size_among_others (mw_span_at (lines, 0), (int) (end - n_above), count_cells (row));
  if (is_exact || are_foreign (lines, end, n_below, mw_span_at (lines, end - 1)))
    move_lines (lines, end, n_below, removed);
  if (is_exact || are_foreign (lines, n_size, n_above - n_size, mw_span_at (lines, n_above)))
    move_lines (lines, n_size, n_above - n_size, removed);
  return removed;
}

gboolean
mw_number_lines_size_all (const GArray *lines)
{
  guint end = lines->len;
  int sides[2];

  while (end > 0 && mw_span_at (lines, end - 1).length == 0)
    end--;
  if (end <= FEWEST_ROWS || !parse_pair (mw_span_at (lines, 0), &sides[0], &sides[1]) ||
      MIN (sides[0], sides[1]) < FEWEST_ROWS ||
      (sides[0] != (int) end - 1 && sides[1] != (int) end - 1))
    return FALSE;
  for (guint i = 1; i < end; i++)
    if (mw_span_at (lines, i).length != sides[sides[0] == (int) end - 1])
      return FALSE;
  return TRUE;
}

/* One side is enough, as above. */
static gboolean
states_size (const GArray *lines, guint index, guint end)
{
  MwSpan row;
  int first;
  int second;

  if (index + FEWEST_ROWS >= end || !parse_pair (mw_span_at (lines, index), &first, &second) ||
      MIN (first, second) < FEWEST_ROWS)
    return FALSE;
  row = mw_span_at (lines, index + FEWEST_ROWS);
  for (guint i = 1; i <= FEWEST_ROWS && is_short_numbers (mw_span_at (lines, index), row); i++)
    if (count_cells (mw_span_at (lines, index + i)) == first ||
        count_cells (mw_span_at (lines, index + i)) == second)
      return TRUE;
  return FALSE;
}

GArray *
mw_number_lines_find_sizes (const GArray *lines, guint first, guint count)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = first; i < first + count && (sizes->len > 0 || i <= first + 1); i++) {
    if (!states_size (lines, i, first + count))
      continue;
    g_array_append_val (sizes, i);
    i += FEWEST_ROWS;
  }
  return sizes->len > 1 || parse_number (mw_span_at (lines, first)) > 0
             ? sizes
             : g_array_set_size (sizes, 0);
}
