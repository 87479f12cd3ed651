#include "formats/code/arrays.h"

#include "formats/code/statements.h"
#include "formats/grid/folding.h"
#include "formats/grid/joined-rows.h"
#include "formats/grid/value-counts.h"

#define MAX_DEPTH 16
/* A declaration around an array has no more. */
#define FEW_TOKENS 30
#define SMALLEST_SIDE 3
#define SMALLEST_STRIP 16
/* Fewer statements, or shorter ones, are more likely to list something else. */
#define FEWEST_STATEMENTS 7
#define LEAST_FLAT_RATIO 10
/* A program may hold any number of short lists. */
#define MOST_TINY 65536

/* The values between two brackets. */
typedef struct {
  MwToken first;
  int n_values;
  /* As a flat array. */
  MwArray lines;
  /* What ends them: the closing bracket, unless it is no list of values. */
  MwToken stop;
} Group;

typedef struct {
  GArray *found;
  /* Small ones count only if they are all that the file holds. */
  MwArray small;
  gint64 small_tokens;
  /* The word that has broken off the last list of strings, if more rows follow it. */
  const char *last_fault;
  /* Of MwArray: the small ones that have a bracket of their own. */
  GArray *tiny;
  /* The end of the last statements that were too few for their length. */
  const char *tried;
} Finder;

/* Boyer and Moore's vote for the majority. */
static void
add_row (MwArray *array, int length)
{
  array->cols = array->votes == 0 ? length : array->cols;
  array->votes += length == array->cols ? 1 : -1;
  array->rows++;
}

static void
offer (Finder *self, MwArray array, gint64 n_tokens, gboolean may_be_among_code)
{
  gboolean is_large =
      MIN (array.rows, array.cols) >= SMALLEST_SIDE ||
      (MIN (array.rows, array.cols) == 2 && array.rows * (gint64) array.cols >= SMALLEST_STRIP &&
       array.form != MW_ROWS_AS_STRINGS);

  if (may_be_among_code && is_large && 3 * array.votes >= array.rows) {
    g_array_append_val (self->found, array);
    return;
  }
  if (n_tokens > self->small_tokens) {
    self->small = array;
    self->small_tokens = n_tokens;
  }
  array.is_tiny = TRUE;
  if (array.form != MW_ROWS_BY_LINE && array.start.last.type == MW_TOKEN_OPEN && array.cols > 1 &&
      self->tiny->len < MOST_TINY)
    g_array_append_val (self->tiny, array);
}

/* Not "wall" or "12", which are the values of single cells. */
static gboolean
looks_like_row (MwToken token)
{
  gboolean is_word = TRUE;

  for (int i = 0; i < token.text.length; i++)
    is_word &= (g_ascii_isalnum (token.text.text[i]) || token.text.text[i] == '_' ||
                token.text.text[i] == '-') &&
               !(i >= 2 && token.text.text[i] == token.text.text[i - 1] &&
                 token.text.text[i] == token.text.text[i - 2]);
  return token.type == MW_TOKEN_STRING && g_utf8_strlen (token.text.text, token.text.length) > 1 &&
         !is_word;
}

/* As in "x:" or "x:1", but not in "Tile::Wall". */
static gboolean
has_key (MwToken token)
{
  const char *colon =
      token.type == MW_TOKEN_WORD ? memchr (token.text.text, ':', token.text.length) : NULL;

  return colon != NULL && (colon + 1 == mw_span_end (token.text) || colon[1] != ':');
}

static Group
read_group (MwScanner *scanner)
{
  Group group = { 0 };
  int n_on_line = 0;
  int line = 0;

  while (mw_token_is_value (group.stop = mw_scanner_next (scanner)) && !has_key (group.stop)) {
    if (group.n_values++ == 0) {
      group.first = group.stop;
    } else if (group.stop.text.line != line) {
      add_row (&group.lines, n_on_line);
      n_on_line = 0;
    }
    line = group.stop.text.line;
    n_on_line++;
  }
  add_row (&group.lines, n_on_line);
  return group;
}

static gboolean
is_row (const Group *group)
{
  return group->n_values > 0 && group->stop.type == MW_TOKEN_CLOSE &&
         !looks_like_row (group->first);
}

static gboolean
is_flat_grid (const Group *group)
{
  return group->lines.cols > 1 && group->lines.rows >= SMALLEST_SIDE &&
         group->lines.votes == group->lines.rows;
}

