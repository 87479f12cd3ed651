/* Parses XML with expat. A file that declares an entity is refused, so none is ever expanded or
 * loaded, and every node stands in the text itself. */
#include <expat.h>
#include <glib/gi18n.h>

#include "formats/syntax/tree-builder.h"

/* Room for the largest map with an element and an attribute for each tile. */
#define MAX_NODES 140000000
/* expat copies what it is given, so a large file goes in pieces. */
#define PIECE_BYTES (4 << 20)

typedef struct {
  MwTreeBuilder *builder;
  XML_Parser expat;
  const char *start;
  /* The text that has come since the last tag, and where it stands. */
  GString *content;
  const char *content_start;
  const char *content_end;
} Parser;

static const char *
get_start (const Parser *self)
{
  return self->start + MAX (XML_GetCurrentByteIndex (self->expat), 0);
}

static const char *
get_end (const Parser *self)
{
  return get_start (self) + XML_GetCurrentByteCount (self->expat);
}

static void
add_leaf (Parser *self, MwNodeType type, const char *name, const char *value, MwSpan span)
{
  mw_tree_builder_add (
      self->builder, (MwNode){ name, .value = g_string_chunk_insert (self->builder->strings, value),
                               span.text, span.length, .type = type });
}

static void
end_content (Parser *self)
{
  if (self->content->str[strspn (self->content->str, " \t\r\n")] != '\0')
    add_leaf (self, MW_NODE_TEXT, NULL, self->content->str,
              mw_span_between (self->content_start, self->content_end));
  g_string_truncate (self->content, 0);
  self->content_start = NULL;
}

/* expat gives no places for attributes. It gives them in order, though, and in a tag that it has
 * accepted only their values are in quotes. */
static void
add_attributes (Parser *self, const char **attributes)
{
  const char *at = get_start (self);

  for (int i = 0; i < XML_GetSpecifiedAttributeCount (self->expat); i += 2) {
    const char *opening = at;
    const char *closing;

    while (*opening != '"' && *opening != '\'')
      opening++;
    closing = memchr (opening + 1, *opening, get_end (self) - opening - 1);
    add_leaf (self, MW_NODE_ATTRIBUTE,
              g_string_chunk_insert_const (self->builder->strings, attributes[i]),
              attributes[i + 1], mw_span_between (opening + 1, closing));
    at = closing + 1;
  }
}

static void
start_cb (void *data, const char *tag, const char **attributes)
{
  Parser *self = data;
  MwTreeBuilder *builder = self->builder;

  if (builder->depth == MW_TREE_MAX_DEPTH)
    mw_tree_builder_fail (builder, get_start (self), _ ("the XML is nested more than %d deep"),
                          MW_TREE_MAX_DEPTH);
  if (builder->n_nodes > MAX_NODES)
    mw_tree_builder_fail (builder, get_start (self),
                          _ ("the XML holds more than the limit of %d elements and attributes"),
                          MAX_NODES);
  if (builder->error != NULL) {
    XML_StopParser (self->expat, XML_FALSE);
    return;
  }
  end_content (self);
  mw_tree_builder_open (builder, (MwNode){ g_string_chunk_insert_const (builder->strings, tag),
                                           .text = get_start (self), .type = MW_NODE_ELEMENT });
  add_attributes (self, attributes);
}

static void
end_cb (void *data, const char *tag)
{
  Parser *self = data;

  if (self->builder->error != NULL)
    return;
  end_content (self);
  mw_tree_builder_close (self->builder, get_end (self));
}

static void
content_cb (void *data, const char *text, int length)
{
  Parser *self = data;

  if (self->content_start == NULL)
    self->content_start = get_start (self);
  self->content_end = get_end (self);
  g_string_append_len (self->content, text, length);
}

/* The marks around it belong to the text. */
static void
cdata_cb (void *data)
{
  content_cb (data, "", 0);
}

static void
comment_cb (void *data, const char *text)
{
  Parser *self = data;

  end_content (self);
  if (self->builder->depth > 0)
    add_leaf (self, MW_NODE_COMMENT, NULL, text,
              mw_span_between (get_start (self), get_end (self)));
}

static void
instruction_cb (void *self, const char *target, const char *text)
{
  comment_cb (self, text);
}

static void
skipped_entity_cb (void *data, const char *name, int is_parameter)
{
  Parser *self = data;

  mw_tree_builder_fail (self->builder, get_start (self),
                        _ ("the XML has the entity “%s”, and none is expanded"), name);
  XML_StopParser (self->expat, XML_FALSE);
}

static void
entity_cb (void *self, const char *name, int is_parameter, const char *value, int length,
           const char *base, const char *system_id, const char *public_id, const char *notation)
{
  skipped_entity_cb (self, name, is_parameter);
}

gboolean
mw_xml_begins (MwSpan text)
{
  int at = 0;

  while (at < text.length && g_ascii_isspace (text.text[at]))
    at++;
  return at < text.length && text.text[at] == '<';
}

void
mw_xml_parse (MwTreeBuilder *builder)
{
  const char *end = mw_span_end (builder->text);
  g_autoptr (GString) content = g_string_new (NULL);
  /* The text has been decoded, whatever its declaration says. Pasting leaves blank lines before
   * that declaration, which expat would refuse. */
  Parser self = { builder, XML_ParserCreate ("UTF-8"),
                  memchr (builder->text.text, '<', builder->text.length), content };
  enum XML_Status status = XML_STATUS_OK;

  XML_SetUserData (self.expat, &self);
  XML_SetElementHandler (self.expat, start_cb, end_cb);
  XML_SetCharacterDataHandler (self.expat, content_cb);
  XML_SetCdataSectionHandler (self.expat, cdata_cb, cdata_cb);
  XML_SetCommentHandler (self.expat, comment_cb);
  XML_SetProcessingInstructionHandler (self.expat, instruction_cb);
  XML_SetEntityDeclHandler (self.expat, entity_cb);
  XML_SetSkippedEntityHandler (self.expat, skipped_entity_cb);
  for (const char *at = self.start; status == XML_STATUS_OK && at < end;) {
    int length = (int) MIN (end - at, PIECE_BYTES);

    status = XML_Parse (self.expat, at, length, at + length == end);
    at += length;
  }
  if (status != XML_STATUS_OK)
    mw_tree_builder_fail (builder, MIN (get_start (&self), end), _ ("this is not valid XML: %s"),
                          XML_ErrorString (XML_GetErrorCode (self.expat)));
  XML_ParserFree (self.expat);
}
