#include "model/folder/problem-watch.h"

#include "campaign/level-files.h"
#include "campaign/omissions.h"
#include "campaign/set-check.h"
#include "core/worker.h"
#include "model/problem.h"

/* A folder's ratings arrive by the hundred. */
#define GATHERING_MS 100

struct _MwProblemWatch {
  GObject parent_instance;

  MwFolder *folder;
  /* Rates a document that the folder does not list; or NULL. */
  MwListedLevel *own;
  MwWorker *walking;
  /* The MwDiagnostics about the folder itself; NULL until they are known. */
  GPtrArray *omissions;
  GListStore *list;
  gboolean is_complete;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwProblemWatch, mw_problem_watch, G_TYPE_OBJECT)

static guint changed_signal;

/* FALSE if it has not been rated yet. */
static gboolean
add_entries (GPtrArray *entries, MwListedLevel *level)
{
  const MwRating *rating = mw_listed_level_get_rating (level);

  if (rating != NULL)
    g_ptr_array_extend (entries, rating->entries, NULL, NULL);
  return rating != NULL;
}

static gboolean
add_folder (MwProblemWatch *self, GPtrArray *problems)
{
  const char *path = mw_folder_get_path (self->folder);
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  g_autoptr (GPtrArray) sorted = NULL;
  g_autoptr (MwSetCheck) set = mw_set_check_new ();
  gboolean is_complete = self->omissions != NULL;
  MwListedLevel *level;

  for (guint i = 0; (level = mw_folder_get (self->folder, i)) != NULL; i++)
    is_complete &= add_entries (entries, level);
  for (guint i = 0; i < entries->len; i++)
    mw_problems_add (problems, ((MwLevelEntry *) entries->pdata[i])->diagnostics, entries->pdata[i],
                     path);
  sorted = mw_set_check_sort (entries);
  for (guint i = 0; i < sorted->len; i++) {
    g_autoptr (GPtrArray) repeats = mw_diagnostics_new ();

    mw_set_check_find_repeat (set, sorted->pdata[i], repeats);
    mw_problems_add (problems, repeats, sorted->pdata[i], path);
  }
  if (self->omissions != NULL)
    mw_problems_add (problems, self->omissions, NULL, path);
  return is_complete;
}

static gboolean
are_alike (const MwProblem *a, const MwProblem *b)
{
  const GArray *cells[] = { a->diagnostic->cells, b->diagnostic->cells };

  return g_str_equal (a->text, b->text) && g_strcmp0 (a->path, b->path) == 0 &&
         g_strcmp0 (a->part, b->part) == 0 && cells[0]->len == cells[1]->len &&
         (cells[0]->len == 0 ||
          memcmp (cells[0]->data, cells[1]->data, cells[0]->len * sizeof (MwCell)) == 0);
}

static gboolean
has_at (MwProblemWatch *self, guint position, const MwProblem *problem)
{
  g_autoptr (MwProblem) old = g_list_model_get_item (G_LIST_MODEL (self->list), position);

  return are_alike (old, problem);
}

/* Only the stretch that differs is replaced, so that a list keeps its place and its focus. */
static void
replace_problems (MwProblemWatch *self, const GPtrArray *problems)
{
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->list));
  guint n_new = problems->len;
  guint head = 0;

  while (head < MIN (n_old, n_new) && has_at (self, head, problems->pdata[head]))
    head++;
  while (head < MIN (n_old, n_new) && has_at (self, n_old - 1, problems->pdata[n_new - 1]))
    n_old--, n_new--;
  g_list_store_splice (self->list, head, n_old - head, n_new > head ? problems->pdata + head : NULL,
                       n_new - head);
}

static gboolean
update_cb (gpointer data)
{
  MwProblemWatch *self = data;
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  self->timer = 0;
  self->is_complete = self->own == NULL || add_entries (entries, self->own);
  for (guint i = 0; i < entries->len; i++)
    mw_problems_add (problems, ((MwLevelEntry *) entries->pdata[i])->diagnostics, entries->pdata[i],
                     NULL);
  if (self->folder != NULL)
    self->is_complete &= add_folder (self, problems);
  mw_problems_sort (problems);
  replace_problems (self, problems);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
queue_update (MwProblemWatch *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add (GATHERING_MS, update_cb, self);
}

static gpointer
find_omissions (gpointer folder, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) folders = mw_level_files_walk (folder, paths);
  GPtrArray *omissions = mw_diagnostics_new ();

  mw_warn_of_omissions (omissions, folders, paths);
  return omissions;
}

static void
omissions_found_cb (gpointer owner, gpointer omissions)
{
  MwProblemWatch *self = owner;

  g_clear_pointer (&self->omissions, g_ptr_array_unref);
  self->omissions = omissions;
  queue_update (self);
}

static void
scanned_cb (MwProblemWatch *self)
{
  mw_worker_submit (self->walking, g_strdup (mw_folder_get_path (self->folder)), 0);
  queue_update (self);
}

static void
set_folder (MwProblemWatch *self, MwFolder *folder)
{
  if (self->folder != NULL)
    g_signal_handlers_disconnect_by_data (self->folder, self);
  g_set_object (&self->folder, folder);
  g_clear_pointer (&self->omissions, g_ptr_array_unref);
  mw_worker_cancel (self->walking);
  if (folder == NULL)
    return;
  g_signal_connect_object (folder, "scanned", G_CALLBACK (scanned_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (folder, "rated", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  scanned_cb (self);
}

static void
mw_problem_watch_finalize (GObject *object)
{
  MwProblemWatch *self = MW_PROBLEM_WATCH (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  mw_worker_free (self->walking);
  g_clear_object (&self->folder);
  g_clear_object (&self->own);
  g_clear_pointer (&self->omissions, g_ptr_array_unref);
  g_object_unref (self->list);
  G_OBJECT_CLASS (mw_problem_watch_parent_class)->finalize (object);
}

static void
mw_problem_watch_class_init (MwProblemWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_problem_watch_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_PROBLEM_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mw_problem_watch_init (MwProblemWatch *self)
{
  static const MwWork work = { find_omissions, omissions_found_cb, g_free,
                               (GDestroyNotify) g_ptr_array_unref, MW_LATER };

  self->walking = mw_worker_new (&work, self);
  self->list = g_list_store_new (MW_TYPE_PROBLEM);
}

MwProblemWatch *
mw_problem_watch_new (void)
{
  return g_object_new (MW_TYPE_PROBLEM_WATCH, NULL);
}

void
mw_problem_watch_follow (MwProblemWatch *self, MwFolder *folder, MwDocument *document)
{
  if (folder != self->folder) {
    set_folder (self, folder);
    self->is_complete = FALSE;
  }
  if (folder != NULL && document != NULL &&
      mw_folder_find_file (folder, mw_document_get_path (document)) != NULL)
    document = NULL;
  if (document != (self->own != NULL ? mw_listed_level_get_document (self->own) : NULL)) {
    g_clear_object (&self->own);
    self->is_complete = FALSE;
  }
  if (document != NULL && self->own == NULL) {
    self->own = mw_listed_level_new_alone (document);
    g_signal_connect_object (self->own, "changed", G_CALLBACK (queue_update), self,
                             G_CONNECT_SWAPPED);
  }
  queue_update (self);
}

GListModel *
mw_problem_watch_get_list (MwProblemWatch *self)
{
  return G_LIST_MODEL (self->list);
}

gboolean
mw_problem_watch_is_complete (MwProblemWatch *self)
{
  return self->is_complete;
}
