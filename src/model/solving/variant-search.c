#include "model/solving/variant-search.h"

#include "core/worker.h"

#define COLLECT_MS 80

typedef struct {
  MwRecipe recipe;
  GAsyncQueue *arrivals;
  GError *error;
} Job;

struct _MwVariantSearch {
  GObject parent_instance;

  GListStore *found;
  MwWorker *worker;
  /* The worker's, while it is under way. */
  Job *job;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwVariantSearch, mw_variant_search, G_TYPE_OBJECT)

static guint finished_signal;

static void
job_free (gpointer data)
{
  Job *job = data;

  if (job->recipe.from != NULL)
    mw_level_free ((MwLevel *) job->recipe.from);
  if (job->recipe.keep != NULL)
    mw_grid_free ((MwGrid *) job->recipe.keep);
  g_async_queue_unref (job->arrivals);
  g_clear_error (&job->error);
  g_free (job);
}

static void
found_cb (const MwCandidate *candidate, gpointer arrivals)
{
  g_async_queue_push (arrivals, mw_variant_new (candidate));
}

static gpointer
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  return mw_level_batch_generate (&job->recipe, found_cb, job->arrivals, cancellable, &job->error);
}

static gboolean
collect_cb (gpointer data)
{
  MwVariantSearch *self = data;

  for (MwVariant *variant; (variant = g_async_queue_try_pop (self->job->arrivals)) != NULL;
       g_object_unref (variant))
    g_list_store_append (self->found, variant);
  return G_SOURCE_CONTINUE;
}

static void
done_cb (gpointer owner, gpointer result)
{
  MwVariantSearch *self = owner;
  g_autoptr (GArray) levels = result;
  const GError *error = self->job->error;

  if (levels == NULL)
    collect_cb (self);
  else
    g_list_store_remove_all (self->found);
  for (guint i = 0; levels != NULL && i < levels->len; i++) {
    g_autoptr (MwVariant) variant = mw_variant_new (&g_array_index (levels, MwCandidate, i));

    g_list_store_append (self->found, variant);
  }
  mw_variant_search_cancel (self);
  g_signal_emit (self, finished_signal, 0, error != NULL ? error->message : NULL);
}

static void
mw_variant_search_finalize (GObject *object)
{
  MwVariantSearch *self = MW_VARIANT_SEARCH (object);

  mw_variant_search_cancel (self);
  mw_worker_free (self->worker);
  g_object_unref (self->found);
  G_OBJECT_CLASS (mw_variant_search_parent_class)->finalize (object);
}

static void
mw_variant_search_class_init (MwVariantSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_variant_search_finalize;
  finished_signal = g_signal_new ("finished", MW_TYPE_VARIANT_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mw_variant_search_init (MwVariantSearch *self)
{
  static const MwWork work = { run_job, done_cb, job_free, (GDestroyNotify) g_array_unref };

  self->found = g_list_store_new (MW_TYPE_VARIANT);
  self->worker = mw_worker_new (&work, self);
}

MwVariantSearch *
mw_variant_search_new (void)
{
  return g_object_new (MW_TYPE_VARIANT_SEARCH, NULL);
}

GListModel *
mw_variant_search_get_found (MwVariantSearch *self)
{
  return G_LIST_MODEL (self->found);
}

void
mw_variant_search_start (MwVariantSearch *self, const MwRecipe *recipe)
{
  Job job = { *recipe, g_async_queue_new_full (g_object_unref) };

  job.recipe.from = recipe->from != NULL ? mw_level_copy (recipe->from) : NULL;
  job.recipe.keep = recipe->keep != NULL ? mw_grid_copy (recipe->keep) : NULL;
  mw_variant_search_cancel (self);
  g_list_store_remove_all (self->found);
  self->job = g_memdup2 (&job, sizeof job);
  self->timer = g_timeout_add (COLLECT_MS, collect_cb, self);
  mw_worker_submit (self->worker, self->job, 0);
}

void
mw_variant_search_cancel (MwVariantSearch *self)
{
  mw_worker_cancel (self->worker);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->job = NULL;
}

gboolean
mw_variant_search_is_running (MwVariantSearch *self)
{
  return self->job != NULL;
}
