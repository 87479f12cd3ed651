/* Runs one job at a time off the main thread, and keeps only the latest of those that wait. */
#pragma once

#include <gio/gio.h>

typedef struct MwWorker MwWorker;

typedef struct {
  gpointer (*run) (gpointer input, GCancellable *cancellable);
  /* Takes the result, on the main thread, unless the job was cancelled or overtaken. */
  void (*done) (gpointer owner, gpointer result);
  GDestroyNotify free_input;
  GDestroyNotify free_result;
} MwWork;

MwWorker *mw_worker_new (const MwWork *work, gpointer owner);
void mw_worker_free (MwWorker *self);

/* Takes @input. A job that @is_quick runs on the main thread before the next frame; any other waits
 * for a short pause, in case it is overtaken. */
void mw_worker_submit (MwWorker *self, gpointer input, gboolean is_quick);
void mw_worker_cancel (MwWorker *self);
