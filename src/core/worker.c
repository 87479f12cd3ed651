#include "core/worker.h"

#define PAUSE_MS 150

struct MwWorker {
  const MwWork *work;
  gpointer owner;
  gpointer waiting;
  guint timer;
  /* Of the job that is running, or NULL. It holds a reference to the worker. */
  GCancellable *running;
};

static gboolean start_cb (gpointer data);

static void
run_in_thread (GTask *task, gpointer source, gpointer input, GCancellable *cancellable)
{
  const MwWork *work = g_object_get_data (G_OBJECT (task), "work");

  g_task_return_pointer (task, work->run (input, cancellable), work->free_result);
}

static void
finished_cb (GObject *source, GAsyncResult *task, gpointer data)
{
  MwWorker *self = data;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  g_clear_object (&self->running);
  if (error == NULL)
    self->work->done (self->owner, result);
  if (self->waiting != NULL && self->timer == 0)
    start_cb (self);
  g_rc_box_release (self);
}

static gboolean
start_cb (gpointer data)
{
  MwWorker *self = data;
  g_autoptr (GTask) task = NULL;

  self->timer = 0;
  if (self->running != NULL)
    return G_SOURCE_REMOVE;
  self->running = g_cancellable_new ();
  task = g_task_new (NULL, self->running, finished_cb, g_rc_box_acquire (self));
  g_object_set_data (G_OBJECT (task), "work", (gpointer) self->work);
  g_task_set_task_data (task, g_steal_pointer (&self->waiting), self->work->free_input);
  g_task_run_in_thread (task, run_in_thread);
  return G_SOURCE_REMOVE;
}

static gboolean
run_now_cb (gpointer data)
{
  MwWorker *self = data;
  gpointer input = g_steal_pointer (&self->waiting);
  gpointer result = self->work->run (input, NULL);

  self->timer = 0;
  self->work->free_input (input);
  self->work->done (self->owner, result);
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
mw_worker_submit (MwWorker *self, gpointer input, gboolean is_quick)
{
  mw_worker_cancel (self);
  self->waiting = input;
  self->timer = is_quick ? g_idle_add_full (G_PRIORITY_HIGH_IDLE, run_now_cb, self, NULL)
                         : g_timeout_add (PAUSE_MS, start_cb, self);
}

void
mw_worker_cancel (MwWorker *self)
{
  g_cancellable_cancel (self->running);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->waiting, self->work->free_input);
}
