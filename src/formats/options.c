#include "formats/options.h"

const char *const mw_wall_as_names[] = { "true", "false", "1", "0", NULL };
const char *const mw_exchanged_keys[] = { "name", "author", "notes", "symmetry", NULL };

static GHashTable *
new_meanings (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

MwReadOptions
mw_read_options_default (void)
{
  return (MwReadOptions){ .start = MW_NO_CELL, .end = MW_NO_CELL, .meanings = new_meanings () };
}

void
mw_read_options_assign (MwReadOptions *self, const MwReadOptions *other)
{
  GHashTableIter iter;
  gpointer text;
  gpointer kind;

  mw_read_options_clear (self);
  *self = *other;
  self->wall_values = g_strdupv (other->wall_values);
  self->layer = g_strdup (other->layer);
  self->level_name = g_strdup (other->level_name);
  self->meanings = new_meanings ();
  for (g_hash_table_iter_init (&iter, other->meanings);
       g_hash_table_iter_next (&iter, &text, &kind);)
    g_hash_table_insert (self->meanings, g_strdup (text), kind);
}

void
mw_read_options_clear (MwReadOptions *self)
{
  g_clear_pointer (&self->wall_values, g_strfreev);
  g_clear_pointer (&self->layer, g_free);
  g_clear_pointer (&self->level_name, g_free);
  g_clear_pointer (&self->meanings, g_hash_table_unref);
}
