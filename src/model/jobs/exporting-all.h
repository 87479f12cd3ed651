/* The job of exporting every level of a workspace's folder as it is shown. */

#pragma once

#include "model/workspace.h"

/* Unless the workspace is busy, asks for the folder to write to. That is remembered with the
 * @choice, under the path of the levels' folder. */
void mw_exporting_all_start (MwWorkspace *workspace, const MwExport *choice);
