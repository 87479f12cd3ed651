#include "formats/lists/finding.h"

#include <glib/gi18n.h>

#include "formats/code/scanner.h"
#include "formats/lists/series.h"
#include "formats/text/quoting.h"

#define LONGEST_DECLARATION 200
#define MOST_WRAPPERS 4

typedef struct {
  MwList *list;
  MwScanner scanner;
  int n_numbers;
  /* Where reading has stopped. */
  MwSpan fault;
} Parser;

/* Without any "self." or "$" before it. */
static MwSpan
trim_name (MwSpan word)
{
  const char *end = mw_span_end (word);
  const char *from = end;

  while (from > word.text &&
         (g_ascii_isalnum (from[-1]) || from[-1] == '_' || (guchar) from[-1] >= 128))
    from--;
  return (MwSpan){ from, (int) (end - from), word.line };
}

static gboolean
is_called (MwSpan word, const char *pattern)
{
  g_autofree char *name = mw_span_dup (trim_name (word));

  return *name != '\0' && g_utf8_validate (name, -1, NULL) &&
         g_pattern_match_simple (pattern, name);
}

static MwToken
peek (const MwScanner *scanner)
{
  MwScanner ahead = *scanner;

  return mw_scanner_next (&ahead);
}

/* From just after a bracket to just after its partner. */
static gboolean
skip_group (MwScanner *scanner)
{
  for (int depth = 1; depth > 0;) {
    MwTokenType type = mw_scanner_next (scanner).type;

    if (type == MW_TOKEN_NONE)
      return FALSE;
    depth += (type == MW_TOKEN_OPEN) - (type == MW_TOKEN_CLOSE);
  }
  return TRUE;
}

static gboolean
is_number (MwToken token)
{
  const char *text = token.text.text;

  return token.type == MW_TOKEN_WORD &&
         g_ascii_isdigit (text[*text == '-' && token.text.length > 1]);
}

static gboolean
read_entries (Parser *self, MwScanner *scanner)
{
  for (MwToken token; (token = mw_scanner_next (scanner)).type != MW_TOKEN_CLOSE;) {
    const char *from = scanner->last_start;
    gboolean is_whole = self->list->is_flat ? is_number (token)
                        : token.type == MW_TOKEN_OPEN
                            ? skip_group (scanner)
                            : token.type == MW_TOKEN_STRING ||
                                  (token.type == MW_TOKEN_WORD && scanner->at[-1] == ')');

    for (int n = 1; self->list->is_flat && is_whole && n < self->n_numbers; n++)
      is_whole = is_number (mw_scanner_next (scanner));
    self->fault = (MwSpan){ from, (int) (scanner->at - from), token.text.line };
    if (!is_whole || !mw_list_add (self->list, self->fault))
      return FALSE;
  }
  return TRUE;
}

/* From just after a bracket, as in "new Set([": whether the list is the only thing inside. */
static gboolean
is_wrapper (MwScanner scanner, int n_numbers)
{
  MwTokenType first;

  if (mw_scanner_next (&scanner).type != MW_TOKEN_OPEN)
    return FALSE;
  first = peek (&scanner).type;
  return (first == MW_TOKEN_OPEN || first == MW_TOKEN_STRING || n_numbers == 1) &&
         skip_group (&scanner) && mw_scanner_next (&scanner).type == MW_TOKEN_CLOSE;
}

/* Passes the words before the bracket of what is assigned, and that bracket. */
static gboolean
enter_value (MwScanner *scanner)
{
  int line = peek (scanner).text.line;
  MwToken token;

  do
    token = mw_scanner_next (scanner);
  while (token.type == MW_TOKEN_WORD && token.text.line == line && !token.follows_semicolon &&
         !is_number (token) && strchr ("+*|?", *token.text.text) == NULL);
  return token.type == MW_TOKEN_OPEN && !token.follows_semicolon && token.text.line <= line + 1;
}

/* The scanner would pass over "[]", which is mostly part of a type. */
static MwSpan
find_empty (const MwScanner *scanner)
{
  MwSpan rest = mw_span_between (scanner->at, scanner->end);

  while (rest.length > 0 && g_ascii_isspace (*rest.text))
    rest = mw_span_skip (rest, 1);
  return mw_span_has_prefix (rest, "[]") &&
                 (rest.length == 2 || strchr (" \t\r\n,;}", rest.text[2]) != NULL)
             ? (MwSpan){ rest.text, 2, scanner->line }
             : (MwSpan){ 0 };
}

