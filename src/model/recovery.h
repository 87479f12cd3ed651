/* Sorts recovered drafts into the windows that they were open in. */
#pragma once

#include "model/workspace.h"

typedef struct {
  /* NULL for a level that was on its own. */
  MwFolder *folder;
  /* Of MwSession, never empty, and in the order of the folder. */
  GPtrArray *sessions;
} MwRecoveredWindow;

/* An MwRecoveredWindow for each folder and each other one of the @drafts. */
GPtrArray *mw_recovery_sort (const GPtrArray *drafts);
/* Gives the folder and the other sessions to a @workspace that shows the first. */
void mw_recovery_fill (const MwRecoveredWindow *window, MwWorkspace *workspace);
