#include "model/folder/folder.h"

#include <glib/gi18n.h>

#include "campaign/campaign-files.h"
#include "campaign/level-files.h"
#include "campaign/level-order.h"
#include "core/files.h"
#include "core/worker.h"
#include "formats/project/project.h"
#include "formats/project/sidecar.h"
#include "formats/writer.h"
#include "model/folder/folder-watch.h"
#include "model/folder/order-history.h"

struct _MwFolder {
  GObject parent_instance;

  char *path;
  GPtrArray *levels;
  MwFolderWatch *watch;
  MwWorker *scanning;
  MwOrderHistory *history;
};

typedef struct {
  GPtrArray *paths;
  GPtrArray *folders;
  /* From each of the paths to its stamp, or NULL. */
  GHashTable *stamps;
  /* Changes with any mazewright.ini that governs them. */
  GString *projects;
  /* From each of the paths to the stamp of its sidecar, or NULL. */
  GHashTable *sidecar_stamps;
} Scan;

static void list_model_init (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwFolder, mw_folder, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint scanned_signal;
static guint rated_signal;

static void
scan_free (gpointer data)
{
  Scan *scan = data;

  g_hash_table_unref (scan->stamps);
  g_hash_table_unref (scan->sidecar_stamps);
  g_ptr_array_unref (scan->paths);
  g_ptr_array_unref (scan->folders);
  g_string_free (scan->projects, TRUE);
  g_free (scan);
}

static gpointer
run_scan (gpointer folder, GCancellable *cancellable)
{
  Scan scan = { g_ptr_array_new_with_free_func (g_free), NULL,
                g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free) };

  scan.folders = mw_level_files_walk (folder, scan.paths);
  if (!g_file_test (folder, G_FILE_TEST_EXISTS))
    g_ptr_array_set_size (scan.paths, 0);
  scan.sidecar_stamps = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  for (guint i = 0; i < scan.paths->len; i++) {
    char *path = scan.paths->pdata[i];
    g_autofree char *sidecar = mw_sidecar_locate (path);

    g_hash_table_insert (scan.stamps, path, mw_file_dup_stamp (path));
    g_hash_table_insert (scan.sidecar_stamps, path, mw_file_dup_stamp (sidecar));
  }
  scan.projects = g_string_new (NULL);
  for (guint i = 0; i < scan.folders->len; i++) {
    g_autofree char *project =
        i == 0 ? mw_project_locate (folder)
               : g_build_filename (scan.folders->pdata[i], MW_PROJECT_FILE, NULL);
    g_autofree char *stamp = project != NULL ? mw_file_dup_stamp (project) : NULL;

    g_string_append (scan.projects, stamp != NULL ? stamp : "");
  }
  return g_memdup2 (&scan, sizeof scan);
}

/* Renaming a file keeps its stamp. */
static const char *
find_new_name (const Scan *scan, GHashTable *listed, MwDocument *document)
{
  const char *stamp = mw_document_get_stamp (document);

  for (guint i = 0; stamp != NULL && i < scan->paths->len; i++)
    if (!g_hash_table_contains (listed, scan->paths->pdata[i]) &&
        g_strcmp0 (g_hash_table_lookup (scan->stamps, scan->paths->pdata[i]), stamp) == 0)
      return scan->paths->pdata[i];
  return NULL;
}

static void
look_after_the_missing (MwFolder *self, Scan *scan, GHashTable *listed)
{
  for (guint i = 0; i < self->levels->len; i++) {
    MwListedLevel *level = self->levels->pdata[i];
    MwDocument *document = mw_listed_level_get_document (level);
    const char *new_name;

    if (document == NULL || g_hash_table_contains (scan->stamps, mw_listed_level_get_path (level)))
      continue;
    new_name = find_new_name (scan, listed, document);
    if (new_name != NULL)
      mw_document_follow_rename (document, new_name);
    else if (mw_document_is_edited (document))
      g_ptr_array_add (scan->paths, g_strdup (mw_listed_level_get_path (level)));
  }
}

