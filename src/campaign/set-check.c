#include "campaign/set-check.h"

#include <glib/gi18n.h>

typedef struct {
  const char *folder;
  char *name;
  MwDifficulty difficulty;
} Predecessor;

struct MwSetCheck {
  GHashTable *names_by_fingerprint;
  Predecessor last;
};

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 ((*(MwLevelEntry *const *) a)->reading->source.path,
                    (*(MwLevelEntry *const *) b)->reading->source.path);
}

MwSetCheck *
mw_set_check_new (void)
{
  return g_memdup2 (
      &(MwSetCheck){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) },
      sizeof (MwSetCheck));
}

void
mw_set_check_free (MwSetCheck *self)
{
  g_hash_table_unref (self->names_by_fingerprint);
  g_free (self->last.name);
  g_free (self);
}

void
mw_set_check_find_repeat (MwSetCheck *self, MwLevelEntry *entry, GPtrArray *diagnostics)
{
  const char *fingerprint = mw_level_entry_get_fingerprint (entry);
  const char *earlier;

  if (fingerprint == NULL)
    return;
  earlier = g_hash_table_lookup (self->names_by_fingerprint, fingerprint);
  if (earlier == NULL)
    g_hash_table_insert (self->names_by_fingerprint, g_strdup (fingerprint),
                         g_strdup (entry->name));
  else if (!g_str_equal (earlier, entry->name))
    mw_diagnostics_add (diagnostics, MW_DIAGNOSTIC_REPEAT, _ ("the level repeats %s"), earlier);
}

void
mw_set_check_find_drop (MwSetCheck *self, const char *folder, MwLevelEntry *entry,
                        GPtrArray *diagnostics)
{
  const MwDifficulty *difficulty;
  Predecessor *last = &self->last;

  if (entry->check == NULL || !mw_check_rate (entry->check, entry->reading->level, NULL))
    return;
  difficulty = &entry->check->difficulty;
  if (last->name != NULL && folder == last->folder &&
      mw_difficulty_is_below (difficulty, &last->difficulty))
    mw_diagnostics_add (diagnostics, MW_DIAGNOSTIC_GATE,
                        _ ("at %d.%d it is easier than %s at %d.%d"), difficulty->tenths / 10,
                        difficulty->tenths % 10, last->name, last->difficulty.tenths / 10,
                        last->difficulty.tenths % 10);
  g_free (last->name);
  *last = (Predecessor){ folder, g_strdup (entry->name), *difficulty };
}

GPtrArray *
mw_set_check_sort (GPtrArray *entries)
{
  GPtrArray *sorted = g_ptr_array_new ();

  g_ptr_array_extend (sorted, entries, NULL, NULL);
  g_ptr_array_sort (sorted, compare_paths);
  return sorted;
}