/* The length of the rows in the @group after the @scanner, if they are not its lines; else 0. */
static int
find_unmarked_width (MwScanner scanner, const Group *group)
{
  int stated = is_flat_grid (group) ? group->lines.cols : 0;
  g_autofree guint8 *cells = NULL;
  int width;

  if (group->n_values < MW_SHORTEST_RUN || group->n_values > MW_LONGEST_RUN)
    return 0;
  cells = g_malloc (group->n_values);
  mw_scanner_next (&scanner);
  for (int i = 0; i < group->n_values; i++)
    cells[i] = mw_value_counts_locate (mw_scanner_next (&scanner).text);
  width = mw_folding_find_width (cells, group->n_values, stated);
  return width != stated ? width : 0;
}

static void
offer_unmarked (Finder *self, MwArray array, MwArrayForm form, int count, int width)
{
  array.form = form;
  array.rows = array.votes = count / width;
  array.cols = width;
  offer (self, array, 0, TRUE);
}

/* Of the rows in a @string of one line, with any mark between them; or 0. */
static int
find_width (MwSpan string)
{
  g_autoptr (GArray) rows = mw_joined_rows_split (string);

  return rows != NULL ? string.length / (int) rows->len
                      : mw_folding_find_width ((const guint8 *) string.text, string.length, 0);
}

/* The @scanner is after the @first row, and is left after the last. */
static gboolean
find_statements (Finder *self, MwArray array, const Group *first, MwScanner *scanner)
{
  MwStatements found;

  if (first->n_values < FEWEST_STATEMENTS || is_flat_grid (first) || scanner->at <= self->tried)
    return FALSE;
  found = mw_statements_find (*scanner, first->n_values);
  if (found.count < FEWEST_STATEMENTS ||
      first->n_values > LEAST_FLAT_RATIO * (gint64) found.count) {
    self->tried = found.count < FEWEST_STATEMENTS ? self->tried : found.end.at;
    return FALSE;
  }
  *scanner = found.end;
  array.form = MW_ROWS_AS_STATEMENTS;
  array.rows = array.votes = found.count;
  array.end = scanner->at;
  array.fault = found.fault;
  array.is_broken = found.fault.type != MW_TOKEN_NONE;
  offer (self, array, 0, TRUE);
  return TRUE;
}

/* Reads the rows that follow one another from the bracket ahead, and leaves the scanner after the
 * last. FALSE if there is none. */
static gboolean
find_rows (Finder *self, MwScanner *scanner)
{
  MwArray array = { MW_ROWS_IN_BRACKETS, *scanner, scanner->name };
  MwTokenType before = scanner->last.type;
  MwScanner ahead = *scanner;
  MwScanner after_first = *scanner;
  MwToken next = mw_scanner_next (&ahead);
  gboolean is_round = next.text.text[0] == '(';
  gint64 n_tokens = 0;
  gboolean has_bad_row = FALSE;
  Group first = { 0 };
  int width;

  array.line = next.text.line;
  while (next.type == MW_TOKEN_OPEN &&
         (array.rows == 0 || (!next.follows_semicolon && !is_flat_grid (&first)))) {
    Group group = read_group (&ahead);

    /* A formatter may wrap one long row evenly. */
    if (!is_row (&group) ||
        (array.rows > 0 && is_flat_grid (&group) && group.n_values != first.n_values)) {
      has_bad_row = TRUE;
      next = group.n_values > 0 && group.stop.type == MW_TOKEN_CLOSE ? group.first : group.stop;
      break;
    }
    first = array.rows == 0 ? group : first;
    after_first = array.rows == 0 ? ahead : after_first;
    add_row (&array, group.n_values);
    n_tokens += group.n_values + 2;
    *scanner = ahead;
    next = mw_scanner_next (&ahead);
  }
  /* A few very long rows may be a list of flat levels. */
  width = first.n_values > LEAST_FLAT_RATIO * (gint64) array.rows
              ? find_unmarked_width (array.start, &first)
              : 0;
  *scanner = width > 0 ? after_first : *scanner;
  array.end = scanner->at;
  /* The arguments of a call are no row. */
  if (width == 0 && array.rows == 1 &&
      (!is_round || before == MW_TOKEN_OPEN || before == MW_TOKEN_ASSIGN) &&
      find_statements (self, array, &first, scanner))
    return TRUE;
  if (width > 0) {
    offer_unmarked (self, array, MW_ROWS_UNMARKED, first.n_values, width);
  } else if (array.rows == 1 && first.lines.rows > 1 && first.lines.cols > 1) {
    offer (self,
           (MwArray){ MW_ROWS_BY_LINE, array.start, array.name, array.line, first.lines.rows,
                      first.lines.cols, first.lines.votes, .end = scanner->at },
           n_tokens, !is_round || before == MW_TOKEN_ASSIGN || is_flat_grid (&first));
  } else if (array.rows > 1 || (array.rows == 1 && before == MW_TOKEN_OPEN)) {
    /* Rows need no bracket around them, but a row that was not understood must not halve the grid.
     */
    array.is_broken = before == MW_TOKEN_OPEN
                          ? next.type != MW_TOKEN_CLOSE || has_bad_row
                          : before != MW_TOKEN_NONE && before != MW_TOKEN_ASSIGN;
    array.fault = before == MW_TOKEN_OPEN ? next : array.start.last;
    if (before == MW_TOKEN_OPEN || before == MW_TOKEN_NONE ||
        (!is_round && array.rows >= SMALLEST_SIDE))
      offer (self, array, n_tokens, TRUE);
  }
  return array.rows > 0;
}

