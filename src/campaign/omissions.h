/* What a look through a folder has missed. */
#pragma once

#include <glib.h>

/* Adds an MwDiagnostic for each file that an order names in vain, and for level-like files and
 * linked folders that are not among the @paths. @folders and @paths are from mw_level_files_walk().
 */
void mw_warn_of_omissions (GPtrArray *warnings, const GPtrArray *folders, const GPtrArray *paths);
