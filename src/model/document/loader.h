/* Reads levels off the main thread. Only the one that was asked for last arrives.
 *
 * Signals:
 *   slow ()                   It has taken long enough for its progress to be worth showing.
 *   finished (MwLoad *load)   NULL if it was cancelled. A handler may steal the load's fields.
 */
#pragma once

#include "formats/reading.h"
#include "solve/judging/connectivity.h"

typedef struct {
  MwReading *reading;
  GError *error;
  /* NULL after an error, or if the loader does not judge. */
  MwConnectivity *connectivity;
} MwLoad;

#define MW_TYPE_LOADER (mw_loader_get_type ())
G_DECLARE_FINAL_TYPE (MwLoader, mw_loader, MW, LOADER, GObject)

/* With @judges, it prepares the verdict too. */
MwLoader *mw_loader_new (gboolean judges);

/* Takes @reading, which has not been run. */
void mw_loader_start (MwLoader *self, MwReading *reading);
void mw_loader_cancel (MwLoader *self);

/* Of the reading that is under way. The path is NULL if there is none. */
const char *mw_loader_get_path (MwLoader *self);
double mw_loader_get_fraction (MwLoader *self);
