/* The play bar's second row, for a game in real time: the race against an earlier run, or the
 * controls of a run that is watched. */
#pragma once

#include <adwaita.h>

#include "model/session.h"

#define MW_TYPE_RUN_BAR (mw_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwRunBar, mw_run_bar, MW, RUN_BAR, AdwBin)

/* Call it for each new game. Borrows the @session, which is NULL if there is none. */
void mw_run_bar_attach (MwRunBar *self, MwSession *session);
void mw_run_bar_update (MwRunBar *self);
