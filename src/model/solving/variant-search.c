#include "model/solving/variant-search.h"

#include "core/worker.h"

#define COLLECT_MS 80

/* The recipe points into this, which the search and its worker share. */
typedef struct {
  MwRecipe recipe;
  MwLevel *original;
  MwRect area;
  MwGrid *keep;
  MwLevel *mask;
  MwGameArt *art;
  MwGameOptions project;
  int n_wanted;
  GAsyncQueue *arrivals;
  GError *error;
} Job;

struct _MwVariantSearch {
  GObject parent_instance;

  GListStore *found;
  MwWorker *worker;
  Job *job;
  /* While it runs: the variants from before, and how many new ones there are. */
  GPtrArray *earlier;
  int n_arrived;
  guint timer;
  char *remark;
};

G_DEFINE_FINAL_TYPE (MwVariantSearch, mw_variant_search, G_TYPE_OBJECT)

static guint progressed_signal;

static void
job_clear (gpointer data)
{
  Job *job = data;

  mw_level_free (job->original);
  g_clear_pointer (&job->keep, mw_grid_free);
  g_clear_pointer (&job->mask, mw_level_free);
  mw_game_art_unref (job->art);
  g_async_queue_unref (job->arrivals);
  g_clear_error (&job->error);
}

static void
job_release (gpointer job)
{
  g_atomic_rc_box_release_full (job, job_clear);
}

static void
found_cb (const MwCandidate *candidate, gpointer data)
{
  Job *job = data;

  g_async_queue_push (job->arrivals,
                      mw_variant_new (candidate, &job->recipe, job->original, job->art));
}

static gpointer
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  MwRecipe recipe = job->recipe;

  recipe.count = job->n_wanted;
  return mw_level_batch_generate (&recipe, found_cb, job, &(MwProgress){ cancellable },
                                  &job->error);
}

static GPtrArray *
list_variants (MwVariantSearch *self)
{
  GPtrArray *variants = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->found)); i++)
    g_ptr_array_add (variants, g_list_model_get_item (G_LIST_MODEL (self->found), i));
  return variants;
}

static gboolean
collect_cb (gpointer data)
{
  MwVariantSearch *self = data;

  for (gpointer variant; (variant = g_async_queue_try_pop (self->job->arrivals)) != NULL;
       g_object_unref (variant)) {
    g_autoptr (GPtrArray) shown = list_variants (self);
    guint place = 0;

    while (place < shown->len && (mw_variant_is_kept (shown->pdata[place]) ||
                                  !g_ptr_array_find (self->earlier, shown->pdata[place], NULL)))
      place++;
    if (place < shown->len || (int) place < self->job->recipe.count)
      g_list_store_splice (self->found, place, place < shown->len, &variant, 1);
    self->n_arrived++;
    g_signal_emit (self, progressed_signal, 0);
  }
  return G_SOURCE_CONTINUE;
}

static int
score_of (gconstpointer variant)
{
  return mw_variant_get_candidate ((MwVariant *) variant)->difficulty.tenths;
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer data)
{
  return score_of (a) - score_of (b);
}

/* A kept level stands in for itself, or else for the new one whose score is nearest. */
static void
make_way (GArray *levels, MwVariant *kept, int n_free)
{
  guint nearest = 0;

  for (guint i = 0; i < levels->len; i++) {
    const MwCandidate *candidate = &g_array_index (levels, MwCandidate, i);

    if (mw_level_equal (candidate->level, mw_variant_get_candidate (kept)->level)) {
      g_array_remove_index (levels, i);
      return;
    }
    if (ABS (candidate->difficulty.tenths - score_of (kept)) <
        ABS (g_array_index (levels, MwCandidate, nearest).difficulty.tenths - score_of (kept)))
      nearest = i;
  }
  if ((int) levels->len > MAX (n_free, 0))
    g_array_remove_index (levels, nearest);
}

static void
take_results (MwVariantSearch *self, GArray *levels)
{
  const Job *job = self->job;
  g_autoptr (GPtrArray) shown = list_variants (self);
  g_autoptr (GPtrArray) result = g_ptr_array_new_with_free_func (g_object_unref);
  int n_free = job->recipe.count - mw_variant_search_count_kept (self);

  self->remark = mw_level_batch_describe_shortfall (&job->recipe, levels);
  for (guint i = 0; i < shown->len; i++)
    if (mw_variant_is_kept (shown->pdata[i]))
      make_way (levels, shown->pdata[i], n_free);
  for (guint i = 0, next = 0; i < shown->len || next < levels->len; i++)
    if (i < shown->len && mw_variant_is_kept (shown->pdata[i]))
      g_ptr_array_add (result, g_object_ref (shown->pdata[i]));
    else if (next < levels->len)
      g_ptr_array_add (result, mw_variant_new (&g_array_index (levels, MwCandidate, next++),
                                               &job->recipe, job->original, job->art));
  g_list_store_splice (self->found, 0, shown->len, result->pdata, result->len);
  if (job->recipe.ramp && !mw_recipe_fixes_order (&job->recipe))
    g_list_store_sort (self->found, compare_scores, NULL);
  g_ptr_array_set_size (self->earlier, 0);
}

