/* The register of what a window is busy with: saving, exporting and reporting.
 *
 * A job is a chain of _async steps, each of which asks the designer or works on a thread. It is
 * listed from its first question until its last write, and there is at most one of each kind.
 *
 * Signals:
 *   idle (gboolean succeeded)   The last job has ended. FALSE if any failed or was cancelled.
 */

#pragma once

#include "model/prompter.h"

typedef enum {
  MW_JOB_EXPORT_ALL,
  MW_JOB_SAVE,
  MW_JOB_EXPORT,
  MW_JOB_REPORT,
  MW_N_JOB_KINDS
} MwJobKind;

#define MW_TYPE_JOBS (mw_jobs_get_type ())
G_DECLARE_FINAL_TYPE (MwJobs, mw_jobs, MW, JOBS, GObject)

typedef struct {
  MwJobs *jobs;
  MwPrompter *prompter;
  GCancellable *cancellable;
  /* Two writes at once could land in the wrong order, so a second request only sets this. */
  gboolean is_wanted_again;
  /* How far it has come, if it knows. Its thread sets this atomically. */
  int percent;
} MwJob;

/* Borrows the @prompter. */
MwJobs *mw_jobs_new (MwPrompter *prompter);

/* The running job of that kind, or NULL. */
MwJob *mw_jobs_find (MwJobs *self, MwJobKind kind);
MwJob *mw_jobs_begin (MwJobs *self, MwJobKind kind);
/* Frees the @job. */
void mw_job_end (MwJob *job, gboolean succeeded);

gboolean mw_jobs_are_busy (MwJobs *self);
/* FALSE while any is running, and then tells the designer which. */
gboolean mw_jobs_check_idle (MwJobs *self);
/* Each stops before it replaces any file, unless it is past that. */
void mw_jobs_cancel (MwJobs *self);

/* Waits for the "idle" signal, while they are busy. */
void mw_jobs_wait_async (MwJobs *self, GAsyncReadyCallback callback, gpointer data);
gboolean mw_jobs_wait_finish (GAsyncResult *result);