/* Takes @levels, and announces only the stretch that differs. */
static void
replace_levels (MwFolder *self, GPtrArray *levels)
{
  g_autoptr (GPtrArray) old = self->levels;
  guint shorter = MIN (old->len, levels->len);
  guint head = 0;
  guint tail = 0;

  while (head < shorter && old->pdata[head] == levels->pdata[head])
    head++;
  while (head + tail < shorter &&
         old->pdata[old->len - 1 - tail] == levels->pdata[levels->len - 1 - tail])
    tail++;
  self->levels = levels;
  if (head + tail < MAX (old->len, levels->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                levels->len - head - tail);
}

static void
level_changed_cb (MwFolder *self)
{
  g_signal_emit (self, rated_signal, 0);
}

static MwListedLevel *
new_level (MwFolder *self, const char *path)
{
  MwListedLevel *level = mw_listed_level_new (path);

  g_signal_connect_object (level, "changed", G_CALLBACK (level_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return level;
}

static void
scanned_cb (gpointer owner, gpointer result)
{
  MwFolder *self = owner;
  Scan *scan = result;
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *levels = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->levels->len; i++)
    g_hash_table_insert (listed, (char *) mw_listed_level_get_path (self->levels->pdata[i]),
                         self->levels->pdata[i]);
  look_after_the_missing (self, scan, listed);
  mw_level_order_apply (self->path, scan->paths);
  for (guint i = 0; i < scan->paths->len; i++) {
    const char *path = scan->paths->pdata[i];
    MwListedLevel *level = g_hash_table_lookup (listed, path);
    g_autofree char *others =
        g_strconcat (scan->projects->str, g_hash_table_lookup (scan->sidecar_stamps, path), NULL);

    level = level != NULL ? g_object_ref (level) : new_level (self, path);
    mw_listed_level_set_stamps (level, g_hash_table_lookup (scan->stamps, path), others);
    g_ptr_array_add (levels, level);
  }
  mw_folder_watch_set_folders (self->watch, scan->folders);
  scan_free (scan);
  replace_levels (self, levels);
  g_signal_emit (self, scanned_signal, 0);
}

static void
watch_changed_cb (MwFolder *self)
{
  /* Overtaking would starve the scan in a folder that never stops changing. */
  if (mw_worker_is_busy (self->scanning))
    mw_folder_watch_touch (self->watch);
  else
    mw_worker_submit (self->scanning, g_strdup (self->path), 0);
}

static GPtrArray *
list_paths (const GPtrArray *levels)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < levels->len; i++)
    g_ptr_array_add (paths, g_strdup (mw_listed_level_get_path (levels->pdata[i])));
  return paths;
}

static int
find_path (GPtrArray *paths, const char *path)
{
  guint position;

  return g_ptr_array_find_with_equal_func (paths, path, g_str_equal, &position) ? (int) position
                                                                                : -1;
}

static MwListedLevel *
find_after_scan (MwFolder *self, const char *path)
{
  g_autoptr (GPtrArray) paths = NULL;

  mw_folder_scan (self);
  paths = list_paths (self->levels);
  return mw_folder_get (self, find_path (paths, path));
}

static gboolean
store_order (MwFolder *self, const GPtrArray *paths, GError **error)
{
  gboolean stored = mw_level_order_write (self->path, paths, error);

  mw_folder_scan (self);
  return stored;
}

/* As a step that can be undone. */
static gboolean
reorder (MwFolder *self, const GPtrArray *paths, GError **error)
{
  g_autoptr (GPtrArray) old = list_paths (self->levels);
  gboolean is_stored = mw_level_order_write (self->path, paths, error);

  if (is_stored)
    mw_order_history_push (self->history, old);
  mw_folder_scan (self);
  return is_stored;
}

