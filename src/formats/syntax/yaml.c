#include "formats/syntax/yaml.h"

#include <glib/gi18n.h>
#include <yaml.h>

#include "formats/syntax/tree-builder.h"

#define MAX_VALUES 50000000
#define SEPARATOR "--- "

typedef struct {
  MwTreeBuilder *builder;
  /* libyaml counts characters, so the bytes are counted along. */
  const char *at;
  const char *end;
  gsize index;
  /* Where the last value ended. */
  const char *last;
  /* By depth: whether a mapping is open, and whether it is in brackets. */
  gboolean is_mapping[MW_TREE_MAX_DEPTH + 1];
  gboolean is_flow[MW_TREE_MAX_DEPTH + 1];
  /* Of the value that comes next, or NULL. */
  const char *key;
} Parser;

static const char *
locate (Parser *self, yaml_mark_t mark)
{
  for (; self->index < mark.index && self->at < self->end; self->index++)
    self->at = MIN (g_utf8_next_char (self->at), self->end);
  return self->at;
}

static void
add_scalar (Parser *self, const yaml_event_t *event)
{
  const char *value = (const char *) event->data.scalar.value;
  MwNode node = { self->key, .text = locate (self, event->start_mark), .type = MW_NODE_STRING };

  if (self->is_mapping[self->builder->depth] && self->key == NULL) {
    self->key = g_string_chunk_insert_const (self->builder->strings, value);
    return;
  }
  self->last = locate (self, event->end_mark);
  node.length = self->last - node.text;
  if (event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE && g_ascii_isdigit (value[*value == '-']))
    node.type = MW_NODE_NUMBER;
  else
    node.value = g_string_chunk_insert (self->builder->strings, value);
  mw_tree_builder_add (self->builder, node);
  self->key = NULL;
}

static gboolean
open_list (Parser *self, const yaml_event_t *event)
{
  MwTreeBuilder *builder = self->builder;
  gboolean is_mapping = event->type == YAML_MAPPING_START_EVENT;
  const char *start = locate (self, event->start_mark);

  if (builder->depth == MW_TREE_MAX_DEPTH)
    return mw_tree_builder_fail (builder, start, _ ("values are nested more than %d deep"),
                                 MW_TREE_MAX_DEPTH);
  mw_tree_builder_open (
      builder, (MwNode){ self->key == NULL && self->is_mapping[builder->depth] ? "" : self->key,
                         .text = start, .type = is_mapping ? MW_NODE_OBJECT : MW_NODE_ARRAY });
  self->is_mapping[builder->depth] = is_mapping;
  self->is_flow[builder->depth] =
      is_mapping ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                 : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
  self->last = start;
  self->key = NULL;
  return TRUE;
}

static gboolean
take_event (Parser *self, const yaml_event_t *event)
{
  MwTreeBuilder *builder = self->builder;

  if (builder->n_nodes > MAX_VALUES)
    return mw_tree_builder_fail (builder, self->at,
                                 _ ("the file holds more than the limit of %d values"), MAX_VALUES);
  if (event->type == YAML_ALIAS_EVENT)
    return mw_tree_builder_fail (builder, locate (self, event->start_mark),
                                 _ ("this is a YAML alias, which Unity never writes"));
  if (event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT)
    return open_list (self, event);
  if (event->type == YAML_SCALAR_EVENT)
    add_scalar (self, event);
  if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
    if (self->is_flow[builder->depth])
      self->last = locate (self, event->end_mark);
    mw_tree_builder_close (builder, self->last);
    self->key = NULL;
  }
  return event->type != YAML_STREAM_END_EVENT;
}

static gboolean
parse_document (MwTreeBuilder *builder, MwSpan header, const char *end)
{
  Parser self = { builder, mw_span_end (header), end };
  MwSpan name = mw_span_skip (header, strlen (SEPARATOR));
  yaml_parser_t parser;
  yaml_event_t event;

  mw_tree_builder_open (
      builder, (MwNode){ g_string_chunk_insert_len (builder->strings, name.text, name.length),
                         .text = header.text, .type = MW_NODE_ARRAY });
  yaml_parser_initialize (&parser);
  yaml_parser_set_input_string (&parser, (const guchar *) self.at, end - self.at);
  yaml_parser_set_encoding (&parser, YAML_UTF8_ENCODING);
  for (gboolean goes_on = TRUE; goes_on && yaml_parser_parse (&parser, &event);
       yaml_event_delete (&event))
    goes_on = take_event (&self, &event);
  if (parser.error != YAML_NO_ERROR)
    mw_tree_builder_fail (builder, locate (&self, parser.problem_mark),
                          _ ("this is not valid YAML: %s"),
                          parser.problem != NULL ? parser.problem : "");
  yaml_parser_delete (&parser);
  if (builder->error == NULL)
    mw_tree_builder_close (builder, end);
  return builder->error == NULL;
}

void
mw_yaml_parse (MwTreeBuilder *builder)
{
  g_autoptr (GBytes) text = g_bytes_new_static (builder->text.text, builder->text.length);
  MwLines lines = mw_lines_of (text);
  /* A .meta file is one document without a separator. */
  MwSpan header = { mw_span_has_prefix (builder->text, "%") ? NULL : builder->text.text };
  MwSpan line;

  mw_tree_builder_open (builder, (MwNode){ .text = builder->text.text, .type = MW_NODE_ARRAY });
  while (mw_lines_next (&lines, &line)) {
    if (!mw_span_has_prefix (line, SEPARATOR))
      continue;
    if (header.text != NULL && !parse_document (builder, header, line.text))
      return;
    header = line;
  }
  if (header.text != NULL)
    parse_document (builder, header, mw_span_end (builder->text));
}
