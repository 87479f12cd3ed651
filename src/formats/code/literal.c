#include "formats/code/literal.h"

#include <glib/gi18n.h>

#include "formats/grid/meaning.h"
#include "formats/grid/plain.h"
#include "formats/text/quoting.h"

/* How far into a file, or past an array, another is looked for. */
#define SEARCHED_TOKENS 2000
#define MAX_DEPTH 16

typedef enum {
  OPEN,
  CLOSE,
  WORD,
  STRING,
  ASSIGN,
  END
} TokenType;

typedef struct {
  TokenType type;
  MwSpan text;
} Token;

typedef struct {
  const char *at;
  const char *end;
  int line;
} Scanner;

typedef enum {
  NO_ARRAY,
  TOO_DEEP,
  NESTED_ROWS,
  LOOSE_ROWS,
  STRING_ROWS,
  FLAT
} Shape;

static gboolean
is_at (const Scanner *self, const char *text)
{
  return (gsize) (self->end - self->at) >= strlen (text) &&
         memcmp (self->at, text, strlen (text)) == 0;
}

static void
skip_to (Scanner *self, const char *text)
{
  while (self->at < self->end && !is_at (self, text))
    self->line += *self->at++ == '\n';
}

/* A lone # may be a wall, but one followed by words is a comment or a directive. */
static gboolean
is_hash_comment (const Scanner *self)
{
  const char *next = self->at + 1 + (self->end - self->at > 1 && self->at[1] == ' ');

  return self->end - next >= 2 && g_ascii_isalnum (next[0]) &&
         (g_ascii_isalnum (next[1]) || next > self->at + 1);
}

static void
skip_filler (Scanner *self)
{
  while (self->at < self->end) {
    char c = *self->at;

    if (c == ',' || c == ';' || g_ascii_isspace (c)) {
      self->line += *self->at++ == '\n';
    } else if ((c == '/' && is_at (self, "//")) || (c == '#' && is_hash_comment (self))) {
      skip_to (self, "\n");
    } else if (c == '/' && is_at (self, "/*")) {
      skip_to (self, "*/");
      self->at += MIN (2, self->end - self->at);
    } else {
      return;
    }
  }
}

static TokenType
type_of (char c)
{
  switch (c) {
  case '[':
  case '{':
  case '(':
    return OPEN;
  case ']':
  case '}':
  case ')':
    return CLOSE;
  case '"':
  case '\'':
    return STRING;
  case '=':
    return ASSIGN;
  default:
    return WORD;
  }
}

static Token
next_token (Scanner *self)
{
  Token token = { END, { self->end, 0, self->line } };
  char first;

  skip_filler (self);
  if (self->at == self->end)
    return token;
  first = *self->at;
  token = (Token){ type_of (first), { self->at++, 1, self->line } };
  if (token.type == STRING) {
    token.text.text++;
    while (self->at < self->end && *self->at != first && *self->at != '\n')
      self->at++;
    token.text.length = (int) (self->at - token.text.text);
    self->at += self->at < self->end && *self->at == first;
  } else if (token.type == WORD) {
    while (self->at < self->end && type_of (*self->at) == WORD && *self->at != ',' &&
           *self->at != ';' && !g_ascii_isspace (*self->at))
      self->at++;
    token.text.length = (int) (self->at - token.text.text);
    /* Rust puts a macro before each row. */
    if (token.text.length == 4 && mw_span_has_prefix (token.text, "vec!") && is_at (self, "["))
      token = (Token){ OPEN, { self->at++, 1, self->line } };
  }
  return token;
}

static gboolean
is_value (Token token)
{
  return token.type == WORD || token.type == STRING;
}

static gboolean
is_row_string (Token token)
{
  g_autofree char *symbol = token.type == STRING ? mw_symbol_spell (token.text) : NULL;

  return symbol != NULL && g_utf8_strlen (token.text.text, token.text.length) > 1 &&
         !g_str_equal (symbol, "true") && !g_str_equal (symbol, "false");
}

static Shape
shape_after (Scanner ahead, Token open, TokenType before)
{
  Token first = next_token (&ahead);
  Token second = next_token (&ahead);

  if (first.type == OPEN)
    return is_value (second) && !(is_row_string (second) && open.text.text[0] == '(') ? NESTED_ROWS
                                                                                      : NO_ARRAY;
  if (is_row_string (first) && (open.text.text[0] != '(' || first.text.line > open.text.line))
    return STRING_ROWS;
  if (!is_value (first) || !is_value (second) || (before != END && before != ASSIGN))
    return NO_ARRAY;
  while (is_value (second) && second.text.line == first.text.line)
    second = next_token (&ahead);
  if (is_value (second))
    return FLAT;
  return before == END && next_token (&ahead).type == OPEN ? LOOSE_ROWS : NO_ARRAY;
}

