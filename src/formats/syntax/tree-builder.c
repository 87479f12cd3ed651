#include "formats/syntax/tree-builder.h"

#include "core/error.h"

/* Short lists of children share a block, since most nodes have only a few. */
#define BLOCK_NODES 1024

static const MwNode *
keep (MwTreeBuilder *self, const MwNode *nodes, guint count)
{
  MwNode *kept;

  if (count > self->n_spare) {
    self->n_spare = MAX (count, BLOCK_NODES);
    self->spare = g_new (MwNode, self->n_spare);
    g_ptr_array_add (self->blocks, self->spare);
  }
  kept = memcpy (self->spare, nodes, count * sizeof *nodes);
  self->spare += count;
  self->n_spare -= count;
  return kept;
}

void
mw_tree_builder_init (MwTreeBuilder *self, MwSpan text)
{
  *self = (MwTreeBuilder){ text, g_string_chunk_new (4096), g_ptr_array_new_with_free_func (g_free),
                           .pending = g_array_new (FALSE, FALSE, sizeof (MwNode)) };
}

void
mw_tree_builder_finish (MwTreeBuilder *self)
{
  while (self->depth > 0)
    mw_tree_builder_close (self, mw_span_end (self->text));
  if (self->pending->len > 0)
    self->root = keep (self, &g_array_index (self->pending, MwNode, 0), 1);
  g_clear_pointer (&self->pending, g_array_unref);
}

void
mw_tree_builder_clear (MwTreeBuilder *self)
{
  g_clear_pointer (&self->strings, g_string_chunk_free);
  g_clear_pointer (&self->blocks, g_ptr_array_unref);
  g_clear_error (&self->error);
}

void
mw_tree_builder_add (MwTreeBuilder *self, MwNode node)
{
  g_array_append_val (self->pending, node);
  self->n_nodes++;
}

void
mw_tree_builder_open (MwTreeBuilder *self, MwNode node)
{
  self->open[self->depth++] = self->pending->len;
  mw_tree_builder_add (self, node);
}

void
mw_tree_builder_close (MwTreeBuilder *self, const char *end)
{
  guint index = self->open[--self->depth];
  guint count = self->pending->len - index - 1;
  MwNode *node = &g_array_index (self->pending, MwNode, index);

  node->children = count > 0 ? keep (self, node + 1, count) : NULL;
  node->n_children = count;
  node->length = end - node->text;
  g_array_set_size (self->pending, index + 1);
}

gboolean
mw_tree_builder_fail (MwTreeBuilder *self, const char *at, const char *format, ...)
{
  va_list arguments;

  if (self->error != NULL)
    return FALSE;
  va_start (arguments, format);
  self->error = g_error_new_valist (MW_ERROR, MW_ERROR_INVALID, format, arguments);
  va_end (arguments);
  self->fault = at;
  return FALSE;
}
