/* Reads a level and prepares its verdict off the main thread. */
#pragma once

#include "formats/reading.h"
#include "solve/connectivity.h"

/* Runs @reading, which must be left alone until @callback. Its `progress` may cancel the work. */
void mw_loader_run_async (MwReading *reading, GAsyncReadyCallback callback, gpointer user_data);
MwConnectivity *mw_loader_run_finish (GAsyncResult *result, GError **error);