/* Leaves the scanner before the first row. */
static Shape
find_array (Scanner *self)
{
  TokenType before = END;
  int depth = 0;

  for (int i = 0; i < SEARCHED_TOKENS; i++) {
    Scanner here = *self;
    Token token = next_token (self);
    Shape shape = token.type == OPEN ? shape_after (*self, token, before) : NO_ARRAY;

    depth = token.type == OPEN ? depth + 1 : 0;
    if (depth > MAX_DEPTH)
      return TOO_DEEP;
    if (shape == LOOSE_ROWS)
      *self = here;
    if (shape != NO_ARRAY || token.type == END)
      return shape;
    before = token.type;
  }
  return NO_ARRAY;
}

static gboolean
fail_at (MwReading *reading, Token token, GError **error)
{
  g_autofree char *text = mw_span_dup (token.text);
  g_autofree char *quoted = mw_text_quote (text);

  if (token.type == END)
    return mw_reading_fail (reading, token.text.line, error,
                            _ ("the file ends before the array is closed"));
  return mw_reading_fail (reading, token.text.line, error,
                          _ ("%s does not belong in an array of rows"), quoted);
}

static gboolean
read_cells (MwReading *reading, Scanner *scanner, gboolean by_line, MwSheet *sheet, GError **error)
{
  int line = scanner->line;
  Token token;

  while (is_value (token = next_token (scanner)) && !sheet->too_large) {
    if (by_line && token.text.line != line && sheet->n_building > 0)
      mw_sheet_end_row (sheet, line);
    line = token.text.line;
    mw_sheet_add_text (sheet, token.text);
  }
  mw_sheet_end_row (sheet, line);
  return sheet->too_large || token.type == CLOSE || fail_at (reading, token, error);
}

static gboolean
read_rows (MwReading *reading, Scanner *scanner, TokenType last, MwSheet *sheet, GError **error)
{
  Token token;

  while ((token = next_token (scanner)).type == OPEN && !sheet->too_large)
    if (!read_cells (reading, scanner, FALSE, sheet, error) ||
        !mw_progress_report (reading->progress, 0.5, error))
      return FALSE;
  return sheet->too_large || token.type == last || fail_at (reading, token, error);
}

static gboolean
read_strings (MwReading *reading, Scanner *scanner, MwSheet *sheet, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  Token token;

  while ((token = next_token (scanner)).type == STRING && lines->len <= MW_MAX_SIDE)
    g_array_append_val (lines, token.text);
  if (token.type != CLOSE && token.type != STRING)
    return fail_at (reading, token, error);
  mw_plain_split_characters (reading, lines, sheet);
  return mw_progress_report (reading->progress, 0.5, error);
}

static Scanner
scan (GBytes *text)
{
  const char *data = g_bytes_get_data (text, NULL);

  return (Scanner){ data, data + g_bytes_get_size (text), 1 };
}

gboolean
mw_literal_recognise (const MwReading *reading)
{
  Scanner scanner;

  if (reading->source.text == NULL)
    return FALSE;
  scanner = scan (reading->source.text);
  /* The array opens early, and a grid of text should not be scanned to its end for one. */
  scanner.end = scanner.at + MIN (scanner.end - scanner.at, 256 * 1024);
  return find_array (&scanner) != NO_ARRAY;
}

gboolean
mw_literal_read (MwReading *reading, GError **error)
{
  g_autoptr (MwSheet) sheet = mw_sheet_new ();
  Scanner scanner = scan (reading->source.text);
  Shape shape = find_array (&scanner);
  gboolean done;

  if (shape == TOO_DEEP)
    return mw_reading_fail (reading, scanner.line, error,
                            _ ("the arrays are nested too deeply to be a grid"));
  if (shape == STRING_ROWS)
    done = read_strings (reading, &scanner, sheet, error);
  else if (shape == FLAT)
    done = read_cells (reading, &scanner, TRUE, sheet, error);
  else
    done = read_rows (reading, &scanner, shape == LOOSE_ROWS ? END : CLOSE, sheet, error);
  if (!done)
    return FALSE;
  if (shape == FLAT)
    mw_reading_note (reading, _ ("each line of the array was taken for a row"));
  if (!sheet->too_large && find_array (&scanner) != NO_ARRAY)
    mw_reading_note (reading, _ ("only the first array was read; another follows on line %d"),
                     scanner.line);
  return mw_meaning_build_level (reading, sheet, error);
}