/* As in "[…] + more". */
static gboolean
is_continued (MwScanner scanner, MwSpan *fault)
{
  MwToken next;

  do
    next = mw_scanner_next (&scanner);
  while (next.type == MW_TOKEN_CLOSE && *next.text.text == ')');
  *fault = next.text;
  return next.type == MW_TOKEN_WORD &&
         (strchr ("+|", *next.text.text) != NULL || mw_span_has_prefix (next.text, ".concat"));
}

/* As in "x: 1", "x=1" or "'x': 1". */
static gboolean
begins_with_key (MwScanner scanner)
{
  MwToken first = mw_scanner_next (&scanner);
  MwToken next = mw_scanner_next (&scanner);

  return mw_token_is_value (first) &&
         (next.type == MW_TOKEN_ASSIGN || mw_span_has_prefix (next.text, ":") ||
          (first.type == MW_TOKEN_WORD &&
           memchr (first.text.text, ':', first.text.length) != NULL));
}

/* From just after its bracket: whether a group is a call such as "load (file, 2)". */
static gboolean
is_call (const MwScanner *scanner)
{
  MwToken first = peek (scanner);

  return *scanner->last.text.text == '(' && first.type == MW_TOKEN_WORD && !is_number (first) &&
         mw_span_end (first.text)[-1] != ')' && !begins_with_key (*scanner);
}

/* From just after the value's first bracket to just after its partner. A call, or what has no
 * number, is no list, and stays without text. */
static gboolean
parse (Parser *self)
{
  MwList *list = self->list;
  MwScanner inside;
  MwSpan text;
  gboolean has_keys;

  for (int i = 0; i < MOST_WRAPPERS && is_wrapper (self->scanner, self->n_numbers); i++)
    mw_scanner_next (&self->scanner);
  inside = self->scanner;
  text = self->fault = inside.last.text;
  if (!skip_group (&self->scanner))
    return FALSE;
  self->fault.length = text.length = (int) (self->scanner.at - text.text);
  if (is_call (&inside) ||
      (peek (&inside).type != MW_TOKEN_CLOSE &&
       mw_list_take_number (&(MwSpan){ text.text, text.length, 0 }).length == 0))
    return TRUE;
  list->is_flat = is_number (peek (&inside));
  has_keys = begins_with_key (inside);
  if (has_keys ? !mw_list_add (list, text) : !read_entries (self, &inside))
    return FALSE;
  list->is_single = has_keys || (list->is_flat && list->entries->len == 1 && self->n_numbers > 1);
  /* "range(20)" is no list of one cell. */
  if (self->n_numbers > 1 || list->entries->len != 1 || *text.text != '(')
    list->text = text;
  return mw_list_finish (list) && !is_continued (self->scanner, &self->fault);
}

/* Whether a type and an assignment follow a name's colon. */
static gboolean
is_typed (const MwScanner *scanner)
{
  const char *end = scanner->at + MIN (LONGEST_DECLARATION, scanner->end - scanner->at);
  const char *at = scanner->at;

  while (at < end && strchr ("={}\"\r\n", *at) == NULL)
    at++;
  return at + 1 < end && *at == '=' && at[1] != '=' && at[1] != '>';
}

/* Goes on to just before the next value that is given a name, and returns that name. */
static MwSpan
find_assignment (MwScanner *scanner)
{
  MwSpan name = { "", 0, 0 };
  gboolean has_type = FALSE;

  for (MwToken last = scanner->last, token;
       (token = mw_scanner_next (scanner)).type != MW_TOKEN_NONE; last = token) {
    if (token.type == MW_TOKEN_ASSIGN)
      return name;
    if (token.type != MW_TOKEN_WORD || has_type)
      continue;
    if (mw_span_end (token.text)[-1] == ':') {
      name = token.text.length > 1
                 ? (MwSpan){ token.text.text, token.text.length - 1, token.text.line }
                 : last.text;
      has_type = is_typed (scanner);
      if (!has_type)
        return name;
    } else if (last.type != MW_TOKEN_OPEN || *last.text.text != '[') {
      name = token.text;
    }
  }
  return (MwSpan){ 0 };
}

static MwSpan
find_declaration (GBytes *text, MwSpan name, const char *bracket)
{
  const char *from = name.text;

  while (from > mw_span_of (text).text && name.text - from < LONGEST_DECLARATION &&
         strchr ("\r\n", from[-1]) == NULL)
    from--;
  return mw_span_between (from, bracket);
}

