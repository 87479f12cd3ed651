#include "model/document/operations.h"

#include "core/worker.h"

/* The slowest of them takes a frame or two at this size. */
#define QUICK_CELLS (400 * 400)

typedef struct {
  const MwOperation *operation;
  gpointer data;
} Task;

typedef struct {
  MwDocument *document;
  MwWorker *worker;
  /* Of Task. The first is the worker's while `is_running`, and is never prepared again until that
   * run has ended. */
  GQueue tasks;
  gboolean is_running;
  /* What the run began with. */
  MwLevel *before;
} Line;

typedef struct {
  Task *task;
  MwLevel *level;
} Run;

static void start (Line *self);

static void
task_clear (gpointer data)
{
  Task *task = data;

  if (task->operation->free_data != NULL)
    task->operation->free_data (task->data);
}

static void
task_release (gpointer task)
{
  g_rc_box_release_full (task, task_clear);
}

static void
run_free (gpointer run)
{
  task_release (((Run *) run)->task);
  mw_level_free (((Run *) run)->level);
  g_free (run);
}

static gpointer
run_task (gpointer data, GCancellable *cancellable)
{
  const Run *run = data;

  return run->task->operation->run (run->level, run->task->data, cancellable)
             ? mw_level_copy (run->level)
             : NULL;
}

static void
finish (const Task *task, MwDocument *document, const MwLevel *result)
{
  if (task->operation->finish != NULL)
    task->operation->finish (task->data, result != NULL);
  if (result != NULL)
    mw_document_apply (document, result);
}

static void
ran_cb (gpointer owner, gpointer level)
{
  Line *self = owner;
  g_autoptr (MwDocument) document = g_object_ref (self->document);
  g_autoptr (MwLevel) result = level;

  if (!mw_document_is_editing (document) &&
      mw_level_equal (self->before, mw_document_get_level (document))) {
    Task *task = g_queue_pop_head (&self->tasks);

    finish (task, document, result);
    task_release (task);
  }
  self->is_running = FALSE;
  start (self);
  mw_document_announce_work (document);
}

/* A stroke that is under way comes first. */
static void
start (Line *self)
{
  Task *task = g_queue_peek_head (&self->tasks);
  const MwLevel *level = mw_document_get_level (self->document);

  if (task == NULL || self->is_running || mw_document_is_editing (self->document))
    return;
  if (task->operation->prepare != NULL)
    task->operation->prepare (task->data);
  g_clear_pointer (&self->before, mw_level_free);
  self->before = mw_level_copy (level);
  self->is_running = TRUE;
  mw_worker_submit (
      self->worker,
      g_memdup2 (&(Run){ g_rc_box_acquire (task), mw_level_copy (level) }, sizeof (Run)), 0);
}

static void
line_free (gpointer data)
{
  Line *self = data;

  mw_worker_free (self->worker);
  g_queue_clear_full (&self->tasks, task_release);
  g_clear_pointer (&self->before, mw_level_free);
  g_free (self);
}

static Line *
get_line (MwDocument *document)
{
  static const MwWork work = { run_task, ran_cb, run_free, (GDestroyNotify) mw_level_free };
  Line *self = g_object_get_data (G_OBJECT (document), "operations");

  if (self != NULL)
    return self;
  self = g_new0 (Line, 1);
  *self = (Line){ document, mw_worker_new (&work, self) };
  g_object_set_data_full (G_OBJECT (document), "operations", self, line_free);
  g_signal_connect_swapped (document, "settled", G_CALLBACK (start), self);
  return self;
}

gboolean
mw_operations_are_quick (const MwLevel *level)
{
  return level->rows * level->cols <= QUICK_CELLS;
}

void
mw_operation_perform (const MwOperation *self, MwDocument *document, gpointer data)
{
  Task task = { self, data };
  g_autoptr (MwLevel) level = NULL;

  mw_document_commit_edit (document);
  level = mw_level_copy (mw_document_get_level (document));
  if (!mw_operations_are_quick (level) || mw_operations_are_pending (document)) {
    g_queue_push_tail (&get_line (document)->tasks, g_rc_box_dup (sizeof task, &task));
    start (get_line (document));
    mw_document_announce_work (document);
    return;
  }
  if (self->prepare != NULL)
    self->prepare (data);
  finish (&task, document, self->run (level, data, NULL) ? level : NULL);
  task_clear (&task);
}

gboolean
mw_operations_are_pending (MwDocument *document)
{
  return get_line (document)->tasks.length > 0;
}

gboolean
mw_operations_cancel (MwDocument *document)
{
  Line *self = get_line (document);

  if (self->tasks.length == 0)
    return FALSE;
  mw_worker_cancel (self->worker);
  g_queue_clear_full (&self->tasks, task_release);
  self->is_running = FALSE;
  mw_document_announce_work (document);
  return TRUE;
}
