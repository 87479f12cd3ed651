/* All that is likely to fail, such as finding room on the disk, is done first: each file is written
 * in full beside the one that it replaces. Then their folders are locked against other Mazewrights,
 * the stamps are compared, and the files are renamed into place. */
#define _GNU_SOURCE

#include "core/file-batch.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/error.h"
#include "core/files.h"
#include "core/staging.h"

/* A writer holds the lock for milliseconds. One that is held for longer is another program's, such
 * as flock(1) around this very command, and is not waited for. */
#define LOCK_TRIES 2000
#define LOCK_PAUSE_US 1000

typedef struct {
  char *path;
  GBytes *contents;
  char *stamp;
  gboolean makes_folder;
  /* With links followed; the new file beside it; and a second name for the old one, or NULL. */
  char *target;
  char *staged;
  char *backup;
  gboolean existed;
  int n_other_links;
} Entry;

struct MwFileBatch {
  GArray *entries;
  GHashTable *paths;
};

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->path);
  g_clear_pointer (&entry->contents, g_bytes_unref);
  g_free (entry->stamp);
  g_free (entry->target);
  g_free (entry->staged);
  g_free (entry->backup);
}

static Entry *
get_entry (const MwFileBatch *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

static gboolean
stage (Entry *entry, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (entry->path);
  GStatBuf old;

  if (entry->makes_folder && g_mkdir_with_parents (folder, 0777) != 0)
    return mw_error_set_errno (errno, error);
  entry->existed = g_stat (entry->path, &old) == 0;
  if (entry->contents == NULL) {
    entry->target = g_strdup (entry->path);
    return TRUE;
  }
  entry->n_other_links = entry->existed ? (int) old.st_nlink - 1 : 0;
  entry->staged = mw_file_stage (entry->path, entry->contents, &entry->target, error);
  return entry->staged != NULL;
}

static void
close_descriptor (gpointer fd)
{
  close (*(int *) fd);
}

/* Gives their descriptors. They are locked in one order, so that two writers cannot wait for each
 * other. Where a file system has no locks, the stamps still leave only a moment for a race. */
static GArray *
lock_folders (const MwFileBatch *self)
{
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GList) sorted = NULL;
  GArray *descriptors = g_array_new (FALSE, FALSE, sizeof (int));
  int tries = LOCK_TRIES;

  g_array_set_clear_func (descriptors, close_descriptor);
  for (guint i = 0; i < self->entries->len; i++) {
    g_autofree char *folder = g_path_get_dirname (get_entry (self, i)->target);

    g_hash_table_add (folders, mw_file_dup_real_path (folder));
  }
  sorted = g_list_sort (g_hash_table_get_keys (folders), (GCompareFunc) g_strcmp0);
  for (GList *folder = sorted; folder != NULL; folder = folder->next) {
    int fd = open (folder->data, O_RDONLY | O_CLOEXEC);

    if (fd < 0)
      continue;
    while (flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && tries-- > 0)
      g_usleep (LOCK_PAUSE_US);
    g_array_append_val (descriptors, fd);
  }
  return descriptors;
}

static gboolean
check_stamp (Entry *entry, GError **error)
{
  g_autofree char *stamp = mw_file_batch_dup_stamp (entry->path);

  if (entry->stamp == NULL || g_str_equal (entry->stamp, stamp))
    return TRUE;
  return mw_fail (error, MW_ERROR_CONFLICT, _ ("another program has just changed the file"));
}

static gboolean
put_in_place (Entry *entry, GError **error)
{
  if ((entry->staged != NULL ? g_rename (entry->staged, entry->target)
                             : g_remove (entry->target)) != 0)
    return mw_error_set_errno (errno, error);
  g_clear_pointer (&entry->staged, g_free);
  return TRUE;
}

/* Where the file system has no hard links, there is none, and the file cannot be put back. */
static void
back_up (Entry *entry)
{
  entry->backup = mw_file_name_hidden (entry->target);
  if (link (entry->target, entry->backup) != 0)
    g_clear_pointer (&entry->backup, g_free);
}

static void
put_back (Entry *entry)
{
  if (!entry->existed)
    g_remove (entry->target);
  else if (entry->backup != NULL)
    g_rename (entry->backup, entry->target);
}

/* Returns the first entry for which it fails, or NULL. */
static Entry *
for_each (MwFileBatch *self, gboolean (*func) (Entry *entry, GError **error), GError **error)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (!func (get_entry (self, i), error))
      return get_entry (self, i);
  return NULL;
}