static gboolean
move_file (const char *old_path, const char *path, GError **error)
{
  g_autoptr (GFile) from = g_file_new_for_path (old_path);
  g_autoptr (GFile) to = g_file_new_for_path (path);

  return g_file_move (from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

/* Both or neither. The sidecar of a link is beside its target, and stays there. */
static gboolean
move_with_sidecar (const char *old_path, const char *path, GError **error)
{
  g_autofree char *old_sidecar = g_strconcat (old_path, MW_SIDECAR_SUFFIX, NULL);
  g_autofree char *sidecar = g_strconcat (path, MW_SIDECAR_SUFFIX, NULL);

  if (!move_file (old_path, path, error))
    return FALSE;
  if (!g_file_test (old_sidecar, G_FILE_TEST_EXISTS) || move_file (old_sidecar, sidecar, error))
    return TRUE;
  move_file (path, old_path, NULL);
  return FALSE;
}

static gboolean
trash_if_there (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return !g_file_test (path, G_FILE_TEST_EXISTS) || g_file_trash (file, NULL, error);
}

static int
score_of (MwListedLevel *level)
{
  const MwRating *rating = mw_listed_level_get_rating (level);

  return rating != NULL && rating->is_rated ? rating->difficulty.tenths : G_MAXINT16;
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  MwListedLevel *first = *(MwListedLevel *const *) a;
  MwListedLevel *second = *(MwListedLevel *const *) b;

  return score_of (first) != score_of (second)
             ? score_of (first) - score_of (second)
             : strcmp (mw_listed_level_get_path (first), mw_listed_level_get_path (second));
}

static GType
get_item_type (GListModel *model)
{
  return MW_TYPE_LISTED_LEVEL;
}

static guint
get_n_items (GListModel *model)
{
  return MW_FOLDER (model)->levels->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  MwListedLevel *level = mw_folder_get (MW_FOLDER (model), position);

  return level != NULL ? g_object_ref (level) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
mw_folder_finalize (GObject *object)
{
  MwFolder *self = MW_FOLDER (object);

  mw_worker_free (self->scanning);
  mw_order_history_free (self->history);
  g_object_unref (self->watch);
  g_ptr_array_unref (self->levels);
  g_free (self->path);
  G_OBJECT_CLASS (mw_folder_parent_class)->finalize (object);
}

static void
mw_folder_class_init (MwFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_folder_finalize;
  rated_signal = g_signal_new ("rated", MW_TYPE_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  scanned_signal = g_signal_new ("scanned", MW_TYPE_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mw_folder_init (MwFolder *self)
{
  static const MwWork work = { run_scan, scanned_cb, g_free, scan_free };

  self->levels = g_ptr_array_new ();
  self->history = mw_order_history_new ();
  self->scanning = mw_worker_new (&work, self);
  self->watch = mw_folder_watch_new ();
  g_signal_connect_object (self->watch, "changed", G_CALLBACK (watch_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

MwFolder *
mw_folder_new (const char *path)
{
  MwFolder *self = g_object_new (MW_TYPE_FOLDER, NULL);

  self->path = g_strdup (path);
  mw_folder_scan (self);
  return self;
}

const char *
mw_folder_get_path (MwFolder *self)
{
  return self->path;
}

void
mw_folder_check (MwFolder *self)
{
  mw_folder_watch_touch (self->watch);
}

void
mw_folder_scan (MwFolder *self)
{
  mw_worker_cancel (self->scanning);
  scanned_cb (self, run_scan (self->path, NULL));
}

MwListedLevel *
mw_folder_get (MwFolder *self, guint position)
{
  return position < self->levels->len ? self->levels->pdata[position] : NULL;
}

guint
mw_folder_get_position (MwFolder *self, MwListedLevel *level)
{
  guint position;

  return g_ptr_array_find (self->levels, level, &position) ? position : G_MAXUINT;
}

MwListedLevel *
mw_folder_find_document (MwFolder *self, MwDocument *document)
{
  for (guint i = 0; i < self->levels->len; i++)
    if (mw_listed_level_get_document (self->levels->pdata[i]) == document)
      return self->levels->pdata[i];
  return NULL;
}

MwListedLevel *
mw_folder_find_file (MwFolder *self, const char *path)
{
  g_autofree char *real = path != NULL ? mw_file_dup_real_path (path) : NULL;

  for (guint i = 0; real != NULL && i < self->levels->len; i++)
    if (g_strcmp0 (mw_listed_level_get_real_path (self->levels->pdata[i]), real) == 0)
      return self->levels->pdata[i];
  return NULL;
}

void
mw_folder_link_documents (MwFolder *self, const GPtrArray *documents)
{
  g_autoptr (GHashTable) by_path = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = documents->len; i-- > 0;)
    if (mw_document_get_path (documents->pdata[i]) != NULL)
      g_hash_table_insert (by_path,
                           mw_file_dup_real_path (mw_document_get_path (documents->pdata[i])),
                           documents->pdata[i]);
  for (guint i = 0; i < self->levels->len; i++) {
    MwListedLevel *level = self->levels->pdata[i];
    MwDocument *document = g_hash_table_lookup (by_path, mw_listed_level_get_real_path (level));

    /* It may have been listed only for the sake of that document. */
    if (document != mw_listed_level_get_document (level) && mw_listed_level_is_missing (level))
      mw_folder_check (self);
    mw_listed_level_set_document (level, document);
  }
}

gboolean
mw_folder_move (MwFolder *self, const GPtrArray *levels, MwListedLevel *target, gboolean is_after,
                GError **error)
{
  g_autoptr (GPtrArray) moved = list_paths (levels);
  g_autofree char *target_path =
      target != NULL ? g_strdup (mw_listed_level_get_path (target)) : NULL;
  g_autoptr (GPtrArray) paths = NULL;
  int place = -1;

  mw_folder_scan (self);
  paths = list_paths (self->levels);
  for (guint i = paths->len; i-- > 0;) {
    if (!g_ptr_array_find_with_equal_func (moved, paths->pdata[i], g_str_equal, NULL))
      continue;
    g_ptr_array_remove_index (paths, i);
    place = place < 0 || !is_after ? (int) i : place - 1;
  }
  if (place < 0)
    return TRUE;
  place = target_path != NULL ? find_path (paths, target_path) : place - !is_after;
  if (place < 0 || place >= (int) paths->len)
    return TRUE;
  for (guint i = 0; i < moved->len; i++)
    g_ptr_array_insert (paths, place + is_after + (int) i, g_strdup (moved->pdata[i]));
  return reorder (self, paths, error);
}

gboolean
mw_folder_sort_by_difficulty (MwFolder *self, GError **error)
{
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  g_autoptr (GPtrArray) paths = NULL;

  mw_folder_scan (self);
  for (guint i = 0; i < self->levels->len; i++) {
    const MwRating *rating = mw_listed_level_get_rating (self->levels->pdata[i]);

    if (rating == NULL || rating->awaits_bots)
      return mw_fail (
          error, MW_ERROR_INVALID,
          _ ("Some levels are still being rated. Sort them when the curve is complete."));
  }
  g_ptr_array_extend (sorted, self->levels, NULL, NULL);
  g_ptr_array_sort (sorted, compare_scores);
  paths = list_paths (sorted);
  return reorder (self, paths, error);
}

gint64
mw_folder_get_step_time (MwFolder *self, gboolean is_undo)
{
  return mw_order_history_get_time (self->history, is_undo);
}

gboolean
mw_folder_step (MwFolder *self, gboolean is_undo, GError **error)
{
  g_autoptr (GPtrArray) paths = NULL;

  mw_folder_scan (self);
  paths = list_paths (self->levels);
  mw_order_history_step (self->history, is_undo, paths);
  return store_order (self, paths, error);
}

MwListedLevel *
mw_folder_add_copy (MwFolder *self, MwListedLevel *original, const MwLevel *contents,
                    GError **error)
{
  g_autofree char *old_path = g_strdup (mw_listed_level_get_path (original));
  const char *suffix = mw_file_find_suffix (old_path);
  g_autofree char *path = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  guint position;

  mw_folder_scan (self);
  paths = list_paths (self->levels);
  for (int number = 2; path == NULL || g_file_test (path, G_FILE_TEST_EXISTS) ||
                       g_ptr_array_find_with_equal_func (paths, path, g_str_equal, NULL);
       number++) {
    g_free (path);
    path = g_strdup_printf ("%.*s_%d.maze", (int) (suffix - old_path), old_path, number);
  }
  if (!mw_writing_run (&(MwWriting){ mw_format_native (), path }, contents, &(MwGuard){ 0 }, error))
    return NULL;
  g_ptr_array_insert (paths,
                      g_ptr_array_find_with_equal_func (paths, old_path, g_str_equal, &position)
                          ? (int) position + 1
                          : -1,
                      g_strdup (path));
  if (mw_level_order_exists (self->path) && !mw_level_order_write (self->path, paths, error))
    return NULL;
  return find_after_scan (self, path);
}

MwListedLevel *
mw_folder_add (MwFolder *self, const MwLevel *contents, GError **error)
{
  g_autoptr (GPtrArray) paths = mw_level_files_name_next (self->path, 1);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autofree char *note = NULL;

  g_ptr_array_add (levels, (MwLevel *) contents);
  return mw_campaign_files_write (self->path, levels, MW_CAMPAIGN_APPEND, &note, error)
             ? find_after_scan (self, paths->pdata[0])
             : NULL;
}

gboolean
mw_folder_rename (MwFolder *self, MwListedLevel *level, const char *name, GError **error)
{
  g_autofree char *old_path = g_strdup (mw_listed_level_get_path (level));
  g_autofree char *parent = g_path_get_dirname (old_path);
  g_autofree char *path = g_build_filename (parent, name, NULL);
  g_autoptr (GPtrArray) paths = list_paths (self->levels);
  guint position = mw_folder_get_position (self, level);

  if (position == G_MAXUINT || g_str_equal (path, old_path))
    return TRUE;
  if (!move_with_sidecar (old_path, path, error))
    return FALSE;
  mw_order_history_rename (self->history, old_path, path);
  if (mw_listed_level_get_document (level) != NULL)
    mw_document_follow_rename (mw_listed_level_get_document (level), path);
  g_free (paths->pdata[position]);
  paths->pdata[position] = g_strdup (path);
  return mw_level_order_replace (self->path, old_path, path, error) &&
         (mw_folder_get_position (self, find_after_scan (self, path)) == position ||
          store_order (self, paths, error));
}

gboolean
mw_folder_trash (MwFolder *self, MwListedLevel *level, GError **error)
{
  const char *path = mw_listed_level_get_path (level);
  g_autofree char *sidecar = g_strconcat (path, MW_SIDECAR_SUFFIX, NULL);

  return trash_if_there (path, error) && trash_if_there (sidecar, error) &&
         mw_level_order_replace (self->path, path, NULL, error);
}
