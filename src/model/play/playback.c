#include "model/play/playback.h"

#include "core/low-priority.h"
#include "core/worker.h"
#include "solve/solution.h"

#define TICK_MS 16

struct _MwPlayback {
  GObject parent_instance;

  MwDocument *document;
  MwAlgorithm algorithm;
  MwReplay *replay;
  MwWorker *recording;
  double position;
  double speed;
  guint timer;
  gint64 last_tick;
};

typedef struct {
  MwLevel *level;
  MwAlgorithm algorithm;
} Job;

G_DEFINE_FINAL_TYPE (MwPlayback, mw_playback, G_TYPE_OBJECT)

static guint changed_signal;

static void
show (MwPlayback *self, gboolean is_new)
{
  g_autoptr (GArray) rects = g_array_new (FALSE, FALSE, sizeof (MwRect));

  if (self->replay != NULL) {
    MwRect changed;

    self->position = CLAMP (self->position, 0, self->replay->length);
    changed = mw_replay_seek (self->replay, (int) self->position);
    g_array_append_val (rects, changed);
    if (self->position >= self->replay->length)
      g_clear_handle_id (&self->timer, g_source_remove);
  }
  g_signal_emit (self, changed_signal, 0, is_new ? NULL : rects);
}

static gboolean
tick_cb (gpointer data)
{
  MwPlayback *self = data;
  gint64 now = g_get_monotonic_time ();

  /* A frame that took long must not make the next one longer still. */
  if (self->replay != NULL)
    self->position += self->speed * MIN ((double) (now - self->last_tick) / G_USEC_PER_SEC, 0.05);
  self->last_tick = now;
  show (self, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
job_free (gpointer job)
{
  mw_level_free (((Job *) job)->level);
  g_free (job);
}

static gpointer
run_job (gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  return mw_replay_new (job->level, job->algorithm, cancellable);
}

static void
recorded_cb (gpointer self, gpointer replay)
{
  MW_PLAYBACK (self)->replay = replay;
  show (self, TRUE);
}

static void
record (MwPlayback *self)
{
  const MwLevel *level = mw_document_get_level (self->document);

  mw_low_priority_free (g_steal_pointer (&self->replay), (GDestroyNotify) mw_replay_free);
  mw_worker_cancel (self->recording);
  if (mw_solution_is_quick (MW_PART_BFS, level, 0)) {
    self->replay = mw_replay_new (level, self->algorithm, NULL);
  } else if (!mw_playback_is_too_large (self)) {
    Job job = { mw_level_copy (level), self->algorithm };

    mw_worker_submit (self->recording, g_memdup2 (&job, sizeof job), 0);
  }
  show (self, TRUE);
}

static void
mw_playback_finalize (GObject *object)
{
  MwPlayback *self = MW_PLAYBACK (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  mw_worker_free (self->recording);
  g_clear_pointer (&self->replay, mw_replay_free);
  g_object_unref (self->document);
  G_OBJECT_CLASS (mw_playback_parent_class)->finalize (object);
}

static void
mw_playback_class_init (MwPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_playback_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);
}

static void
mw_playback_init (MwPlayback *self)
{
  static const MwWork work = { run_job, recorded_cb, job_free, (GDestroyNotify) mw_replay_free };

  self->recording = mw_worker_new (&work, self);
  self->speed = 30;
}

MwPlayback *
mw_playback_new (MwDocument *document, MwAlgorithm algorithm)
{
  MwPlayback *self = g_object_new (MW_TYPE_PLAYBACK, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (record), self, G_CONNECT_SWAPPED);
  mw_playback_set_algorithm (self, algorithm);
  return self;
}

MwAlgorithm
mw_playback_get_algorithm (MwPlayback *self)
{
  return self->algorithm;
}

void
mw_playback_set_algorithm (MwPlayback *self, MwAlgorithm algorithm)
{
  self->algorithm = algorithm;
  self->position = 0;
  record (self);
}

const MwReplay *
mw_playback_get_replay (MwPlayback *self)
{
  return self->replay;
}

gboolean
mw_playback_is_too_large (MwPlayback *self)
{
  const MwLevel *level = mw_document_get_level (self->document);

  return mw_level_count_states (level) > MW_REPLAY_MAX_CELLS;
}

gboolean
mw_playback_is_playing (MwPlayback *self)
{
  return self->timer != 0;
}

void
mw_playback_set_playing (MwPlayback *self, gboolean playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing) {
    if (self->replay != NULL && self->position >= self->replay->length)
      self->position = 0;
    self->last_tick = g_get_monotonic_time ();
    self->timer = g_timeout_add (TICK_MS, tick_cb, self);
  }
  show (self, FALSE);
}

void
mw_playback_set_speed (MwPlayback *self, double visits_per_second)
{
  self->speed = visits_per_second;
}

void
mw_playback_seek (MwPlayback *self, int position)
{
  self->position = position;
  mw_playback_set_playing (self, FALSE);
}

void
mw_playback_step (MwPlayback *self, int visits)
{
  mw_playback_seek (self, (int) self->position + visits);
}