static Entry *
replace_all (MwFileBatch *self, GError **error)
{
  g_autoptr (GArray) folders = lock_folders (self);
  Entry *failed = for_each (self, check_stamp, error);

  if (failed != NULL)
    return failed;
  for (guint i = 0; i + 1 < self->entries->len; i++)
    back_up (get_entry (self, i));
  failed = for_each (self, put_in_place, error);
  for (guint i = 0; failed != NULL && get_entry (self, i) != failed; i++)
    put_back (get_entry (self, i));
  /* The new names must last too, which nobody need wait for. */
  for (guint i = 0; i < folders->len; i++)
    flock (g_array_index (folders, int, i), LOCK_UN);
  for (guint i = 0; i < folders->len; i++)
    fsync (g_array_index (folders, int, i));
  return failed;
}

static Entry *
replace_cleanly (MwFileBatch *self, GError **error)
{
  sigset_t endings;
  sigset_t usual;
  Entry *failed;

  /* Held back until the temporary files are gone. */
  sigemptyset (&endings);
  sigaddset (&endings, SIGHUP);
  sigaddset (&endings, SIGINT);
  sigaddset (&endings, SIGTERM);
  pthread_sigmask (SIG_BLOCK, &endings, &usual);
  failed = for_each (self, stage, error);
  failed = failed != NULL ? failed : replace_all (self, error);
  for (guint i = 0; i < self->entries->len; i++) {
    if (get_entry (self, i)->staged != NULL)
      g_remove (get_entry (self, i)->staged);
    if (get_entry (self, i)->backup != NULL)
      g_remove (get_entry (self, i)->backup);
  }
  pthread_sigmask (SIG_SETMASK, &usual, NULL);
  return failed;
}

static void
note_links (const Entry *entry, GPtrArray *notes)
{
  g_autofree char *name = g_filename_display_basename (entry->path);

  if (notes != NULL && entry->n_other_links > 0)
    g_ptr_array_add (
        notes, g_strdup_printf (
                   ngettext ("“%s” was a hard link, and its %d other name keeps the old contents",
                             "“%s” was a hard link, and its %d other names keep the old contents",
                             entry->n_other_links),
                   name, entry->n_other_links));
}

MwFileBatch *
mw_file_batch_new (void)
{
  MwFileBatch self = { g_array_new (FALSE, FALSE, sizeof (Entry)),
                       g_hash_table_new (g_str_hash, g_str_equal) };

  g_array_set_clear_func (self.entries, entry_clear);
  return g_memdup2 (&self, sizeof self);
}

void
mw_file_batch_free (MwFileBatch *self)
{
  g_hash_table_unref (self->paths);
  g_array_unref (self->entries);
  g_free (self);
}

void
mw_file_batch_add (MwFileBatch *self, const char *path, GBytes *contents, const char *stamp)
{
  Entry entry = { g_strdup (path), contents != NULL ? g_bytes_ref (contents) : NULL,
                  g_strdup (stamp) };

  g_array_append_val (self->entries, entry);
  g_hash_table_add (self->paths, entry.path);
}

void
mw_file_batch_add_with_folder (MwFileBatch *self, const char *path, GBytes *contents,
                               const char *stamp)
{
  mw_file_batch_add (self, path, contents, stamp);
  get_entry (self, self->entries->len - 1)->makes_folder = TRUE;
}

gboolean
mw_file_batch_has (const MwFileBatch *self, const char *path)
{
  return g_hash_table_contains (self->paths, path);
}

char *
mw_file_batch_dup_stamp (const char *path)
{
  char *stamp = mw_file_dup_stamp (path);

  return stamp != NULL ? stamp : g_strdup (MW_NO_FILE);
}

gboolean
mw_file_batch_commit (MwFileBatch *self, const char *named, GPtrArray *notes, GError **error)
{
  Entry *alone = self->entries->len == 1 ? get_entry (self, 0) : NULL;
  Entry *failed;

  if (alone != NULL && alone->contents != NULL && mw_file_is_stream (alone->path))
    failed = mw_file_write_stream (alone->path, alone->contents, error) ? NULL : alone;
  else
    failed = replace_cleanly (self, error);
  if (failed != NULL && g_strcmp0 (failed->path, named) != 0)
    g_prefix_error (error, "%s: ", failed->path);
  for (guint i = 0; failed == NULL && i < self->entries->len; i++)
    note_links (get_entry (self, i), notes);
  return failed == NULL;
}
