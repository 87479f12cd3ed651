#define _GNU_SOURCE

#include "formats/code/scanner.h"

static gboolean
is_at (const MwScanner *self, const char *text)
{
  return (gsize) (self->end - self->at) >= strlen (text) &&
         memcmp (self->at, text, strlen (text)) == 0;
}

static char
peek (const MwScanner *self, int offset)
{
  return self->end - self->at > offset ? self->at[offset] : '\0';
}

static void
skip_to (MwScanner *self, const char *text)
{
  while (self->at < self->end && !is_at (self, text))
    self->line += *self->at++ == self->newline;
}

static void
skip_line (MwScanner *self)
{
  while (self->at < self->end && *self->at != '\n' && *self->at != '\r')
    self->at++;
}

/* Whether a string or a bracketed row begins there, after any blanks. */
static gboolean
is_row_at (const MwScanner *self, int offset)
{
  while (peek (self, offset) == ' ' || peek (self, offset) == '\t')
    offset++;
  return peek (self, offset) != '\0' && strchr ("\"'[{(", peek (self, offset)) != NULL;
}

/* A # may be a wall. It begins a comment or a directive if words or a row follow it, and where only
 * a string or a row could stand. */
static gboolean
is_comment (const MwScanner *self, gboolean has_comma)
{
  int word = 1 + (peek (self, 1) == ' ');

  if (*self->at == '#')
    return (g_ascii_isalnum (peek (self, word)) &&
            (g_ascii_isalnum (peek (self, word + 1)) || word > 1)) ||
           (g_ascii_isdigit (peek (self, 1)) && peek (self, 2) == ',') ||
           is_row_at (self, is_at (self, "## ") ? 2 : 1) ||
           (has_comma && (self->last.type == MW_TOKEN_STRING || self->last.type == MW_TOKEN_CLOSE));
  return is_at (self, "//") || is_at (self, "-- ") || (is_at (self, "--") && is_row_at (self, 2));
}

static gboolean
is_at_condition (const MwScanner *self)
{
  return is_at (self, "#if") || is_at (self, "#el");
}

/* From "#if 0" to where the code is live again. */
static void
skip_dead_code (MwScanner *self)
{
  for (int depth = 0; self->at < self->end; skip_to (self, "#")) {
    depth += is_at (self, "#if") - is_at (self, "#endif");
    if (depth == 1 && is_at (self, "#elif"))
      return;
    if (depth == 0 || (depth == 1 && is_at (self, "#else"))) {
      skip_line (self);
      return;
    }
    self->at++;
  }
}

static void
skip_block_comment (MwScanner *self, const char *end)
{
  skip_to (self, end);
  self->at += MIN ((gssize) strlen (end), self->end - self->at);
}

static gboolean
joins_strings (const MwScanner *self)
{
  return strchr ("+.&_", *self->at) != NULL && self->last.type == MW_TOKEN_STRING &&
         !g_ascii_isalnum (peek (self, 1));
}

/* Returns whether there was a semicolon, and sets whether there was a comma. */
static gboolean
skip_filler (MwScanner *self, gboolean *has_comma)
{
  gboolean has_semicolon = FALSE;

  while (self->at < self->end && !g_ascii_isalnum (*self->at)) {
    char c = *self->at;

    if (c == ',' || c == ';' || c == '\\' || g_ascii_isspace (c) || joins_strings (self)) {
      has_semicolon |= c == ';';
      *has_comma |= c == ',';
      self->line += *self->at++ == self->newline;
    } else if (is_at (self, "#if 0") && !g_ascii_isalnum (peek (self, strlen ("#if 0")))) {
      skip_dead_code (self);
    } else if (is_at (self, "/*") || is_at (self, "--[[")) {
      skip_block_comment (self, c == '/' ? "*/" : "]]");
    } else if (is_comment (self, *has_comma)) {
      self->condition_line = is_at_condition (self) ? self->line : self->condition_line;
      skip_line (self);
    } else if (is_at (self, "[]")) {
      self->at += 2;
    } else {
      break;
    }
  }
  return has_semicolon;
}

static MwTokenType
type_of (char c)
{
  switch (c) {
  case '[':
  case '{':
  case '(':
    return MW_TOKEN_OPEN;
  case ']':
  case '}':
  case ')':
    return MW_TOKEN_CLOSE;
  case '"':
  case '\'':
  case '`':
    return MW_TOKEN_STRING;
  case '=':
    return MW_TOKEN_ASSIGN;
  default:
    return MW_TOKEN_WORD;
  }
}

static int
skip_name (const MwScanner *self, int offset)
{
  while (g_ascii_isalnum (peek (self, offset)) || peek (self, offset) == '_' ||
         peek (self, offset) == '.')
    offset++;
  return offset;
}

/* The length of a value such as "GHOSTS[0]", "Cell(DOT)" or "new Wall()" that begins here, or 0. */
static int
measure_element (const MwScanner *self)
{
  int name = skip_name (self, is_at (self, "new ") ? (int) strlen ("new ") : 0);
  int end = name + 1;

  if (peek (self, name) == '(')
    end = skip_name (self, end);
  else if (peek (self, name) != '[' || !g_ascii_isdigit (peek (self, end)))
    return 0;
  while (g_ascii_isdigit (peek (self, end)))
    end++;
  if (peek (self, end++) != (peek (self, name) == '(' ? ')' : ']'))
    return 0;
  for (name = end; g_ascii_isspace (peek (self, name));)
    name++;
  return peek (self, name) == ',' || type_of (peek (self, name)) == MW_TOKEN_CLOSE ? end : 0;
}

