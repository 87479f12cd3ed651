#include "model/document/loader.h"

#include "core/worker.h"
#include "formats/reader.h"

#define SLOW_MS 250

typedef struct {
  MwLoad load;
  MwProgress progress;
  gboolean judges;
} Job;

struct _MwLoader {
  GObject parent_instance;

  gboolean judges;
  MwWorker *worker;
  /* The worker's, while it is under way. */
  Job *job;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwLoader, mw_loader, G_TYPE_OBJECT)

enum {
  SLOW,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->load.reading, mw_reading_free);
  g_clear_error (&job->load.error);
  g_clear_pointer (&job->load.connectivity, mw_connectivity_free);
  g_free (job);
}

static gpointer
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  MwLoad *load = &job->load;

  job->progress.cancellable = cancellable;
  load->reading->progress = &job->progress;
  if (mw_reading_run (load->reading, &load->error) && job->judges) {
    load->connectivity = mw_connectivity_new ();
    mw_connectivity_update (load->connectivity, load->reading->level, G_MAXINT, cancellable);
  }
  load->reading->progress = NULL;
  return NULL;
}

static void
finish (MwLoader *self, MwLoad *load)
{
  self->job = NULL;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_signal_emit (self, signals[FINISHED], 0, load);
}

static void
done_cb (gpointer self, gpointer unused)
{
  finish (self, &MW_LOADER (self)->job->load);
}

static gboolean
slow_cb (gpointer self)
{
  MW_LOADER (self)->timer = 0;
  g_signal_emit (self, signals[SLOW], 0);
  return G_SOURCE_REMOVE;
}

static void
mw_loader_finalize (GObject *object)
{
  g_clear_handle_id (&MW_LOADER (object)->timer, g_source_remove);
  mw_worker_free (MW_LOADER (object)->worker);
  G_OBJECT_CLASS (mw_loader_parent_class)->finalize (object);
}

static void
mw_loader_class_init (MwLoaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_loader_finalize;
  signals[SLOW] =
      g_signal_new ("slow", MW_TYPE_LOADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new ("finished", MW_TYPE_LOADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mw_loader_init (MwLoader *self)
{
  static const MwWork work = { run_job, done_cb, job_free };

  self->worker = mw_worker_new (&work, self);
}

MwLoader *
mw_loader_new (gboolean judges)
{
  MwLoader *self = g_object_new (MW_TYPE_LOADER, NULL);

  self->judges = judges;
  return self;
}

void
mw_loader_start (MwLoader *self, MwReading *reading)
{
  if (self->job == NULL)
    self->timer = g_timeout_add (SLOW_MS, slow_cb, self);
  self->job = g_memdup2 (&(Job){ { reading }, .judges = self->judges }, sizeof (Job));
  mw_worker_submit (self->worker, self->job, 0);
}

void
mw_loader_cancel (MwLoader *self)
{
  mw_worker_cancel (self->worker);
  if (self->job != NULL)
    finish (self, NULL);
}

const char *
mw_loader_get_path (MwLoader *self)
{
  return self->job != NULL ? self->job->load.reading->source.path : NULL;
}

double
mw_loader_get_fraction (MwLoader *self)
{
  return self->job != NULL ? mw_progress_get (&self->job->progress) : 0;
}
