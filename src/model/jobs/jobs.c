#include "model/jobs/jobs.h"

#include <glib/gi18n.h>

/* A job that is over sooner is not worth a word. */
#define SHOWN_AFTER_MS 1000

struct _MwJobs {
  GObject parent_instance;

  MwPrompter *prompter;
  MwJob *running[MW_N_JOB_KINDS];
  gboolean has_failed;
  guint timer;
  /* Of GTask. */
  GQueue waiting;
};

G_DEFINE_FINAL_TYPE (MwJobs, mw_jobs, G_TYPE_OBJECT)

static guint idle_signal;

static MwJobKind
find_first (MwJobs *self)
{
  MwJobKind kind = 0;

  while (kind < MW_N_JOB_KINDS && self->running[kind] == NULL)
    kind++;
  return kind;
}

static void
show (MwJobs *self)
{
  static const char *const texts[MW_N_JOB_KINDS] = {
    [MW_JOB_EXPORT_ALL] = N_ ("The levels are still being exported"),
    [MW_JOB_SAVE] = N_ ("The level is still being saved"),
    [MW_JOB_EXPORT] = N_ ("The level is still being exported"),
    [MW_JOB_REPORT] = N_ ("The report is being made"),
  };
  MwJobKind kind = find_first (self);
  int percent = kind < MW_N_JOB_KINDS ? g_atomic_int_get (&self->running[kind]->percent) : 0;
  g_autofree char *share = percent > 0 ? g_strdup_printf (_ ("%d%%"), percent) : NULL;
  g_autofree char *text =
      kind < MW_N_JOB_KINDS ? g_strjoin (" · ", _ (texts[kind]), share, NULL) : NULL;

  mw_prompter_do (self->prompter, show_jobs, text);
}

static gboolean
show_cb (gpointer data)
{
  MwJobs *self = data;

  if (mw_prompter_is_asking (self->prompter))
    mw_prompter_do (self->prompter, show_jobs, NULL);
  else
    show (self);
  return G_SOURCE_CONTINUE;
}

static void
announce_idle (MwJobs *self)
{
  gboolean succeeded = !self->has_failed;
  /* Whoever hears of it may begin the next job, and wait again. */
  GQueue waiting = self->waiting;

  g_queue_init (&self->waiting);
  self->has_failed = FALSE;
  g_clear_handle_id (&self->timer, g_source_remove);
  mw_prompter_do (self->prompter, show_jobs, NULL);
  g_signal_emit (self, idle_signal, 0, succeeded);
  for (GTask *task; (task = g_queue_pop_head (&waiting)) != NULL; g_object_unref (task))
    g_task_return_boolean (task, succeeded);
}

static void
mw_jobs_class_init (MwJobsClass *klass)
{
  idle_signal = g_signal_new ("idle", MW_TYPE_JOBS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
mw_jobs_init (MwJobs *self)
{
}

MwJobs *
mw_jobs_new (MwPrompter *prompter)
{
  MwJobs *self = g_object_new (MW_TYPE_JOBS, NULL);

  self->prompter = prompter;
  return self;
}

MwJob *
mw_jobs_find (MwJobs *self, MwJobKind kind)
{
  return self->running[kind];
}

MwJob *
mw_jobs_begin (MwJobs *self, MwJobKind kind)
{
  MwJob job = { g_object_ref (self), self->prompter, g_cancellable_new () };

  g_assert (self->running[kind] == NULL);
  if (self->timer == 0)
    self->timer = g_timeout_add (SHOWN_AFTER_MS, show_cb, self);
  return self->running[kind] = g_memdup2 (&job, sizeof job);
}

void
mw_job_end (MwJob *job, gboolean succeeded)
{
  g_autoptr (MwJobs) self = job->jobs;

  for (MwJobKind kind = 0; kind < MW_N_JOB_KINDS; kind++)
    if (self->running[kind] == job)
      self->running[kind] = NULL;
  /* One that was cancelled too late must still not lead on to closing the window. */
  self->has_failed |= !succeeded || g_cancellable_is_cancelled (job->cancellable);
  g_object_unref (job->cancellable);
  g_free (job);
  if (!mw_jobs_are_busy (self))
    announce_idle (self);
}

gboolean
mw_jobs_are_busy (MwJobs *self)
{
  return find_first (self) < MW_N_JOB_KINDS;
}

gboolean
mw_jobs_check_idle (MwJobs *self)
{
  if (mw_jobs_are_busy (self))
    show (self);
  return !mw_jobs_are_busy (self);
}

void
mw_jobs_cancel (MwJobs *self)
{
  for (MwJobKind kind = 0; kind < MW_N_JOB_KINDS; kind++)
    if (self->running[kind] != NULL)
      g_cancellable_cancel (self->running[kind]->cancellable);
}

void
mw_jobs_wait_async (MwJobs *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (mw_jobs_are_busy (self));

  g_queue_push_tail (&self->waiting, g_task_new (self->prompter, NULL, callback, data));
}

gboolean
mw_jobs_wait_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
