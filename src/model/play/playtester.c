#include "model/play/playtester.h"

#include "core/worker.h"
#include "formats/project/project.h"
#include "solve/judging/verdict.h"

/* It takes every core, so it waits for longer than other work. */
#define PAUSE_MS (2 * MW_WORKER_PAUSE_MS)

struct _MwPlaytester {
  GObject parent_instance;

  MwDocument *document;
  MwWorker *worker;
  MwPlaytest *result;
  MwWorker *record_worker;
  MwRecord *record;
  double earlier_rate;
  gboolean is_paused;
};

typedef struct {
  MwLevel *level;
  char *path;
} Job;

G_DEFINE_FINAL_TYPE (MwPlaytester, mw_playtester, G_TYPE_OBJECT)

static guint tested_signal;

static void
job_free (gpointer data)
{
  Job *job = data;

  mw_level_free (job->level);
  g_free (job->path);
  g_free (job);
}

static void
submit (MwPlaytester *self, MwWorker *worker)
{
  Job job = { mw_level_copy (mw_document_get_level (self->document)),
              g_strdup (mw_document_get_path (self->document)) };

  mw_worker_submit (worker, g_memdup2 (&job, sizeof job), PAUSE_MS);
}

static MwGameOptions
find_options (const Job *job)
{
  MwGameOptions project = mw_project_find_game (job->path);

  return mw_game_options_of (&project, job->level);
}

static gpointer
find_record (gpointer job, GCancellable *cancellable)
{
  MwGameOptions options = find_options (job);

  return mw_record_find (((Job *) job)->level, &options, cancellable);
}

static void
set_record (gpointer owner, gpointer record)
{
  MW_PLAYTESTER (owner)->record = record;
  g_signal_emit (owner, tested_signal, 0);
}

static gpointer
run_job (gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  MwVerdict verdict = mw_verdict_compute (job->level, NULL, cancellable);
  MwGameOptions options = find_options (job);

  return mw_verdict_get_status (&verdict) == MW_SOLVABLE
             ? mw_playtest_run_for_rating (job->level, &options, cancellable)
             : NULL;
}

static void
set_result (gpointer owner, gpointer result)
{
  MwPlaytester *self = owner;
  g_autoptr (MwPlaytest) old = self->result;

  self->result = result;
  if (old != NULL)
    self->earlier_rate = mw_playtest_get_rate (old);
  g_signal_emit (self, tested_signal, 0);
}

void
mw_playtester_restart (MwPlaytester *self)
{
  const MwLevel *level = mw_document_get_level (self->document);

  mw_worker_cancel (self->worker);
  if (!self->is_paused && mw_bots_may_rate (level))
    submit (self, self->worker);
  mw_worker_cancel (self->record_worker);
  g_clear_pointer (&self->record, mw_record_free);
  if (!self->is_paused && mw_playtester_seeks_record (level))
    submit (self, self->record_worker);
  set_result (self, NULL);
}

static void
mw_playtester_finalize (GObject *object)
{
  MwPlaytester *self = MW_PLAYTESTER (object);

  mw_worker_free (self->worker);
  mw_worker_free (self->record_worker);
  g_clear_pointer (&self->record, mw_record_free);
  g_clear_pointer (&self->result, mw_playtest_free);
  g_object_unref (self->document);
  G_OBJECT_CLASS (mw_playtester_parent_class)->finalize (object);
}

static void
mw_playtester_class_init (MwPlaytesterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_playtester_finalize;
  tested_signal = g_signal_new ("tested", MW_TYPE_PLAYTESTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
mw_playtester_init (MwPlaytester *self)
{
  static const MwWork work = { run_job, set_result, job_free, (GDestroyNotify) mw_playtest_free };
  static const MwWork record_work = { find_record, set_record, job_free,
                                      (GDestroyNotify) mw_record_free, MW_LATER };

  self->worker = mw_worker_new (&work, self);
  self->record_worker = mw_worker_new (&record_work, self);
  self->earlier_rate = -1;
  self->is_paused = TRUE;
}

MwPlaytester *
mw_playtester_new (MwDocument *document)
{
  MwPlaytester *self = g_object_new (MW_TYPE_PLAYTESTER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (mw_playtester_restart), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
mw_playtester_set_paused (MwPlaytester *self, gboolean is_paused)
{
  if (is_paused == self->is_paused)
    return;
  self->is_paused = is_paused;
  mw_playtester_restart (self);
  self->earlier_rate = -1;
}

const MwPlaytest *
mw_playtester_get_result (MwPlaytester *self)
{
  return self->result;
}

gboolean
mw_playtester_is_busy (MwPlaytester *self)
{
  return mw_worker_is_busy (self->worker);
}

double
mw_playtester_get_earlier_rate (MwPlaytester *self)
{
  return self->earlier_rate;
}

gboolean
mw_playtester_seeks_record (const MwLevel *level)
{
  return level->rows * level->cols <= MW_RECORD_CELLS &&
         (mw_level_has_ghosts (level) || mw_grid_next (level->treats, &MW_NO_CELL));
}

const MwRecord *
mw_playtester_get_record (MwPlaytester *self)
{
  return self->record;
}
