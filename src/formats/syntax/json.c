/* Parses JSON. json-glib keeps no places, and so cannot serve a patch. Like it, this lets pass what
 * can mean only one thing: a tab or an unknown escape in a string, and a number such as 0x1F or .5.
 */
#include <glib/gi18n.h>

#include "formats/syntax/tree-builder.h"
#include "formats/text/quoting.h"

#define MAX_VALUES 5000000
/* Enough to see past a licence notice. */
#define OPENING_BYTES 4000
#define LONGEST_NUMBER 400

typedef struct {
  MwTreeBuilder *builder;
  const char *at;
  const char *end;
  GString *buffer;
} Parser;

static char
peek (const Parser *self, int ahead)
{
  return self->end - self->at > ahead ? self->at[ahead] : '\0';
}

static gboolean
fail (Parser *self)
{
  g_autofree char *found =
      self->at < self->end
          ? g_strndup (self->at, MIN (g_utf8_skip[(guchar) *self->at], self->end - self->at))
          : NULL;
  g_autofree char *quoted = found != NULL ? mw_text_quote (found) : NULL;

  return found == NULL
             ? mw_tree_builder_fail (self->builder, self->at,
                                     _ ("the file ends before the JSON is closed"))
             : mw_tree_builder_fail (self->builder, self->at,
                                     _ ("this is not valid JSON: %s is out of place"), quoted);
}

/* Many games' parsers take C's comments. One after a # is a fault, but what follows it still tells
 * which kind of file this is. */
static void
skip_space (Parser *self)
{
  for (;;) {
    const char *closing;
    const char *found;

    while (g_ascii_isspace (peek (self, 0)))
      self->at++;
    if (peek (self, 0) != '#' &&
        !(peek (self, 0) == '/' && (peek (self, 1) == '/' || peek (self, 1) == '*')))
      return;
    if (peek (self, 0) == '#' && self->builder->error == NULL)
      fail (self);
    closing = peek (self, 0) == '/' && peek (self, 1) == '*' ? "*/" : "\n";
    found = g_strstr_len (self->at, self->end - self->at, closing);
    self->at = found != NULL ? found + strlen (closing) : self->end;
  }
}

static gboolean
take (Parser *self, char wanted)
{
  skip_space (self);
  if (peek (self, 0) != wanted)
    return FALSE;
  self->at++;
  return TRUE;
}

/* Of "\uXXXX", or -1. */
static int
peek_code_unit (const Parser *self)
{
  int unit = peek (self, 0) == '\\' && peek (self, 1) == 'u' ? 0 : -1;

  for (int i = 2; i < 6 && unit >= 0; i++)
    unit =
        g_ascii_isxdigit (peek (self, i)) ? unit << 4 | g_ascii_xdigit_value (peek (self, i)) : -1;
  return unit;
}

static void
decode_escape (Parser *self)
{
  static const char letters[] = "bfnrt";
  const char *letter = peek (self, 1) != '\0' ? strchr (letters, peek (self, 1)) : NULL;
  int unit = peek_code_unit (self);
  int low;

  if (unit < 0) {
    g_string_append_c (self->buffer,
                       letter != NULL ? "\b\f\n\r\t"[letter - letters] : peek (self, 1));
    self->at += MIN (2, self->end - self->at);
    return;
  }
  self->at += 6;
  low = peek_code_unit (self);
  if (unit >> 10 == 0xd800 >> 10 && low >> 10 == 0xdc00 >> 10) {
    unit = 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
    self->at += 6;
  }
  /* Neither half a pair nor a NUL can stand in a C string of UTF-8. */
  g_string_append_unichar (self->buffer, unit != 0 && g_unichar_validate (unit) ? unit : 0xfffd);
}

/* Into the buffer. */
static gboolean
parse_string (Parser *self)
{
  if (!take (self, '"'))
    return fail (self);
  g_string_truncate (self->buffer, 0);
  for (;;) {
    const char *start = self->at;

    while (self->at < self->end && *self->at != '"' && *self->at != '\\')
      self->at++;
    g_string_append_len (self->buffer, start, self->at - start);
    if (peek (self, 0) != '\\')
      return take (self, '"') || fail (self);
    decode_escape (self);
  }
}

