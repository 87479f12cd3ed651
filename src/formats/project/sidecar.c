#include "formats/project/sidecar.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/project/sidecar-file.h"
#include "formats/text/quoting.h"

/* Every variant has these, so they alone are not worth a file. */
static const char *const origin_keys[] = { "generator", "seed", NULL };

/* A level that has a file to itself is kept there, whether it was reached through its project or
 * not. */
static char *
locate_for (const MwReading *reading)
{
  return mw_sidecar_locate (reading->level_path != NULL ? reading->level_path
                                                        : reading->source.path);
}

static char *
dup_entry_name (const MwReading *reading, guint index)
{
  gboolean is_named = reading->level_path == NULL && index < reading->levels->len;

  return g_strdelimit (g_strdup (is_named ? reading->levels->pdata[index] : ""), "\r\n", ' ');
}

static gboolean
set_key_cb (gpointer name, gpointer value, gpointer level)
{
  mw_level_set_property (level, name, value != NULL ? ((GString *) value)->str : NULL);
  return FALSE;
}

/* Returns a note, or NULL if the locks lie as they did. */
static char *
restore_locks (const MwLockRuns *locks, MwLevel *level, const char *file_name)
{
  MwCell shift;
  MwCell first;
  int n_changed;

  if (locks->runs == NULL)
    return NULL;
  if (!mw_lock_runs_find_shift (locks, level, &shift))
    return g_strdup_printf (_ ("the level was resized from %dx%d and its locks no longer fit, so "
                               "nothing is locked; they stay in “%s” until others are saved"),
                            locks->rows, locks->cols, file_name);
  n_changed = mw_lock_runs_apply (locks, level, shift, &first);
  if (locks->rows != level->rows || locks->cols != level->cols)
    return g_strdup_printf (_ ("the level was resized from %dx%d; the locks in “%s” were put where "
                               "their walls are now"),
                            locks->rows, locks->cols, file_name);
  if (n_changed == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("%d cell that “%s” locks has changed since it was locked: %d,%d",
                "%d cells that “%s” locks have changed since they were locked; the first is %d,%d",
                n_changed),
      n_changed, file_name, first.row, first.col);
}

static char *
restore_entry (const MwSidecarEntry *entry, MwLevel *level, const char *path)
{
  g_autofree char *file_name = g_filename_display_basename (path);

  g_tree_foreach (entry->keys, set_key_cb, level);
  return restore_locks (&entry->locks, level, file_name);
}

/* A level without an entry may be one that was renamed. */
static void
note_stray_entry (MwReading *reading, MwSidecarFile *file, const char *path)
{
  g_autofree char *file_name = g_filename_display_basename (path);

  for (guint i = 0; i < reading->levels->len; i++) {
    g_autofree char *name = dup_entry_name (reading, i);

    g_tree_remove (file->entries, name);
  }
  for (GTreeNode *node = g_tree_node_first (file->entries); node != NULL;
       node = g_tree_node_next (node)) {
    const char *name = g_tree_node_key (node);

    if (mw_sidecar_entry_is_empty (g_tree_node_value (node)))
      continue;
    if (*name == '\0')
      mw_reading_note (reading, _ ("what “%s” keeps was not used, since it names no level"),
                       file_name);
    else
      mw_reading_note (reading,
                       _ ("what “%s” keeps for “%s” was not used, since no level is called that"),
                       file_name, name);
    return;
  }
}

/* The project gives its house rules to every level, so they are not the level's own. */
static MwLevel *
copy_without_project_rules (const MwReading *reading, const MwLevel *level)
{
  MwLevel *copy = mw_level_copy (level);

  mw_project_set_rules (reading->project, copy, FALSE);
  return copy;
}

static void
update_keys (MwSidecarEntry *entry, const MwLevel *in_file, const MwLevel *level)
{
  const GPtrArray *keys = level->details.properties;
  const GPtrArray *file_keys = in_file->details.properties;

  g_tree_remove_all (entry->keys);
  for (guint i = 0; i < file_keys->len; i += 2)
    if (mw_level_get_property (level, file_keys->pdata[i]) == NULL)
      mw_sidecar_entry_set_property (entry, file_keys->pdata[i], NULL);
  for (guint i = 0; i < keys->len; i += 2)
    if (g_strcmp0 (keys->pdata[i + 1], mw_level_get_property (in_file, keys->pdata[i])) != 0)
      mw_sidecar_entry_set_property (entry, keys->pdata[i], keys->pdata[i + 1]);
}

static void
drop_lone_origin (MwSidecarEntry *entry)
{
  int n_origin_keys = 0;

  for (const char *const *key = origin_keys; *key != NULL; key++)
    n_origin_keys += g_tree_lookup_node (entry->keys, *key) != NULL;
  if (entry->locks.runs == NULL && g_tree_nnodes (entry->keys) == n_origin_keys)
    g_tree_remove_all (entry->keys);
}