static void
done_cb (gpointer owner, gpointer result)
{
  MwVariantSearch *self = owner;
  g_autoptr (GArray) levels = result;

  if (levels != NULL) {
    take_results (self, levels);
  } else {
    collect_cb (self);
    self->remark = g_strdup (self->job->error->message);
  }
  mw_variant_search_cancel (self);
}

static void
mw_variant_search_finalize (GObject *object)
{
  MwVariantSearch *self = MW_VARIANT_SEARCH (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  mw_worker_free (self->worker);
  g_clear_pointer (&self->job, job_release);
  g_clear_pointer (&self->earlier, g_ptr_array_unref);
  g_object_unref (self->found);
  g_free (self->remark);
  G_OBJECT_CLASS (mw_variant_search_parent_class)->finalize (object);
}

static void
mw_variant_search_class_init (MwVariantSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_variant_search_finalize;
  progressed_signal = g_signal_new ("progressed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mw_variant_search_init (MwVariantSearch *self)
{
  static const MwWork work = { run_job, done_cb, job_release, (GDestroyNotify) g_array_unref };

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

int
mw_variant_search_count_kept (MwVariantSearch *self)
{
  g_autoptr (GPtrArray) variants = list_variants (self);
  int count = 0;

  for (guint i = 0; i < variants->len; i++)
    count += mw_variant_is_kept (variants->pdata[i]);
  return count;
}

void
mw_variant_search_start (MwVariantSearch *self, const MwRecipe *recipe, const MwLevel *original,
                         MwRect area, MwGameArt *art)
{
  Job *job = g_atomic_rc_box_new0 (Job);
  int n_kept = mw_variant_search_count_kept (self);

  /* A ramp is made whole, since only then is it known which of its steps the kept levels take. */
  *job = (Job){ *recipe, mw_level_copy (original), area,
                .n_wanted = recipe->ramp ? recipe->count : MAX (recipe->count - n_kept, 1),
                .arrivals = g_async_queue_new_full (g_object_unref) };
  job->recipe.from = recipe->from != NULL ? job->original : NULL;
  job->project = mw_game_options_of (recipe->project, NULL);
  job->recipe.project = &job->project;
  job->art = mw_game_art_ref (art);
  job->recipe.art = mw_game_art_get_use (art);
  if (recipe->framing.mask != NULL)
    job->recipe.framing.mask = job->mask = mw_level_copy (recipe->framing.mask);
  if (!mw_rect_is_empty (area)) {
    job->recipe.keep = job->keep = mw_grid_new (original->rows, original->cols);
    mw_grid_fill (job->keep, area, TRUE);
    mw_symmetry_spread (recipe->symmetry, job->keep);
    mw_grid_invert (job->keep);
  }
  mw_variant_search_cancel (self);
  g_clear_pointer (&self->job, job_release);
  g_clear_pointer (&self->remark, g_free);
  self->job = job;
  self->earlier = list_variants (self);
  self->n_arrived = 0;
  self->timer = g_timeout_add (COLLECT_MS, collect_cb, self);
  mw_worker_submit (self->worker, g_atomic_rc_box_acquire (job), 0);
  g_signal_emit (self, progressed_signal, 0);
}

void
mw_variant_search_cancel (MwVariantSearch *self)
{
  g_autoptr (GPtrArray) earlier = g_steal_pointer (&self->earlier);

  if (earlier == NULL)
    return;
  mw_worker_cancel (self->worker);
  g_clear_handle_id (&self->timer, g_source_remove);
  for (guint i = 0; i < earlier->len; i++)
    if (!g_list_store_find (self->found, earlier->pdata[i], NULL))
      g_list_store_append (self->found, earlier->pdata[i]);
  g_signal_emit (self, progressed_signal, 0);
}

gboolean
mw_variant_search_is_running (MwVariantSearch *self)
{
  return self->earlier != NULL;
}

double
mw_variant_search_get_fraction (MwVariantSearch *self)
{
  return self->job != NULL ? (double) self->n_arrived / self->job->n_wanted : 0;
}

const MwRecipe *
mw_variant_search_get_recipe (MwVariantSearch *self)
{
  return self->job != NULL ? &self->job->recipe : NULL;
}

const MwLevel *
mw_variant_search_get_original (MwVariantSearch *self)
{
  return self->job->original;
}

MwRect
mw_variant_search_get_area (MwVariantSearch *self)
{
  return self->job->area;
}

const char *
mw_variant_search_get_remark (MwVariantSearch *self)
{
  return self->remark;
}
