/* Writes the PDF report on a folder's levels, with their unsaved edits. */
#pragma once

#include "model/workspace.h"

void mw_reporting_start (MwWorkspace *workspace);
