/* The job of exporting a workspace's shown level. It asks whatever that takes. */

#pragma once

#include "model/workspace.h"

/* Asks for the path of @choice, which becomes the session's export once it has been written. With
 * NULL, it repeats the session's export. */
void mw_exporting_start (MwWorkspace *workspace, const MwExport *choice);