static gboolean
parse_word (Parser *self, MwNode *node)
{
  static const char *const words[] = { "null", "false", "true" };
  char word[LONGEST_NUMBER + 1];
  gboolean is_whole = TRUE;
  char *end = NULL;
  int length = 0;

  for (char c; length < LONGEST_NUMBER &&
               (g_ascii_isalnum (c = peek (self, length)) || c == '-' || c == '+' || c == '.');) {
    is_whole &= g_ascii_isdigit (c);
    word[length++] = c;
  }
  word[length] = '\0';
  node->type = MW_NODE_NUMBER;
  for (gsize i = 0; g_ascii_isalpha (word[0]) && i < G_N_ELEMENTS (words); i++) {
    if (g_str_equal (word, words[i])) {
      node->type = i == 0 ? MW_NODE_NULL : MW_NODE_BOOLEAN;
      node->value = words[i];
    }
  }
  if (!is_whole && word[0] != '+' && !g_ascii_isalpha (word[word[0] == '-']))
    g_ascii_strtod (word, &end);
  if (length == 0 || !(is_whole || node->value != NULL || end == word + length))
    return fail (self);
  self->at += length;
  return TRUE;
}

/* NOLINTBEGIN(misc-no-recursion): the depth is limited. */
static gboolean parse_value (Parser *self, const char *key);

static gboolean
parse_children (Parser *self, MwNode node)
{
  MwTreeBuilder *builder = self->builder;
  char closing = node.type == MW_NODE_OBJECT ? '}' : ']';

  if (builder->depth == MW_TREE_MAX_DEPTH)
    return mw_tree_builder_fail (builder, self->at, _ ("the JSON is nested more than %d deep"),
                                 MW_TREE_MAX_DEPTH);
  mw_tree_builder_open (builder, node);
  self->at++;
  for (gboolean is_first = TRUE; !take (self, closing); is_first = FALSE) {
    const char *key = NULL;

    if (!is_first && !take (self, ','))
      return fail (self);
    if (node.type == MW_NODE_OBJECT) {
      if (!parse_string (self) || !take (self, ':'))
        return fail (self);
      key = g_string_chunk_insert (builder->strings, self->buffer->str);
    }
    if (!parse_value (self, key))
      return FALSE;
  }
  mw_tree_builder_close (builder, self->at);
  return TRUE;
}

static gboolean
parse_value (Parser *self, const char *key)
{
  MwNode node = { key, .type = MW_NODE_STRING };

  skip_space (self);
  node.text = self->at;
  if (self->builder->n_nodes > MAX_VALUES)
    return mw_tree_builder_fail (self->builder, self->at,
                                 _ ("the JSON holds more than the limit of %d values; save the "
                                    "grid as CSV, base64 or a bare array"),
                                 MAX_VALUES);
  if (peek (self, 0) == '{' || peek (self, 0) == '[') {
    node.type = peek (self, 0) == '{' ? MW_NODE_OBJECT : MW_NODE_ARRAY;
    return parse_children (self, node);
  }
  if (!(peek (self, 0) == '"' ? parse_string (self) : parse_word (self, &node)))
    return FALSE;
  if (node.type == MW_NODE_STRING)
    node.value = g_string_chunk_insert (self->builder->strings, self->buffer->str);
  node.length = self->at - node.text;
  mw_tree_builder_add (self->builder, node);
  return TRUE;
}
/* NOLINTEND(misc-no-recursion) */

gboolean
mw_json_begins (MwSpan text)
{
  static GRegex *opening;

  if (g_once_init_enter (&opening))
    g_once_init_leave (&opening, g_regex_new ("(\\s|//.*|#.*|/\\*(?s:.*?)\\*/)*+[\\[\\s]*+\\{\\s*"
                                              "(\"[^\"]*\"\\s*:|\\})",
                                              G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL));
  return g_regex_match_full (opening, text.text, MIN (text.length, OPENING_BYTES), 0, 0, NULL,
                             NULL);
}

void
mw_json_parse (MwTreeBuilder *builder)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  Parser self = { builder, builder->text.text, mw_span_end (builder->text), buffer };

  if (!parse_value (&self, NULL))
    return;
  if (take (&self, '{') || take (&self, '['))
    mw_tree_builder_fail (builder, self.at,
                          _ ("a second JSON document begins here; put them all in one array"));
  else if (self.at < self.end)
    fail (&self);
}
