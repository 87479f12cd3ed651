#include "formats/syntax/tree.h"

#include "formats/syntax/tree-builder.h"

struct MwTree {
  GBytes *text;
  MwParseFunc parse;
  gsize is_parsed;
  MwTreeBuilder parsed;
};

static void
tree_clear (gpointer data)
{
  MwTree *self = data;

  mw_tree_builder_clear (&self->parsed);
  g_bytes_unref (self->text);
}

static MwSpan
get_text (const MwTree *self)
{
  return g_bytes_get_size (self->text) > 0 ? mw_span_of (self->text) : (MwSpan){ "", 0, 0 };
}

static const MwTreeBuilder *
parse (MwTree *self)
{
  if (g_once_init_enter (&self->is_parsed)) {
    mw_tree_builder_init (&self->parsed, get_text (self));
    if (self->parse != NULL)
      self->parse (&self->parsed);
    else if (mw_xml_begins (get_text (self)))
      mw_xml_parse (&self->parsed);
    else
      mw_json_parse (&self->parsed);
    mw_tree_builder_finish (&self->parsed);
    g_once_init_leave (&self->is_parsed, TRUE);
  }
  return &self->parsed;
}

static int
count_lines (const MwTree *self, const char *end)
{
  return mw_span_count_lines (&(MwSpan){ get_text (self).text, 0, 1 }, end);
}

MwTree *
mw_tree_new (GBytes *text)
{
  MwTree *self = g_atomic_rc_box_new0 (MwTree);

  self->text = g_bytes_ref (text);
  return self;
}

MwTree *
mw_tree_new_with_parser (GBytes *text, MwParseFunc parser)
{
  MwTree *self = mw_tree_new (text);

  self->parse = parser;
  return self;
}

MwTree *
mw_tree_ref (MwTree *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_tree_unref (MwTree *self)
{
  g_atomic_rc_box_release_full (self, tree_clear);
}

MwSyntax
mw_tree_get_syntax (MwTree *self)
{
  return self == NULL                       ? MW_SYNTAX_NONE
         : mw_xml_begins (get_text (self))  ? MW_SYNTAX_XML
         : mw_json_begins (get_text (self)) ? MW_SYNTAX_JSON
                                            : MW_SYNTAX_NONE;
}

const MwNode *
mw_tree_get_root (MwTree *self, int *line, GError **error)
{
  const MwTreeBuilder *parsed = parse (self);

  if (parsed->error == NULL)
    return parsed->root;
  if (line != NULL)
    *line = count_lines (self, parsed->fault);
  g_propagate_error (error, g_error_copy (parsed->error));
  return NULL;
}

const MwNode *
mw_tree_peek_root (MwTree *self, MwSyntax syntax)
{
  return mw_tree_get_syntax (self) == syntax ? parse (self)->root : NULL;
}

int
mw_tree_get_line (MwTree *self, const MwNode *node)
{
  return count_lines (self, node->text);
}