/* Whether it is JSON of several lines that a program keeps in a string. A string that stands alone
 * is a comment. */
static gboolean
quotes_rows (MwToken before, MwToken token)
{
  g_autofree char *text = token.type == MW_TOKEN_STRING &&
                                  (before.type == MW_TOKEN_ASSIGN || before.type == MW_TOKEN_OPEN)
                              ? mw_span_dup (token.text)
                              : NULL;

  return text != NULL && strpbrk (text, "\r\n") != NULL &&
         g_regex_match_simple ("\\[\\s*\\[[^][\r\n,]+,[^][\r\n]+\\],[ \t]*[\r\n]\\s*\\[", text,
                               G_REGEX_RAW, 0);
}

/* Returns the number of tokens, or -1. */
/* NOLINTBEGIN(misc-no-recursion): a string cannot hold its own quotes, and there are three kinds.
 */
static gint64
find_bracketed (Finder *self, MwScanner scanner)
{
  gint64 n_tokens = 0;
  int depth = 0;

  for (;;) {
    MwScanner before = scanner;
    MwToken token = mw_scanner_next (&scanner);

    depth = token.type == MW_TOKEN_OPEN ? depth + 1 : 0;
    if (token.type == MW_TOKEN_NONE || depth > MAX_DEPTH)
      return depth > MAX_DEPTH ? -1 : n_tokens;
    if (token.type == MW_TOKEN_OPEN && find_rows (self, &before)) {
      scanner = before;
      depth = 0;
    } else if (quotes_rows (before.last, token)) {
      before.at = token.text.text;
      before.end = mw_span_end (token.text);
      before.line = token.text.line;
      if (find_bracketed (self, before) < 0)
        return -1;
    }
    n_tokens++;
  }
}
/* NOLINTEND(misc-no-recursion) */

static int
measure (MwSpan row)
{
  int count = 0;

  for (int i = 0; i < row.length; i++) {
    count += (row.text[i] & 0xc0) != 0x80;
    i += row.text[i] == '\\';
  }
  return count;
}

/* Adds the lines of a string as rows, and returns how many. */
static int
add_string (MwArray *array, MwToken token)
{
  g_autoptr (GArray) lines = mw_token_split_lines (token);

  for (guint i = 0; i < lines->len; i++)
    add_row (array, measure (g_array_index (lines, MwSpan, i)));
  return (int) lines->len;
}

/* The first line below the @row, other than those on which a row is commented out. */
static int
find_line_below (const MwScanner *scanner, MwToken row, int most)
{
  const char *at = memchr (scanner->at, scanner->newline, scanner->end - scanner->at);
  int line = row.text.line + 1;

  for (; at != NULL && line < most; line++) {
    const char *next = memchr (at + 1, scanner->newline, scanner->end - at - 1);

    if (next == NULL || memchr (at, row.text.text[-1], next - at) == NULL)
      break;
    at = next;
  }
  return line;
}

/* The next string, if it is on the next line and as long: rows such as add ("###") have code
 * between them. */
static gboolean
skip_to_wrapped_row (MwScanner *scanner, MwToken row)
{
  MwScanner ahead = *scanner;
  MwToken token;
  int line;

  do
    token = mw_scanner_next (&ahead);
  while (token.type != MW_TOKEN_STRING && token.type != MW_TOKEN_NONE &&
         token.text.line == row.text.line);
  line = token.text.line;
  while (token.type != MW_TOKEN_STRING && token.type != MW_TOKEN_NONE && token.text.line == line)
    token = mw_scanner_next (&ahead);
  if (token.type != MW_TOKEN_STRING || token.text.line != line ||
      measure (token.text) != measure (row.text) || line != find_line_below (scanner, row, line))
    return FALSE;
  *scanner = ahead;
  return TRUE;
}

static gboolean
holds_joined_rows (MwToken token)
{
  g_autoptr (GArray) rows =
      token.type == MW_TOKEN_STRING ? mw_joined_rows_split (token.text) : NULL;

  return rows != NULL;
}

