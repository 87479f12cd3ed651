/* Sees to a workspace's unsaved levels: saves them all, or closes it once they are saved or given
 * up. */
#pragma once

#include "model/workspace.h"

#define MW_TYPE_CLOSER (mw_closer_get_type ())
G_DECLARE_FINAL_TYPE (MwCloser, mw_closer, MW, CLOSER, GObject)

MwCloser *mw_closer_new (MwWorkspace *workspace);

/* Asks one question about them all. The workspace says "closed" if it comes to that, perhaps before
 * this returns. */
void mw_closer_start (MwCloser *self);
/* Shows and saves each in turn, until one fails. */
void mw_closer_save_all (MwCloser *self);