static gboolean
fail_at (MwSpan fault, MwSpan name, const char *value, int *error_line, GError **error)
{
  g_autofree char *text = mw_span_dup (fault);
  g_autofree char *quoted = mw_text_quote (text);

  *error_line = MAX (fault.line, name.line);
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("%s does not fit %s, whose entries must be written out in numbers, and differ "
                     "in nothing else"),
                  quoted, value);
}

static void
add_value_cb (const char *value, MwMeaning meaning, gpointer values)
{
  if (g_str_has_prefix (value, MW_LIST_PREFIX))
    g_ptr_array_add (values, (gpointer) g_intern_string (value));
}

static MwListNotation
get_notation (const char *value)
{
  MwListNotation notation = { "" };

  mw_list_notation_parse (value, &notation, NULL);
  return notation;
}

GPtrArray *
mw_lists_list_values (const MwLegend *legend)
{
  GPtrArray *values = g_ptr_array_new ();

  mw_legend_foreach_example (legend, add_value_cb, values);
  return values;
}

GPtrArray *
mw_lists_list_patterns (const MwLegend *legend)
{
  GPtrArray *patterns = mw_lists_list_values (legend);

  for (guint i = 0; i < patterns->len; i++)
    patterns->pdata[i] = (gpointer) get_notation (patterns->pdata[i]).name;
  return patterns;
}

gboolean
mw_lists_are_named (const GPtrArray *patterns, MwSpan name)
{
  for (guint i = 0; i < patterns->len; i++)
    if (is_called (name, patterns->pdata[i]))
      return TRUE;
  return FALSE;
}

GPtrArray *
mw_lists_find (GBytes *text, const char *value, int *error_line, GError **error)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_list_free);
  g_autoptr (MwList) empty = NULL;
  MwListNotation notation = get_notation (value);
  MwScanner scanner = mw_scanner_new (text, G_MAXSIZE);
  MwSpan fault;

  for (MwSpan name; (name = find_assignment (&scanner)).text != NULL;) {
    Parser parser = { NULL, scanner, mw_list_order_count_numbers (notation.order) };
    g_autoptr (MwList) list = NULL;

    if (!is_called (name, notation.name))
      continue;
    parser.list = list = mw_list_new (value, notation, trim_name (name));
    list->text = find_empty (&scanner);
    if (list->text.text == NULL && !enter_value (&parser.scanner))
      continue;
    if (list->text.text == NULL && !parse (&parser)) {
      fail_at (parser.fault, name, value, error_line, error);
      return NULL;
    }
    scanner = parser.scanner;
    if (list->text.text == NULL)
      continue;
    list->declaration = find_declaration (text, name, list->text.text);
    if (list->entries->len > 0)
      g_ptr_array_add (lists, g_steal_pointer (&list));
    else if (empty == NULL && *list->text.text != '(')
      empty = g_steal_pointer (&list);
  }
  if (lists->len == 0 && !mw_series_find (text, value, notation, lists, &fault)) {
    fail_at (fault, fault, value, error_line, error);
    return NULL;
  }
  if (lists->len == 0 && empty != NULL)
    g_ptr_array_add (lists, g_steal_pointer (&empty));
  return g_steal_pointer (&lists);
}

int
mw_lists_find_addition (GBytes *text, const char *value)
{
  g_autoptr (GRegex) addition = g_regex_new (
      "(?:\\.(?:" MW_SERIES_METHODS "|extend|addAll|AddRange|insert)|\\+)$", G_REGEX_RAW, 0, NULL);
  const char *pattern = get_notation (value).name;
  MwScanner scanner = mw_scanner_new (text, G_MAXSIZE);

  for (MwToken last = { .text = { "" } }, token;
       (token = mw_scanner_next (&scanner)).type != MW_TOKEN_NONE; last = token) {
    g_autoptr (GMatchInfo) match = NULL;
    int length;

    if (token.type != MW_TOKEN_WORD || is_number (token) ||
        !g_regex_match_full (addition, token.text.text, token.text.length, 0, 0, &match, NULL))
      continue;
    g_match_info_fetch_pos (match, 0, &length, NULL);
    if (is_called (length > 0 ? (MwSpan){ token.text.text, length, 0 } : last.text, pattern) &&
        (mw_span_end (token.text)[-1] != '+' || peek (&scanner).type == MW_TOKEN_ASSIGN))
      return token.text.line;
  }
  return 0;
}
