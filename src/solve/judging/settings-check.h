#pragma once

#include "core/level.h"

/* Adds an MwDiagnostic for each of the level's header lines that does not do what it seems to. */
void mw_level_check_settings (const MwLevel *level, GPtrArray *diagnostics);
