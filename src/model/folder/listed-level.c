#include "model/folder/listed-level.h"

#include "formats/reader.h"
#include "model/solving/analyst.h"

struct _MwListedLevel {
  GObject parent_instance;

  char *path;
  MwRating *rating;
  MwDraft *draft;
  /* Of the latest request for a rating. */
  GCancellable *request;
};

typedef struct {
  char *path;
  MwLevel *level;
} Request;

G_DEFINE_FINAL_TYPE (MwListedLevel, mw_listed_level, G_TYPE_OBJECT)

static guint changed_signal;

static void
rating_free (gpointer data)
{
  MwRating *rating = data;

  g_clear_pointer (&rating->level, mw_level_free);
  g_free (rating->error);
  g_free (rating);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_clear_pointer (&request->level, mw_level_free);
  g_free (request);
}

static void
rate_in_thread (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  Request *request = g_task_get_task_data (task);
  g_autoptr (MwReading) reading = mw_reading_new (request->path);
  g_autoptr (GError) error = NULL;
  MwRating *rating;
  int steps;

  if (g_task_return_error_if_cancelled (task))
    return;
  rating = g_new0 (MwRating, 1);
  if (request->level == NULL && !mw_reading_run (reading, &error)) {
    rating->error = g_strdup (error->message);
  } else {
    const MwLevel *level = rating->level =
        mw_level_copy (request->level != NULL ? request->level : reading->level);
    MwVerdict verdict = mw_verdict_compute (level, &steps);

    rating->status = mw_verdict_get_status (&verdict);
    rating->is_rated = level->rows * level->cols <= MW_ANALYST_MAX_CELLS &&
                       mw_difficulty_of (level, &rating->difficulty);
  }
  g_task_return_pointer (task, rating, rating_free);
}

static void
rated_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  MwRating *rating = g_task_propagate_pointer (G_TASK (result), NULL);
  MwListedLevel *self = data;

  /* A request is cancelled when its entry goes. */
  if (rating == NULL)
    return;
  g_clear_pointer (&self->rating, rating_free);
  self->rating = rating;
  g_signal_emit (self, changed_signal, 0);
}

/* In a pool of its own, so that a thousand levels do not queue before a save or the solver. */
static void
request_rating (MwListedLevel *self)
{
  static GThreadPool *pool;
  Request request = { g_strdup (self->path), self->draft != NULL
                                                 ? mw_level_copy (mw_document_get_level (
                                                       mw_draft_get_document (self->draft)))
                                                 : NULL };
  GTask *task;

  if (pool == NULL)
    pool = g_thread_pool_new (rate_in_thread, NULL, (int) g_get_num_processors (), FALSE, NULL);
  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  self->request = g_cancellable_new ();
  task = g_task_new (NULL, self->request, rated_cb, self);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_thread_pool_push (pool, task, NULL);
}

static void
document_settled_cb (MwListedLevel *self, MwDocument *document)
{
  /* After Save As, the document is another file's. */
  if (g_strcmp0 (mw_document_get_path (document), self->path) != 0)
    mw_listed_level_set_draft (self, NULL);
  else
    request_rating (self);
}

static void
mw_listed_level_finalize (GObject *object)
{
  MwListedLevel *self = MW_LISTED_LEVEL (object);

  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  g_clear_object (&self->draft);
  g_clear_pointer (&self->rating, rating_free);
  g_free (self->path);
  G_OBJECT_CLASS (mw_listed_level_parent_class)->finalize (object);
}

static void
mw_listed_level_class_init (MwListedLevelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_listed_level_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_LISTED_LEVEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mw_listed_level_init (MwListedLevel *self)
{
}

MwListedLevel *
mw_listed_level_new (const char *path)
{
  MwListedLevel *self = g_object_new (MW_TYPE_LISTED_LEVEL, NULL);

  self->path = g_strdup (path);
  request_rating (self);
  return self;
}

const char *
mw_listed_level_get_path (MwListedLevel *self)
{
  return self->path;
}

const MwRating *
mw_listed_level_get_rating (MwListedLevel *self)
{
  return self->rating;
}

void
mw_listed_level_set_draft (MwListedLevel *self, MwDraft *draft)
{
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (mw_draft_get_document (self->draft), self);
  g_set_object (&self->draft, draft);
  if (draft != NULL)
    g_signal_connect_object (mw_draft_get_document (draft), "settled",
                             G_CALLBACK (document_settled_cb), self, G_CONNECT_SWAPPED);
  request_rating (self);
}

MwDraft *
mw_listed_level_get_draft (MwListedLevel *self)
{
  return self->draft;
}

gboolean
mw_listed_level_is_modified (MwListedLevel *self)
{
  return self->draft != NULL && mw_document_is_modified (mw_draft_get_document (self->draft));
}
