#include "formats/syntax/godot-text.h"

#include <glib/gi18n.h>

#include "formats/syntax/tree-builder.h"

#define MAX_VALUES 20000000

typedef struct {
  MwTreeBuilder *builder;
  const char *at;
  const char *end;
  GString *buffer;
} Parser;

/* Skips space and comments. */
static char
peek (Parser *self)
{
  for (gboolean is_in_comment = FALSE; self->at < self->end; self->at++) {
    is_in_comment = *self->at == ';' || (is_in_comment && *self->at != '\n' && *self->at != '\r');
    if (!is_in_comment && !g_ascii_isspace (*self->at))
      return *self->at;
  }
  return '\0';
}

static gboolean
take (Parser *self, char wanted)
{
  if (peek (self) != wanted)
    return FALSE;
  self->at++;
  return TRUE;
}

static gboolean
fail (Parser *self)
{
  return mw_tree_builder_fail (self->builder, self->at, "%s",
                               self->at < self->end ? _ ("this is not as Godot writes it")
                                                    : _ ("the file is cut short"));
}

static MwSpan
take_word (Parser *self)
{
  const char *start = self->at;

  while (self->at < self->end &&
         (g_ascii_isalnum (*self->at) || strchr ("_+-.#", *self->at) != NULL))
    self->at++;
  return mw_span_between (start, self->at);
}

static const char *
keep (Parser *self, MwSpan text)
{
  return g_string_chunk_insert_len (self->builder->strings, text.text, text.length);
}

/* Godot escapes only quotes and backslashes in what is read here. */
static const char *
parse_string (Parser *self)
{
  g_string_truncate (self->buffer, 0);
  for (self->at++; self->at < self->end && *self->at != '"'; self->at++) {
    self->at += *self->at == '\\' && self->at + 1 < self->end;
    g_string_append_c (self->buffer, *self->at);
  }
  return take (self, '"') ? g_string_chunk_insert (self->builder->strings, self->buffer->str)
                          : NULL;
}

static gboolean
skip_past (Parser *self, char closing)
{
  const char *found = memchr (self->at, closing, self->end - self->at);

  self->at = found != NULL ? found + 1 : self->end;
  return found != NULL || fail (self);
}

static gboolean
is_packed (MwSpan word)
{
  return word.length > (int) strlen ("Array") &&
         mw_span_has_prefix (mw_span_skip (word, word.length - (int) strlen ("Array")), "Array") &&
         g_strstr_len (word.text, word.length, "String") == NULL;
}

/* NOLINTBEGIN(misc-no-recursion): the depth is limited. */
static gboolean parse_value (Parser *self, const char *key);

/* A dictionary's key becomes its value's name if it is a string. Else it is a child of its own. */
static gboolean
parse_children (Parser *self, MwNode node, char closing)
{
  MwTreeBuilder *builder = self->builder;

  if (builder->depth == MW_TREE_MAX_DEPTH)
    return mw_tree_builder_fail (builder, self->at, _ ("values are nested more than %d deep"),
                                 MW_TREE_MAX_DEPTH);
  node.type = closing == '}' ? MW_NODE_OBJECT : MW_NODE_ARRAY;
  mw_tree_builder_open (builder, node);
  while (!take (self, closing)) {
    const char *key = closing == '}' ? "" : NULL;

    if (closing == '}' && peek (self) == '"' &&
        ((key = parse_string (self)) == NULL || !take (self, ':')))
      return fail (self);
    if (!parse_value (self, key) || (take (self, ':') && !parse_value (self, key)))
      return FALSE;
    if (!take (self, ',') && peek (self) != closing)
      return fail (self);
  }
  mw_tree_builder_close (builder, self->at);
  return TRUE;
}

