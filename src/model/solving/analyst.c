#include "model/solving/analyst.h"

#include "core/low-priority.h"
#include "core/worker.h"
#include "solve/judging/prediction.h"

/* Up to here, an analysis takes well under a frame, and its marks need not flicker during a stroke.
 */
#define QUICK_CELLS 5000
#define QUICK_TREATS 350
/* A prediction finds two tours, at every move of the pointer. */
#define QUICK_PREDICTED_TREATS 8

struct _MwAnalyst {
  GObject parent_instance;

  MwEditor *editor;
  MwWorker *analysing;
  MwWorker *proving;
  MwWorker *predicting;
  MwAnalysis *analysis;
  char *prediction;
  gboolean is_paused;
};

typedef struct {
  MwLevel *before;
  const MwTool *tool;
  MwGesture gesture;
} Click;

G_DEFINE_FINAL_TYPE (MwAnalyst, mw_analyst, G_TYPE_OBJECT)

enum {
  ANALYSED,
  PREDICTED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static const MwLevel *
get_level (MwAnalyst *self)
{
  return mw_document_get_level (mw_editor_get_document (self->editor));
}

static int
choose_delay (const MwLevel *level, int most_treats)
{
  if (mw_level_count_states (level) > QUICK_CELLS || mw_grid_count (level->treats) > most_treats)
    return MW_WORKER_PAUSE_MS;
  /* With arrows, even a small level can take all the work that is allowed. */
  return mw_level_can_trap (level) ? 0 : MW_WORKER_THIS_FRAME;
}

static gpointer
analyse (gpointer level, GCancellable *cancellable)
{
  return mw_analysis_new (level, MW_ESTIMATE, cancellable);
}

static gpointer
prove (gpointer level, GCancellable *cancellable)
{
  return mw_analysis_new (level, MW_PROOF, cancellable);
}

static void
set_analysis (gpointer owner, gpointer analysis)
{
  MwAnalyst *self = owner;

  mw_low_priority_free (self->analysis, (GDestroyNotify) mw_analysis_free);
  self->analysis = analysis;
  g_signal_emit (self, signals[ANALYSED], 0);
}

static void
analysed_cb (gpointer owner, gpointer result)
{
  MwAnalyst *self = owner;
  const MwAnalysis *analysis = result;

  if (analysis->tour != NULL && mw_tour_may_improve (get_level (self), analysis->tour->length))
    mw_worker_submit (self->proving, mw_level_copy (get_level (self)), MW_WORKER_PAUSE_MS);
  set_analysis (self, result);
}

static gpointer
predict (gpointer data, GCancellable *cancellable)
{
  Click *click = data;
  g_autoptr (MwLevel) after = click->gesture.level = mw_level_copy (click->before);

  click->tool->apply (&click->gesture);
  return mw_prediction_describe (click->before, after, cancellable);
}

static void
set_prediction (gpointer owner, gpointer prediction)
{
  MwAnalyst *self = owner;
  g_autofree char *old = self->prediction;

  self->prediction = prediction;
  if (old != NULL || prediction != NULL)
    g_signal_emit (self, signals[PREDICTED], 0);
}

static void
click_free (gpointer click)
{
  mw_level_free (((Click *) click)->before);
  g_free (click);
}

static void
editor_changed_cb (MwAnalyst *self)
{
  const MwLevel *level = get_level (self);
  MwCell cell = mw_editor_get_cursor (self->editor);
  Click click = { NULL, mw_editor_get_tool (self->editor), mw_editor_imagine_click (self->editor) };

  set_prediction (self, NULL);
  mw_worker_cancel (self->predicting);
  if (self->is_paused || !mw_cell_is_set (cell) || click.tool->apply == NULL ||
      mw_editor_is_pressed (self->editor) || mw_cell_equal (cell, level->details.start) ||
      mw_cell_equal (cell, level->details.end))
    return;
  click.before = mw_level_copy (level);
  click.gesture.brush.pin_name = "";
  mw_worker_submit (self->predicting, g_memdup2 (&click, sizeof click),
                    choose_delay (level, QUICK_PREDICTED_TREATS));
}

static void
document_changed_cb (MwAnalyst *self)
{
  const MwLevel *level = get_level (self);

  set_analysis (self, NULL);
  mw_worker_cancel (self->analysing);
  mw_worker_cancel (self->proving);
  if (!self->is_paused && mw_analyst_can_take (level))
    mw_worker_submit (self->analysing, mw_level_copy (level), choose_delay (level, QUICK_TREATS));
  editor_changed_cb (self);
}

static void
mw_analyst_finalize (GObject *object)
{
  MwAnalyst *self = MW_ANALYST (object);

  mw_worker_free (self->analysing);
  mw_worker_free (self->proving);
  mw_worker_free (self->predicting);
  g_clear_pointer (&self->analysis, mw_analysis_free);
  g_free (self->prediction);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (mw_analyst_parent_class)->finalize (object);
}

static void
mw_analyst_class_init (MwAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_analyst_finalize;
  signals[ANALYSED] = g_signal_new ("analysed", MW_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  signals[PREDICTED] = g_signal_new ("predicted", MW_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
}

static void
mw_analyst_init (MwAnalyst *self)
{
  static const MwWork analysing = { analyse, analysed_cb, (GDestroyNotify) mw_level_free,
                                    (GDestroyNotify) mw_analysis_free, MW_LATER };
  static const MwWork proving = { prove, set_analysis, (GDestroyNotify) mw_level_free,
                                  (GDestroyNotify) mw_analysis_free, MW_LATER };
  static const MwWork predicting = { predict, set_prediction, click_free, g_free, MW_SOON };

  self->analysing = mw_worker_new (&analysing, self);
  self->proving = mw_worker_new (&proving, self);
  self->predicting = mw_worker_new (&predicting, self);
}

MwAnalyst *
mw_analyst_new (MwEditor *editor)
{
  MwAnalyst *self = g_object_new (MW_TYPE_ANALYST, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_editor_get_document (editor), "settled",
                           G_CALLBACK (editor_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_editor_get_document (editor), "changed",
                           G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  self->is_paused = TRUE;
  return self;
}

const MwAnalysis *
mw_analyst_get_analysis (MwAnalyst *self)
{
  return self->analysis;
}

const char *
mw_analyst_get_prediction (MwAnalyst *self)
{
  return self->prediction;
}

void
mw_analyst_set_paused (MwAnalyst *self, gboolean is_paused)
{
  if (is_paused == self->is_paused)
    return;
  self->is_paused = is_paused;
  document_changed_cb (self);
}