/* Such as "vec!", "new int[] " or "listOf". */
static void
skip_constructor (MwScanner *self)
{
  MwScanner ahead = *self;
  gboolean is_new = is_at (self, "new ");

  for (ahead.at += is_new ? strlen ("new ") : 0;
       g_ascii_isalnum (peek (&ahead, 0)) ||
       (peek (&ahead, 0) != '\0' && strchr ("_!.", *ahead.at) != NULL);)
    ahead.at++;
  while (is_at (&ahead, "[]") || (is_new && is_at (&ahead, " ")))
    ahead.at += *ahead.at == ' ' ? 1 : 2;
  if (type_of (peek (&ahead, 0)) == MW_TOKEN_OPEN)
    self->at = ahead.at;
}

static MwSpan
take_string (MwScanner *self)
{
  char quote[4] = { *self->at, *self->at, *self->at };
  MwSpan text = { NULL, 0, self->line };

  quote[is_at (self, quote) ? 3 : 1] = '\0';
  text.text = self->at += strlen (quote);
  if ((quote[0] == '`' || quote[1] != '\0') &&
      memmem (self->at, self->end - self->at, quote, strlen (quote)) != NULL)
    skip_to (self, quote);
  while (self->at < self->end && *self->at != self->newline && !is_at (self, quote)) {
    self->at += *self->at == '\\' && self->end - self->at > 1;
    self->line += *self->at++ == self->newline;
  }
  text.length = (int) (self->at - text.text);
  self->at += is_at (self, quote) ? strlen (quote) : 0;
  return text;
}

/* C++ spells it R"(…)". */
static MwSpan
take_raw_string (MwScanner *self)
{
  MwSpan text = { self->at += strlen ("R\"("), 0, self->line };

  skip_to (self, ")\"");
  text.length = (int) (self->at - text.text);
  self->at = MIN (self->at + strlen (")\""), self->end);
  return text;
}

static void
follow_names (MwScanner *self, MwToken token)
{
  MwSpan text = token.text;

  if (token.type == MW_TOKEN_ASSIGN && self->name.line != text.line)
    self->name = self->last_word;
  if (token.type != MW_TOKEN_WORD)
    return;
  if (text.text[text.length - 1] == ':')
    self->name =
        text.length > 1 ? (MwSpan){ text.text, text.length - 1, text.line } : self->last.text;
  else if (g_ascii_isalpha (text.text[0]) &&
           !(self->last.type == MW_TOKEN_OPEN && self->last.text.text[0] == '['))
    self->last_word = text;
}

MwScanner
mw_scanner_new (GBytes *text, gsize limit)
{
  const char *data = g_bytes_get_data (text, NULL);

  return (MwScanner){ data,
                      data + MIN (g_bytes_get_size (text), limit),
                      1,
                      .name = { "" },
                      .last_word = { "" },
                      .newline = mw_lines_of (text).separator };
}

MwToken
mw_scanner_next (MwScanner *self)
{
  gboolean has_comma = FALSE;
  MwToken token = { .follows_semicolon = skip_filler (self, &has_comma) };
  gboolean is_member =
      g_ascii_isalpha (peek (self, 0)) && (has_comma || self->last.type == MW_TOKEN_OPEN);
  int element = is_member ? measure_element (self) : 0;

  self->last_start = self->at;
  if (is_member && element == 0)
    skip_constructor (self);
  token.type = self->at < self->end ? type_of (*self->at) : MW_TOKEN_NONE;
  token.text = (MwSpan){ self->at, 0, self->line };
  if (token.type == MW_TOKEN_WORD && *self->at == 'R' && is_at (self, "R\"(")) {
    token.type = MW_TOKEN_STRING;
    token.text = take_raw_string (self);
  } else if (token.type == MW_TOKEN_STRING) {
    token.text = take_string (self);
  } else if (token.type != MW_TOKEN_NONE) {
    for (self->at += MAX (element, 1);
         token.type == MW_TOKEN_WORD && self->at < self->end &&
         type_of (*self->at) == MW_TOKEN_WORD && *self->at != ',' && *self->at != ';' &&
         !g_ascii_isspace (*self->at) &&
         !(*self->at == '/' && (is_at (self, "//") || is_at (self, "/*")));)
      self->at++;
    token.text.length = (int) (self->at - token.text.text);
  }
  follow_names (self, token);
  return self->last = token;
}

GArray *
mw_token_split_lines (MwToken token)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  const char *end = token.text.text + token.text.length;
  MwSpan line = token.text;
  char newline = memchr (line.text, '\n', line.length) != NULL ? '\n' : '\r';
  gboolean is_one_line = memchr (line.text, newline, line.length) == NULL;

  for (const char *at = line.text; at <= end; at++) {
    gboolean is_escape = at + 1 < end && *at == '\\';

    if (at == end || *at == newline || (is_escape && strchr ("nr\r\n", at[1]) != NULL)) {
      line.length = (int) (at - line.text) - (at > line.text && at[-1] == '\r');
      if (line.length > 0 && (lines->len > 0 || is_one_line || !mw_span_is_blank (line)))
        g_array_append_val (lines, line);
      line = (MwSpan){ MIN (at + 1 + is_escape, end), 0,
                       line.line + (at < end && at[is_escape] == newline) };
    }
    at += is_escape;
  }
  while (lines->len > 1 && !is_one_line &&
         mw_span_is_blank (g_array_index (lines, MwSpan, lines->len - 1)))
    g_array_set_size (lines, lines->len - 1);
  return lines;
}