static gboolean
parse_value (Parser *self, const char *key)
{
  char first = peek (self);
  MwNode node = { key, .text = self->at, .type = MW_NODE_NULL };
  MwSpan word;

  if (self->builder->n_nodes > MAX_VALUES)
    return mw_tree_builder_fail (self->builder, self->at,
                                 _ ("the file holds more than the limit of %d values"), MAX_VALUES);
  if (take (self, '[') || take (self, '{'))
    return parse_children (self, node, first == '[' ? ']' : '}');
  self->at += first == '&' || first == '^' || first == '@';
  word = take_word (self);
  /* As in Array[int]([1, 2]). */
  if (word.length > 0 && self->at < self->end && *self->at == '[' && !skip_past (self, ']'))
    return FALSE;
  if (word.length == 0) {
    node.type = MW_NODE_STRING;
    if (peek (self) != '"' || (node.value = parse_string (self)) == NULL)
      return fail (self);
  } else if (self->at < self->end && *self->at == '(') {
    self->at++;
    if (!is_packed (word))
      return parse_children (self, node, ')');
    node.type = MW_NODE_TEXT;
    node.value = "";
    if (!skip_past (self, ')'))
      return FALSE;
  } else if (mw_span_has_prefix (word, "true") || mw_span_has_prefix (word, "false")) {
    node.type = MW_NODE_BOOLEAN;
    node.value = first == 't' ? "true" : "false";
  } else if (g_ascii_isdigit (first) || first == '-' || first == '.') {
    node.type = MW_NODE_NUMBER;
  }
  node.length = self->at - node.text;
  mw_tree_builder_add (self->builder, node);
  return TRUE;
}
/* NOLINTEND(misc-no-recursion) */

static gboolean
parse_property (Parser *self)
{
  const char *key = peek (self) == '"' ? parse_string (self) : NULL;
  const char *start = self->at;

  while (key == NULL && self->at < self->end && strchr ("=\n\r]", *self->at) == NULL)
    self->at++;
  key = key != NULL ? key : keep (self, mw_span_trim_end (mw_span_between (start, self->at)));
  return take (self, '=') ? parse_value (self, key) : fail (self);
}

static gboolean
parse_section (Parser *self)
{
  MwNode section = { .text = self->at, .type = MW_NODE_OBJECT };
  const char *end;

  if (!take (self, '['))
    return fail (self);
  section.name = keep (self, take_word (self));
  mw_tree_builder_open (self->builder, section);
  section.name = "";
  mw_tree_builder_open (self->builder, section);
  while (!take (self, ']'))
    if (!parse_property (self))
      return FALSE;
  mw_tree_builder_close (self->builder, self->at);
  for (end = self->at; peek (self) != '[' && self->at < self->end; end = self->at)
    if (!parse_property (self))
      return FALSE;
  mw_tree_builder_close (self->builder, end);
  return TRUE;
}

void
mw_godot_text_parse (MwTreeBuilder *builder)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  Parser self = { builder, builder->text.text, mw_span_end (builder->text), buffer };

  mw_tree_builder_open (builder, (MwNode){ .text = self.at, .type = MW_NODE_ARRAY });
  while (peek (&self) != '\0' && parse_section (&self))
    ;
}

char *
mw_godot_quote (const char *text)
{
  GString *quoted = g_string_new (text);

  g_string_replace (quoted, "\\", "\\\\", 0);
  g_string_replace (quoted, "\"", "\\\"", 0);
  return g_string_free (g_string_append_c (g_string_prepend_c (quoted, '"'), '"'), FALSE);
}

void
mw_godot_set_string (GArray *splices, const MwNode *node, const char *value)
{
  g_autofree char *quoted = mw_godot_quote (value);

  if (node != NULL)
    mw_splices_add (splices, mw_node_span (node), quoted);
}

void
mw_godot_remove_attribute (GArray *splices, const MwNode *header, const char *name)
{
  const MwNode *value = mw_node_get (header, name);
  const char *start =
      value != NULL ? g_strrstr_len (header->text, value->text - header->text, name) : NULL;

  if (start != NULL)
    mw_splices_add (splices,
                    mw_span_between (start - (start[-1] == ' '), value->text + value->length), "");
}
