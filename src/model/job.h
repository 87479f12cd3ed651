/* An order that is being filled off the main thread. */
#pragma once

#include "generate/series.h"

typedef struct MwJob MwJob;

/* Keeps copies of what the order points to. @callback is called even after cancelling. */
MwJob *mw_job_start (const MwOrder *order, GAsyncReadyCallback callback, gpointer user_data);
void mw_job_cancel (MwJob *self);

/* Takes the next level that has been found so far. FALSE if there is none yet. */
gboolean mw_job_take_found (MwJob *self, MwCandidate *candidate);

/* The result of mw_series_make(). The job is gone once the callback returns. */
GArray *mw_job_finish (GAsyncResult *result, GError **error);
