/* Runs one job at a time off the main thread, and keeps only the latest of those that wait. */
#pragma once

#include <gio/gio.h>

typedef struct MwWorker MwWorker;

/* All but the first wait until the jobs that are at least as urgent leave a core free. */
typedef enum {
  MW_AT_ONCE,
  /* Overlays, and hints for where the pointer is. */
  MW_SOON,
  /* Long work on an open level, which the user did not ask for. */
  MW_LATER,
  /* Work that comes by the thousand. */
  MW_LAST,
  MW_N_URGENCIES
} MwUrgency;

typedef struct {
  gpointer (*run) (gpointer input, GCancellable *cancellable);
  /* Takes the result, on the main thread, unless the job was cancelled or overtaken. The input is
   * freed afterwards. */
  void (*done) (gpointer owner, gpointer result);
  GDestroyNotify free_input;
  /* May be called on any thread. */
  GDestroyNotify free_result;
  MwUrgency urgency;
} MwWork;

/* In place of a delay: the job is so quick that it runs on the main thread, before the next frame.
 */
#define MW_WORKER_THIS_FRAME (-1)
/* A delay that outlasts the gaps within a stroke or a burst of keys. */
#define MW_WORKER_PAUSE_MS 150

MwWorker *mw_worker_new (const MwWork *work, gpointer owner);
void mw_worker_free (MwWorker *self);

/* Takes @input, and cancels whatever was submitted before. */
void mw_worker_submit (MwWorker *self, gpointer input, int delay_ms);
void mw_worker_cancel (MwWorker *self);
/* Whether a result is on its way. */
gboolean mw_worker_is_busy (const MwWorker *self);
