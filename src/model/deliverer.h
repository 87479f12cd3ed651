/* Exports every level of a workspace's folder as it is shown, and asks whatever that takes. */
#pragma once

#include "model/workspace.h"

/* Asks for the folder to write to, which is remembered with the @choice under the folder's path. */
void mw_deliverer_start (MwWorkspace *workspace, const MwExport *choice);
