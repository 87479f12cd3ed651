/* Changes to the folder that a browser goes through. Each tells of its own failure, and does
 * nothing without a folder. Lists are of MwListedLevel, in the folder's order. */
#pragma once

#include "model/browser.h"

/* As mw_folder_move(). */
void mw_folder_edit_move (MwBrowser *browser, const GPtrArray *levels, MwListedLevel *target,
                          gboolean is_after);
void mw_folder_edit_sort (MwBrowser *browser);
/* These show the new level. */
void mw_folder_edit_add (MwBrowser *browser, const MwLevel *contents);
void mw_folder_edit_duplicate_shown (MwBrowser *browser);
void mw_folder_edit_rename (MwBrowser *browser, MwListedLevel *level, const char *name);
/* Asks first if that loses unsaved edits. */
void mw_folder_edit_trash (MwBrowser *browser, GPtrArray *levels);
