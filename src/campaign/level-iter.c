#include "campaign/level-iter.h"

static MwLevelEntry *
read_entry (const MwLevelIter *self, MwReading *reading)
{
  g_autofree char *name =
      mw_level_entry_make_name (reading->source.path, reading->options.level_name);

  return mw_level_entry_new (
      reading, self->edited != NULL ? g_hash_table_lookup (self->edited, name) : NULL);
}

GHashTable *
mw_edited_levels_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) mw_level_free);
}

MwLevelIter
mw_level_iter_new (MwReading *reading, GHashTable *edited)
{
  return (MwLevelIter){ reading, edited };
}

void
mw_level_iter_clear (MwLevelIter *self)
{
  g_clear_pointer (&self->first, mw_reading_free);
  g_clear_pointer (&self->whole, mw_level_entry_free);
}

MwLevelEntry *
mw_level_iter_next (MwLevelIter *self)
{
  MwReading *part;

  if (self->first != NULL) {
    MwLevelEntry *entry = read_entry (self, g_steal_pointer (&self->first));

    if (entry->reading->levels->len <= 1 || entry->reading->settings.level_name != NULL)
      return entry;
    self->whole = entry;
  }
  if (self->whole == NULL || self->next == self->whole->reading->levels->len)
    return NULL;
  part = mw_reading_new_like (self->whole->reading);
  part->options.level_name = g_strdup (self->whole->reading->levels->pdata[self->next++]);
  return read_entry (self, part);
}