char *
mw_sidecar_locate (const char *path)
{
  g_autofree char *real = mw_file_dup_real_path (path);

  return g_strconcat (real, MW_SIDECAR_SUFFIX, NULL);
}

gboolean
mw_sidecar_restore (MwReading *reading, GError **error)
{
  g_autofree char *path = locate_for (reading);
  g_autofree char *name = dup_entry_name (reading, reading->chosen_level);
  g_autoptr (MwSidecarFile) file = mw_sidecar_file_load (path, error);
  const MwSidecarEntry *entry;
  char *note;

  if (file == NULL)
    return FALSE;
  if (g_tree_nnodes (file->entries) == 0)
    return TRUE;
  entry = mw_sidecar_file_ensure_entry (file, name);
  note = restore_entry (entry, reading->level, path);
  if (note != NULL)
    g_ptr_array_add (reading->notes, note);
  if (mw_sidecar_entry_is_empty (entry))
    note_stray_entry (reading, file, path);
  return TRUE;
}

char *
mw_sidecar_describe_note (const MwReading *reading)
{
  /* Each of its notes names the sidecar. */
  for (guint i = 0; i < reading->notes->len; i++)
    if (strstr (reading->notes->pdata[i], MW_SIDECAR_SUFFIX) != NULL)
      return mw_text_to_sentence (reading->notes->pdata[i]);
  return NULL;
}

char *
mw_sidecar_checksum (const MwReading *reading, const MwLevel *level)
{
  g_autoptr (MwLevel) own = copy_without_project_rules (reading, level);
  g_autoptr (MwSidecarEntry) entry = mw_sidecar_entry_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  const GPtrArray *keys = own->details.properties;

  for (guint i = 0; i < keys->len; i += 2)
    if (!g_strv_contains (origin_keys, keys->pdata[i]))
      mw_sidecar_entry_set_property (entry, keys->pdata[i], keys->pdata[i + 1]);
  entry->locks = mw_lock_runs_of (own);
  mw_sidecar_entry_append (entry, text);
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text->str, (gssize) text->len);
}

MwSidecarUpdate *
mw_sidecar_update_new (const MwReading *model, const MwLevel *level, GError **error)
{
  g_autoptr (MwSidecarUpdate) self = g_new0 (MwSidecarUpdate, 1);
  g_autofree char *name = dup_entry_name (model, model->chosen_level);
  g_autoptr (MwLevel) in_file = copy_without_project_rules (model, model->level);
  g_autoptr (MwLevel) wanted = copy_without_project_rules (model, level);
  g_autoptr (MwLevel) as_read = mw_level_copy (model->level);
  g_autoptr (MwSidecarFile) file = NULL;
  g_autofree char *old_text = NULL;
  MwSidecarEntry *entry;

  self->path = locate_for (model);
  self->stamp = mw_file_dup_stamp (self->path);
  file = mw_sidecar_file_load (self->path, error);
  if (file == NULL)
    return NULL;
  old_text = mw_sidecar_file_to_text (file);
  entry = mw_sidecar_file_ensure_entry (file, name);
  g_free (restore_entry (entry, as_read, self->path));
  self->old_checksum = mw_sidecar_checksum (model, as_read);

  update_keys (entry, in_file, wanted);
  /* Locks that did not fit were never shown, so the designer cannot have removed them. */
  if (mw_grid_next (level->locks, &MW_NO_CELL) || mw_grid_next (as_read->locks, &MW_NO_CELL)) {
    mw_lock_runs_clear (&entry->locks);
    entry->locks = mw_lock_runs_of (level);
  }
  drop_lone_origin (entry);
  self->has_entry = !mw_sidecar_entry_is_empty (entry);
  self->text = mw_sidecar_file_to_text (file);
  self->is_needed = !g_str_equal (self->text, old_text) && !g_str_equal (model->source.path, "-");
  self->is_new = self->is_needed && self->stamp == NULL;
  return g_steal_pointer (&self);
}

void
mw_sidecar_update_free (MwSidecarUpdate *self)
{
  g_free (self->path);
  g_free (self->old_checksum);
  g_free (self->text);
  g_free (self->stamp);
  g_free (self);
}

void
mw_sidecar_update_add_to_batch (const MwSidecarUpdate *self, MwFileBatch *batch)
{
  g_autoptr (GBytes) contents =
      *self->text != '\0' ? g_bytes_new (self->text, strlen (self->text)) : NULL;

  if (self->is_needed)
    mw_file_batch_add (batch, self->path, contents, self->stamp != NULL ? self->stamp : MW_NO_FILE);
}
