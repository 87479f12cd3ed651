#include "formats/syntax/splices.h"

static void
splice_clear (gpointer splice)
{
  g_free (((MwSplice *) splice)->text);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const MwSpan *first = &((const MwSplice *) a)->old;
  const MwSpan *second = &((const MwSplice *) b)->old;

  return first->text != second->text ? (first->text < second->text ? -1 : 1)
                                     : (first->length > 0) - (second->length > 0);
}

GArray *
mw_splices_new (void)
{
  GArray *self = g_array_new (FALSE, FALSE, sizeof (MwSplice));

  g_array_set_clear_func (self, splice_clear);
  return self;
}

void
mw_splices_add (GArray *self, MwSpan old, const char *text)
{
  if ((int) strlen (text) != old.length || memcmp (old.text, text, old.length) != 0)
    g_array_append_vals (self, &(MwSplice){ old, g_strdup (text) }, 1);
}

void
mw_splices_insert (GArray *self, const char *at, const char *text)
{
  mw_splices_add (self, (MwSpan){ at, 0, 0 }, text);
}

void
mw_splices_sort (GArray *self)
{
  g_array_sort (self, compare_places);
}

GString *
mw_splices_apply (GArray *self, MwSpan whole)
{
  GString *out = g_string_sized_new (whole.length);
  const char *at = whole.text;

  mw_splices_sort (self);
  for (guint i = 0; i < self->len; i++) {
    const MwSplice *splice = &g_array_index (self, MwSplice, i);

    g_string_append (g_string_append_len (out, at, MAX (splice->old.text - at, 0)), splice->text);
    at = MAX (at, mw_span_end (splice->old));
  }
  return g_string_append_len (out, at, mw_span_end (whole) - at);
}
