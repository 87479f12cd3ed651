#include "model/solving/solver.h"

/* About four milliseconds of work; larger edits are judged by the worker. */
#define QUICK_BLOCKS 256

/* A level is briefly unsolvable in the middle of many strokes, and tinting it then would flicker.
 */
#define TINT_DELAY_MS 450

/* Slow work waits for a pause in the painting, since the next cell would discard it. Steps are
 * counted without waiting up to a size at which that takes about a frame. */
#define PAUSE_MS 120
#define EAGER_CELLS 5000000

struct _MwSolver {
  GObject parent_instance;

  MwDocument *document;
  /* NULL while the worker has it. */
  MwConnectivity *connectivity;
  gboolean has_verdict;
  MwVerdict verdict;
  MwSolution solution;
  MwParts requested;
  gboolean wants_tint;
  guint tint_timer;
  guint pause_timer;
  /* Of the one job that is running, or NULL. */
  GCancellable *job;
};

typedef struct {
  GWeakRef solver;
  MwLevel *level;
  /* A job either brings this up to date, or works out one part. */
  MwConnectivity *connectivity;
  MwParts part;
  MwSolution solution;
} Job;

G_DEFINE_FINAL_TYPE (MwSolver, mw_solver, G_TYPE_OBJECT)

enum {
  VERDICT_CHANGED,
  SOLVED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void advance (MwSolver *self, MwParts changed);
static void update_verdict (MwSolver *self);

static void
job_free (Job *job)
{

  g_weak_ref_clear (&job->solver);
  mw_level_free (job->level);
  g_clear_pointer (&job->connectivity, mw_connectivity_free);
  mw_solution_clear (&job->solution, job->solution.parts);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (job->connectivity != NULL)
    mw_connectivity_update (job->connectivity, job->level, G_MAXINT, cancellable);
  else
    mw_solution_compute (&job->solution, job->part, job->level, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    mw_solution_clear (&job->solution, job->part);
  g_task_return_boolean (task, TRUE);
}

static void
job_done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Job) job = data;
  g_autoptr (MwSolver) self = NULL;
  MwParts arrived = 0;

  g_task_propagate_boolean (G_TASK (result), NULL);
  self = g_weak_ref_get (&job->solver);
  if (self == NULL)
    return;
  if (!g_cancellable_is_cancelled (self->job) && (job->part & mw_solver_get_pending (self))) {
    arrived = job->part;
    mw_solution_take (&self->solution, &job->solution);
  }
  g_clear_object (&self->job);
  if (job->connectivity != NULL) {
    self->connectivity = g_steal_pointer (&job->connectivity);
    update_verdict (self);
    g_signal_emit (self, signals[VERDICT_CHANGED], 0);
  }
  advance (self, arrived);
}

static void
start_job (MwSolver *self, MwParts part)
{
  Job *job = g_new0 (Job, 1);
  g_autoptr (GTask) task = NULL;

  g_weak_ref_init (&job->solver, self);
  job->level = mw_level_copy (mw_document_get_level (self->document));
  job->part = part;
  job->connectivity = part == 0 ? g_steal_pointer (&self->connectivity) : NULL;
  self->job = g_cancellable_new ();
  task = g_task_new (NULL, self->job, job_done_cb, job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);
}

/* Works out what is quick, hands the first thing that is not to the worker, and reports. */
static void
advance (MwSolver *self, MwParts changed)
{
  const MwLevel *level = mw_document_get_level (self->document);

  if (!self->has_verdict && self->job == NULL)
    start_job (self, 0);
  for (MwParts pending = self->has_verdict ? mw_solver_get_pending (self) : 0; pending != 0;
       pending &= pending - 1) {
    MwParts part = pending & -pending;

    if (mw_solution_is_quick (part, level, self->verdict.treats)) {
      mw_solution_compute (&self->solution, part, level, NULL);
      changed |= part;
    } else if (self->job == NULL &&
               (self->pause_timer == 0 ||
                (part == MW_PART_LENGTH && level->rows * level->cols <= EAGER_CELLS))) {
      start_job (self, part);
    }
  }
  g_signal_emit (self, signals[SOLVED], 0, changed);
}

