#include "model/solving/solver.h"

#include "core/low-priority.h"
#include "core/movement.h"
#include "core/worker.h"
#include "solve/tours/tour.h"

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
  gint64 pause_ends;
  /* One brings the connectivity up to date, and is never overtaken: it catches up from wherever it
   * got to. Each search has a worker to itself, and the last works out the other parts in turn. */
  MwWorker *judging;
  MwWorker *solving[MW_N_ALGORITHMS + 1];
  /* Shared with the last job of each search, or NULL. */
  MwProgress *progress[MW_N_ALGORITHMS];
};

typedef struct {
  MwLevel *level;
  MwConnectivity *connectivity;
  MwParts part;
  MwProgress *progress;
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
job_free (gpointer data)
{
  Job *job = data;

  mw_level_free (job->level);
  g_clear_pointer (&job->connectivity, mw_connectivity_free);
  g_atomic_rc_box_release (job->progress);
  g_free (job);
}

static Job *
job_new (MwSolver *self, MwConnectivity *connectivity, MwParts part)
{
  Job job = { mw_level_copy (mw_document_get_level (self->document)), connectivity, part,
              g_atomic_rc_box_new0 (MwProgress) };

  if (part & (MW_PART_BFS | MW_PART_DFS)) {
    g_clear_pointer (&self->progress[part == MW_PART_DFS], g_atomic_rc_box_release);
    self->progress[part == MW_PART_DFS] = g_atomic_rc_box_acquire (job.progress);
  }
  return g_memdup2 (&job, sizeof job);
}

static void
solution_free (gpointer solution)
{
  mw_solution_clear (solution);
  g_free (solution);
}

static void
discard (MwSolution *solution, MwParts parts)
{
  MwSolution outdated = { 0 };

  mw_solution_take (&outdated, solution, parts);
  if (outdated.parts != 0)
    mw_low_priority_free (g_memdup2 (&outdated, sizeof outdated), solution_free);
}

static gpointer
judge (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  mw_connectivity_update (job->connectivity, job->level, G_MAXINT, cancellable);
  return g_steal_pointer (&job->connectivity);
}

static void
judged_cb (gpointer owner, gpointer connectivity)
{
  MwSolver *self = owner;

  self->connectivity = connectivity;
  update_verdict (self);
  g_signal_emit (self, signals[VERDICT_CHANGED], 0);
  advance (self, 0);
}

static gpointer
solve (gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  MwSolution *solution = g_new0 (MwSolution, 1);

  job->progress->cancellable = cancellable;
  mw_solution_compute (solution, job->part, job->level, job->progress);
  return solution;
}

static void
solved_cb (gpointer owner, gpointer result)
{
  MwSolver *self = owner;
  MwParts arrived = ((MwSolution *) result)->parts & mw_solver_get_pending (self);

  mw_solution_take (&self->solution, result, arrived);
  discard (result, ((MwSolution *) result)->parts);
  g_free (result);
  advance (self, arrived);
}

static MwWorker *
choose_worker (MwSolver *self, MwParts part)
{
  return self->solving[part == MW_PART_BFS   ? MW_BFS
                       : part == MW_PART_DFS ? MW_DFS
                                             : MW_N_ALGORITHMS];
}

static int
choose_delay (MwSolver *self, MwParts part, const MwLevel *level)
{
  if ((part & (MW_PART_LENGTH | MW_PART_WARNINGS)) && mw_level_count_states (level) <= EAGER_CELLS)
    return 0;
  return (int) (MAX (self->pause_ends - g_get_monotonic_time (), 0) / G_TIME_SPAN_MILLISECOND);
}

/* Works out what is quick, hands the first thing that is not to the worker, and reports. */
static void
advance (MwSolver *self, MwParts changed)
{
  const MwLevel *level = mw_document_get_level (self->document);

  if (!self->has_verdict && self->connectivity != NULL)
    mw_worker_submit (self->judging, job_new (self, g_steal_pointer (&self->connectivity), 0), 0);
  for (MwParts part = 1; self->has_verdict && part <= MW_PART_PROOF; part <<= 1) {
    if (!(part & mw_solver_get_pending (self)))
      continue;
    if (mw_solution_is_quick (part, level, self->verdict.treats)) {
      mw_solution_compute (&self->solution, part, level, &(MwProgress){ 0 });
      changed |= part;
    } else if (!mw_worker_is_busy (choose_worker (self, part))) {
      mw_worker_submit (choose_worker (self, part), job_new (self, NULL, part),
                        choose_delay (self, part, level));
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
forget_progress (MwSolver *self)
{
  for (int i = 0; i < MW_N_ALGORITHMS; i++)
    g_clear_pointer (&self->progress[i], g_atomic_rc_box_release);
}

static void
document_changed_cb (MwSolver *self, GArray *rects)
{
  MwParts discarded = self->solution.parts;

  discard (&self->solution, discarded);
  self->solution = (MwSolution){ 0 };
  for (gsize i = 0; i < G_N_ELEMENTS (self->solving); i++)
    mw_worker_cancel (self->solving[i]);
  forget_progress (self);
  self->pause_ends = g_get_monotonic_time () + PAUSE_MS * G_TIME_SPAN_MILLISECOND;
  update_verdict (self);
  g_signal_emit (self, signals[VERDICT_CHANGED], 0);
  advance (self, discarded);
}

static void
mw_solver_finalize (GObject *object)
{
  MwSolver *self = MW_SOLVER (object);

  mw_worker_free (self->judging);
  for (gsize i = 0; i < G_N_ELEMENTS (self->solving); i++)
    mw_worker_free (self->solving[i]);
  forget_progress (self);
  g_clear_handle_id (&self->tint_timer, g_source_remove);
  g_clear_pointer (&self->connectivity, mw_connectivity_free);
  mw_solution_clear (&self->solution);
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
  static const MwWork judging = { judge, judged_cb, job_free,
                                  (GDestroyNotify) mw_connectivity_free };
  static const MwWork solving = { solve, solved_cb, job_free, solution_free };
  static const MwWork searching = { solve, solved_cb, job_free, solution_free, MW_SOON };

  self->judging = mw_worker_new (&judging, self);
  for (gsize i = 0; i < G_N_ELEMENTS (self->solving); i++)
    self->solving[i] = mw_worker_new (i < MW_N_ALGORITHMS ? &searching : &solving, self);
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
  discard (&self->solution, dropped);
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
    wanted |= MW_PART_LENGTH | MW_PART_WARNINGS;
  if ((self->solution.parts & MW_PART_LENGTH) &&
      mw_tour_may_improve (mw_document_get_level (self->document), self->solution.length))
    wanted |= MW_PART_PROOF;
  return wanted & ~self->solution.parts;
}

double
mw_solver_get_progress (MwSolver *self, MwAlgorithm algorithm)
{
  return mw_progress_get (self->progress[algorithm == MW_DFS]);
}
