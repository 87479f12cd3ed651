#include "model/job.h"

struct MwJob {
  MwOrder order;
  GCancellable *cancellable;
  GAsyncQueue *found;
};

static void
candidate_free (gpointer candidate)
{
  mw_candidate_clear (candidate);
  g_free (candidate);
}

static void
job_free (gpointer data)
{
  MwJob *self = data;

  if (self->order.from != NULL)
    mw_level_free ((MwLevel *) self->order.from);
  if (self->order.keep != NULL)
    mw_grid_free ((MwGrid *) self->order.keep);
  g_object_unref (self->cancellable);
  g_async_queue_unref (self->found);
  g_free (self);
}

static void
found_cb (const MwCandidate *candidate, gpointer data)
{
  MwCandidate *copy = g_memdup2 (candidate, sizeof *candidate);

  copy->level = mw_level_copy (candidate->level);
  g_async_queue_push (((MwJob *) data)->found, copy);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  GArray *levels = mw_series_make (&((MwJob *) data)->order, found_cb, data, cancellable, &error);

  if (levels != NULL)
    g_task_return_pointer (task, levels, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

MwJob *
mw_job_start (const MwOrder *order, GAsyncReadyCallback callback, gpointer user_data)
{
  MwJob *self =
      g_memdup2 (&(MwJob){ *order, g_cancellable_new (), g_async_queue_new_full (candidate_free) },
                 sizeof *self);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, callback, user_data);

  self->order.from = order->from != NULL ? mw_level_copy (order->from) : NULL;
  self->order.keep = order->keep != NULL ? mw_grid_copy (order->keep) : NULL;
  g_task_set_task_data (task, self, job_free);
  g_task_run_in_thread (task, run_in_thread);
  return self;
}

void
mw_job_cancel (MwJob *self)
{
  g_cancellable_cancel (self->cancellable);
}

gboolean
mw_job_take_found (MwJob *self, MwCandidate *candidate)
{
  g_autofree MwCandidate *found = g_async_queue_try_pop (self->found);

  if (found != NULL)
    *candidate = *found;
  return found != NULL;
}

GArray *
mw_job_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
