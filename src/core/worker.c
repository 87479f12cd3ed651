#include "core/worker.h"

#include "core/low-priority.h"

struct MwWorker {
  const MwWork *work;
  gpointer owner;
  gpointer waiting;
  guint timer;
  /* Of the job that is running or waits for its turn, or NULL. */
  GCancellable *running;
};

typedef struct {
  /* A reference. */
  MwWorker *worker;
  gpointer input;
  gpointer result;
} Job;

/* For each urgency, the GTasks that wait for a core, and how many have one. */
static GQueue queues[MW_N_URGENCIES];
static guint n_running[MW_N_URGENCIES];

static void start (MwWorker *self);

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (!g_cancellable_is_cancelled (cancellable))
    job->result = job->worker->work->run (job->input, cancellable);
  /* Here rather than on the main thread, for the reason that mw_low_priority_free() gives. */
  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&job->result, job->worker->work->free_result);
  g_task_return_boolean (task, TRUE);
}

/* Whatever its priority, a thread that wakes on a busy core can hold up a frame for one tick of the
 * scheduler, and several that wake together add up. */
static void
fill_free_cores (void)
{
  guint n_busy = 0;

  for (MwUrgency urgency = 0; urgency < MW_N_URGENCIES; urgency++) {
    while (queues[urgency].length > 0 &&
           (urgency == MW_AT_ONCE || n_busy + n_running[urgency] < g_get_num_processors ())) {
      g_autoptr (GTask) task = g_queue_pop_head (&queues[urgency]);

      n_running[urgency]++;
      mw_low_priority_run (task, run_in_thread);
    }
    n_busy += n_running[urgency];
  }
}

static void
finished_cb (GObject *source, GAsyncResult *task, gpointer data)
{
  gboolean is_wanted = g_task_propagate_boolean (G_TASK (task), NULL);
  g_autofree Job *job = data;
  MwWorker *self = job->worker;

  g_clear_object (&self->running);
  if (is_wanted)
    self->work->done (self->owner, job->result);
  else if (job->result != NULL)
    self->work->free_result (job->result);
  self->work->free_input (job->input);
  n_running[self->work->urgency]--;
  start (self);
  fill_free_cores ();
  g_rc_box_release (self);
}

static void
start (MwWorker *self)
{
  GTask *task;
  Job *job;

  if (self->waiting == NULL || self->timer != 0 || self->running != NULL)
    return;
  job = g_new (Job, 1);
  *job = (Job){ g_rc_box_acquire (self), g_steal_pointer (&self->waiting) };
  self->running = g_cancellable_new ();
  task = g_task_new (NULL, self->running, finished_cb, job);
  g_task_set_task_data (task, job, NULL);
  g_queue_push_tail (&queues[self->work->urgency], task);
  fill_free_cores ();
}

static gboolean
delay_over_cb (gpointer data)
{
  MwWorker *self = data;

  self->timer = 0;
  start (self);
  return G_SOURCE_REMOVE;
}

static gboolean
run_now_cb (gpointer data)
{
  MwWorker *self = data;
  const MwWork *work = self->work;
  gpointer input = g_steal_pointer (&self->waiting);

  self->timer = 0;
  work->done (self->owner, work->run (input, NULL));
  work->free_input (input);
  return G_SOURCE_REMOVE;
}

MwWorker *
mw_worker_new (const MwWork *work, gpointer owner)
{
  MwWorker *self = g_rc_box_new0 (MwWorker);

  self->work = work;
  self->owner = owner;
  return self;
}

void
mw_worker_free (MwWorker *self)
{
  mw_worker_cancel (self);
  g_rc_box_release (self);
}

void
mw_worker_submit (MwWorker *self, gpointer input, int delay_ms)
{
  mw_worker_cancel (self);
  self->waiting = input;
  if (delay_ms == MW_WORKER_THIS_FRAME)
    self->timer = g_idle_add_full (G_PRIORITY_HIGH_IDLE, run_now_cb, self, NULL);
  else if (delay_ms > 0)
    self->timer = g_timeout_add (delay_ms, delay_over_cb, self);
  else
    start (self);
}

void
mw_worker_cancel (MwWorker *self)
{
  g_cancellable_cancel (self->running);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->waiting, self->work->free_input);
}

gboolean
mw_worker_is_busy (const MwWorker *self)
{
  return self->waiting != NULL ||
         (self->running != NULL && !g_cancellable_is_cancelled (self->running));
}
