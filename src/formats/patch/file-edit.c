#include "formats/patch/file-edit.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/text/decoding.h"
#include "formats/text/pasting.h"

/* Takes the splices back through the decoding, so that all else keeps its bytes. */
static GBytes *
encode (const MwSource *source, GArray *splices, GError **error)
{
  MwEncoding encoding;
  g_autoptr (GBytes) exact = mw_text_decode_exactly (source->data, &encoding);
  const char *from = g_bytes_get_data (source->text, NULL);
  const char *to = mw_text_find_pasted_start (exact, source->text);
  g_autoptr (GString) text = NULL;
  g_autofree char *converted = NULL;
  gsize length;

  mw_splices_sort (splices);
  for (guint i = 0; i < splices->len; i++) {
    MwSpan *old = &g_array_index (splices, MwSplice, i).old;
    const char *ends[] = { old->text, mw_span_end (*old) };

    for (int end = 0; end < 2; ends[end++] = to)
      while (from < ends[end])
        to = mw_text_follow_pasted (to, *from++);
    *old = mw_span_between (ends[0], ends[1]);
  }
  text = mw_splices_apply (splices, mw_span_of (exact));
  if (encoding.name != NULL) {
    converted =
        g_convert (text->str, (gssize) text->len, encoding.name, "UTF-8", NULL, &length, error);
    if (converted == NULL)
      return NULL;
    g_string_append_len (g_string_truncate (text, 0), converted, (gssize) length);
  }
  g_string_prepend_len (text, g_bytes_get_data (source->data, NULL), (gssize) encoding.mark_length);
  return g_string_free_to_bytes (g_steal_pointer (&text));
}

static gboolean
compare_trees (const MwFileEdit *self, GError **error)
{
  const MwNode *result =
      self->result.tree != NULL ? mw_tree_get_root (self->result.tree, NULL, NULL) : NULL;
  const MwNode *harmed =
      result != NULL ? mw_tree_edit_find_unexplained (self->edit, result) : self->root;

  if (harmed != NULL)
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                 _ ("what begins on line %d would change, and the edit does not explain that"),
                 mw_tree_get_line (self->source.tree, harmed));
  return harmed == NULL;
}

MwFileEdit *
mw_file_edit_new (const MwSource *source, const MwNode *root)
{
  MwFileEdit *self = g_new0 (MwFileEdit, 1);

  mw_source_copy (&self->source, source);
  self->root = root;
  self->edit = mw_tree_edit_new (root);
  return self;
}

void
mw_file_edit_free (MwFileEdit *self)
{
  mw_tree_edit_free (self->edit);
  mw_source_clear (&self->source);
  mw_source_clear (&self->result);
  g_free (self);
}

gboolean
mw_file_edit_finish (MwFileEdit *self, GError **error)
{
  self->result.path = g_strdup (self->source.path);
  if (self->result.data == NULL)
    self->result.data = encode (&self->source, mw_tree_edit_finish (self->edit), error);
  return self->result.data != NULL && mw_source_load (&self->result, NULL, error) &&
         (self->root == NULL || compare_trees (self, error));
}
