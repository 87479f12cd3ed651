/* The job of saving a workspace's shown level. It asks whatever that takes. */

#pragma once

#include "model/workspace.h"

typedef enum {
  MW_SAVE,
  MW_SAVE_AS,
  /* Offers to write into the game's own file, whatever was answered before. */
  MW_SAVE_BACK,
} MwSaveMode;

/* During a save, MW_SAVE makes another follow it, and the others do nothing. */
void mw_saving_start (MwWorkspace *workspace, MwSaveMode mode);
