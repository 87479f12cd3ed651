#include "model/solving/variant-search.h"

struct MwVariantSearch {
  MwRecipe recipe;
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
  MwVariantSearch *self = data;

  if (self->recipe.from != NULL)
    mw_level_free ((MwLevel *) self->recipe.from);
  if (self->recipe.keep != NULL)
    mw_grid_free ((MwGrid *) self->recipe.keep);
  g_object_unref (self->cancellable);
  g_async_queue_unref (self->found);
  g_free (self);
}

static void
found_cb (const MwCandidate *candidate, gpointer data)
{
  MwCandidate *copy = g_memdup2 (candidate, sizeof *candidate);

  copy->level = mw_level_copy (candidate->level);
  g_async_queue_push (((MwVariantSearch *) data)->found, copy);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  GArray *levels = mw_level_batch_generate (&((MwVariantSearch *) data)->recipe, found_cb, data,
                                            cancellable, &error);

  if (levels != NULL)
    g_task_return_pointer (task, levels, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

MwVariantSearch *
mw_variant_search_start (const MwRecipe *recipe, GAsyncReadyCallback callback, gpointer user_data)
{
  MwVariantSearch *self = g_memdup2 (
      &(MwVariantSearch){ *recipe, g_cancellable_new (), g_async_queue_new_full (candidate_free) },
      sizeof *self);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, callback, user_data);

  self->recipe.from = recipe->from != NULL ? mw_level_copy (recipe->from) : NULL;
  self->recipe.keep = recipe->keep != NULL ? mw_grid_copy (recipe->keep) : NULL;
  g_task_set_task_data (task, self, job_free);
  g_task_run_in_thread (task, run_in_thread);
  return self;
}

void
mw_variant_search_cancel (MwVariantSearch *self)
{
  g_cancellable_cancel (self->cancellable);
}

gboolean
mw_variant_search_take_found (MwVariantSearch *self, MwCandidate *candidate)
{
  g_autofree MwCandidate *found = g_async_queue_try_pop (self->found);

  if (found != NULL)
    *candidate = *found;
  return found != NULL;
}

GArray *
mw_variant_search_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
