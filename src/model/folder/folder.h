/* The levels of a folder in the designer's order, as a GListModel of MwListedLevel that follows the
 * disk. A level with unsaved edits stays listed when its file goes.
 *
 * Signals:
 *   scanned ()   The list has caught up with the disk.
 *   rated ()     One of its levels has a new rating.
 */
#pragma once

#include "model/folder/listed-level.h"

#define MW_TYPE_FOLDER (mw_folder_get_type ())
G_DECLARE_FINAL_TYPE (MwFolder, mw_folder, MW, FOLDER, GObject)

MwFolder *mw_folder_new (const char *path);
const char *mw_folder_get_path (MwFolder *self);
/* Looks at the disk soon, for file systems that do not announce changes. */
void mw_folder_check (MwFolder *self);
/* Looks at it now. */
void mw_folder_scan (MwFolder *self);

/* Borrowed; NULL past the end. */
MwListedLevel *mw_folder_get (MwFolder *self, guint position);
/* G_MAXUINT if it is not listed. */
guint mw_folder_get_position (MwFolder *self, MwListedLevel *level);
MwListedLevel *mw_folder_find_document (MwFolder *self, MwDocument *document);
MwListedLevel *mw_folder_find_file (MwFolder *self, const char *path);
/* Gives each level the one of these open @documents that is its file's, or none. */
void mw_folder_link_documents (MwFolder *self, const GPtrArray *documents);

/* These start from the order that is on disk now. The @levels go before or after @target or, if
 * that is NULL, their neighbour on that side. Levels without a score sort last, and sorting fails
 * until all have been rated. */
gboolean mw_folder_move (MwFolder *self, const GPtrArray *levels, MwListedLevel *target,
                         gboolean is_after, GError **error);
gboolean mw_folder_sort_by_difficulty (MwFolder *self, GError **error);
/* Both can be undone and redone. The time is as for mw_history_get_time(), and a step needs one. */
gint64 mw_folder_get_step_time (MwFolder *self, gboolean is_undo);
gboolean mw_folder_step (MwFolder *self, gboolean is_undo, GError **error);
/* Writes @contents to a new file, to be listed after @original. */
MwListedLevel *mw_folder_add_copy (MwFolder *self, MwListedLevel *original, const MwLevel *contents,
                                   GError **error);

/* The same, numbered and listed last. */
MwListedLevel *mw_folder_add (MwFolder *self, const MwLevel *contents, GError **error);
/* Gives the file another @name, with its sidecar, and keeps its place. */
gboolean mw_folder_rename (MwFolder *self, MwListedLevel *level, const char *name, GError **error);
/* It stays listed until the next scan. */
gboolean mw_folder_trash (MwFolder *self, MwListedLevel *level, GError **error);