/* @scanner is after the first string, and is left after the last. */
static void
find_string_rows (Finder *self, MwScanner *scanner, const MwScanner *start)
{
  MwArray array = { MW_ROWS_AS_STRINGS, *start, start->name, scanner->last.text.line };
  MwToken first = scanner->last;
  MwScanner ahead = *scanner;
  gboolean is_wrapped = mw_scanner_next (&ahead).type != MW_TOKEN_STRING;
  gboolean is_level = holds_joined_rows (first) && (is_wrapped || holds_joined_rows (ahead.last));
  int n_strings = 1;
  int width;

  if (add_string (&array, first) > 1 && is_wrapped)
    array.form = MW_ROWS_IN_ONE_STRING;
  while (array.form == MW_ROWS_AS_STRINGS && !is_level &&
         (is_wrapped ? looks_like_row (first) && skip_to_wrapped_row (scanner, scanner->last)
                     : ahead.last.type == MW_TOKEN_STRING && !ahead.last.follows_semicolon)) {
    *scanner = is_wrapped ? *scanner : ahead;
    add_string (&array, scanner->last);
    n_strings++;
    mw_scanner_next (&ahead);
  }
  array.end = scanner->at;
  array.fault = ahead.last;
  array.is_broken =
      !is_wrapped &&
      (array.fault.type == MW_TOKEN_NONE
           ? start->last.type == MW_TOKEN_OPEN
           : array.fault.type == MW_TOKEN_WORD && !array.fault.follows_semicolon &&
                 mw_scanner_next (&ahead).type == MW_TOKEN_STRING &&
                 measure (ahead.last.text) == array.cols && array.fault.text.text[0] != ':');
  /* The rows before it may be too few to be missed. */
  if (start->last.type == MW_TOKEN_WORD && start->last.text.text == self->last_fault) {
    array.is_broken = TRUE;
    array.fault = start->last;
  } else if (array.is_broken) {
    self->last_fault = array.fault.text.text;
  }
  width = array.rows == 1 && array.cols == first.text.length ? find_width (first.text) : 0;
  if (width > 0)
    offer_unmarked (self, array, MW_ROWS_IN_UNBROKEN_STRING, array.cols, width);
  else if (looks_like_row (first) ||
           (array.cols > 1 &&
            (scanner->last.text.line > first.text.line + 1 || start->last.type != MW_TOKEN_OPEN)))
    offer (self, array, array.rows > 1 || start->last.type == MW_TOKEN_OPEN ? n_strings : 0, TRUE);
}

/* Before any bracket, assignment or macro, quotes are a spreadsheet's. */
static void
find_strings (Finder *self, MwScanner scanner, gboolean is_code)
{
  for (;;) {
    MwScanner before = scanner;
    MwToken token = mw_scanner_next (&scanner);

    if (token.type == MW_TOKEN_NONE)
      return;
    is_code |= token.type == MW_TOKEN_OPEN || token.type == MW_TOKEN_ASSIGN;
    if (is_code && token.type == MW_TOKEN_STRING && !quotes_rows (before.last, token))
      find_string_rows (self, &scanner, &before);
  }
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const char *first = ((const MwArray *) a)->start.at;
  const char *second = ((const MwArray *) b)->start.at;

  return (first > second) - (first < second);
}

static gboolean
has_any (const MwScanner *scanner, const char *characters)
{
  for (; *characters != '\0' && scanner->at != scanner->end; characters++)
    if (memchr (scanner->at, *characters, scanner->end - scanner->at) != NULL)
      return TRUE;
  return FALSE;
}

GArray *
mw_arrays_find (GBytes *text, gsize limit)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (MwArray));
  MwScanner scanner = mw_scanner_new (text, limit);
  g_autoptr (GArray) tiny = g_array_new (FALSE, FALSE, sizeof (MwArray));
  Finder self = { found, .tiny = tiny };
  gboolean has_macros = scanner.at != scanner.end &&
                        g_strstr_len (scanner.at, scanner.end - scanner.at, "#define ") != NULL;
  gint64 n_other_tokens =
      has_macros || has_any (&scanner, "[{(=") ? find_bracketed (&self, scanner) : 0;

  if (n_other_tokens < 0)
    return NULL;
  if (n_other_tokens > 0 && has_any (&scanner, "\"'`"))
    find_strings (&self, scanner, has_macros);
  if (found->len == 0)
    g_array_set_size (tiny, 0);
  if (found->len == 0 && self.small_tokens > 0 &&
      n_other_tokens <=
          FEW_TOKENS + (self.small.form >= MW_ROWS_AS_STRINGS ? self.small_tokens : 0))
    g_array_append_val (found, self.small);
  if (found->len == 1)
    g_array_index (found, MwArray, 0).is_alone =
        n_other_tokens <= FEW_TOKENS + g_array_index (found, MwArray, 0).rows;
  g_array_append_vals (found, tiny->data, tiny->len);
  g_array_sort (found, compare_places);
  return g_steal_pointer (&found);
}