static gboolean
tint_cb (gpointer data)
{
  MwSolver *self = data;

  self->tint_timer = 0;
  self->wants_tint = TRUE;
  advance (self, 0);
  return G_SOURCE_REMOVE;
}

static gboolean
pause_cb (gpointer data)
{
  MwSolver *self = data;

  self->pause_timer = 0;
  advance (self, 0);
  return G_SOURCE_REMOVE;
}

static void
update_verdict (MwSolver *self)
{
  self->has_verdict =
      self->connectivity != NULL &&
      mw_connectivity_update (self->connectivity, mw_document_get_level (self->document),
                              QUICK_BLOCKS, NULL);
  if (!self->has_verdict)
    return;
  self->verdict = mw_connectivity_get_verdict (self->connectivity);
  if (mw_verdict_get_status (&self->verdict) != MW_UNSOLVABLE) {
    g_clear_handle_id (&self->tint_timer, g_source_remove);
    self->wants_tint = FALSE;
  } else if (!self->wants_tint && self->tint_timer == 0) {
    self->tint_timer = g_timeout_add (TINT_DELAY_MS, tint_cb, self);
  }
}

static void
document_changed_cb (MwSolver *self, GArray *rects)
{
  MwParts discarded = self->solution.parts;

  mw_solution_clear (&self->solution, discarded);
  /* Building the connectivity is never wasted, because it catches up from wherever it got to. */
  if (self->connectivity != NULL)
    g_cancellable_cancel (self->job);
  g_clear_handle_id (&self->pause_timer, g_source_remove);
  if (!mw_solution_is_quick (MW_PART_BFS, mw_document_get_level (self->document), 0))
    self->pause_timer = g_timeout_add (PAUSE_MS, pause_cb, self);
  update_verdict (self);
  g_signal_emit (self, signals[VERDICT_CHANGED], 0);
  advance (self, discarded);
}

static void
mw_solver_finalize (GObject *object)
{
  MwSolver *self = MW_SOLVER (object);

  g_cancellable_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_handle_id (&self->tint_timer, g_source_remove);
  g_clear_handle_id (&self->pause_timer, g_source_remove);
  g_clear_pointer (&self->connectivity, mw_connectivity_free);
  mw_solution_clear (&self->solution, self->solution.parts);
  g_object_unref (self->document);
  G_OBJECT_CLASS (mw_solver_parent_class)->finalize (object);
}

static void
mw_solver_class_init (MwSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_solver_finalize;
  signals[VERDICT_CHANGED] = g_signal_new ("verdict-changed", MW_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SOLVED] = g_signal_new ("solved", MW_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
mw_solver_init (MwSolver *self)
{
}

MwSolver *
mw_solver_new (MwDocument *document, MwConnectivity *prepared)
{
  MwSolver *self = g_object_new (MW_TYPE_SOLVER, NULL);

  self->document = g_object_ref (document);
  self->connectivity = prepared != NULL ? prepared : mw_connectivity_new ();
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  document_changed_cb (self, NULL);
  return self;
}

void
mw_solver_request (MwSolver *self, MwParts parts)
{
  MwParts dropped = self->requested & ~parts;

  self->requested = parts;
  mw_solution_clear (&self->solution, dropped);
  advance (self, dropped);
}

const MwVerdict *
mw_solver_get_verdict (MwSolver *self)
{
  return self->has_verdict ? &self->verdict : NULL;
}

const MwSolution *
mw_solver_get_solution (MwSolver *self)
{
  return &self->solution;
}

MwParts
mw_solver_get_pending (MwSolver *self)
{
  MwParts wanted = self->requested | (self->wants_tint ? MW_PART_REACH : 0);

  if (!self->has_verdict || mw_verdict_get_status (&self->verdict) == MW_SOLVABLE)
    wanted |= MW_PART_LENGTH;
  return wanted & ~self->solution.parts;
}
