/* Watches a set of folders for anything that happens in them.
 *
 * Signals:
 *   changed ()   Emitted once for a burst of changes.
 */
#pragma once

#include <gio/gio.h>

#define MW_TYPE_FOLDER_WATCH (mw_folder_watch_get_type ())
G_DECLARE_FINAL_TYPE (MwFolderWatch, mw_folder_watch, MW, FOLDER_WATCH, GObject)

MwFolderWatch *mw_folder_watch_new (void);
/* The first of the @paths holds the others. */
void mw_folder_watch_set_folders (MwFolderWatch *self, const GPtrArray *paths);
/* Acts as if something had happened. */
void mw_folder_watch_touch (MwFolderWatch *self);
