/* Closes a workspace once each of its unsaved levels has been saved or given up. */
#pragma once

#include "model/workspace.h"

#define MW_TYPE_CLOSER (mw_closer_get_type ())
G_DECLARE_FINAL_TYPE (MwCloser, mw_closer, MW, CLOSER, GObject)

MwCloser *mw_closer_new (MwWorkspace *workspace);
/* The workspace says "closed" if it comes to that, perhaps before this returns. */
void mw_closer_start (MwCloser *self);
