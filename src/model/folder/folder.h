/* The levels of a folder in the designer's order, as a GListModel of MwListedLevel that follows the
 * disk. A level with unsaved edits stays listed when its file goes.
 *
 * Signals:
 *   scanned ()   The list has caught up with the disk.
 */
#pragma once

#include "model/folder/listed-level.h"

#define MW_TYPE_FOLDER (mw_folder_get_type ())
G_DECLARE_FINAL_TYPE (MwFolder, mw_folder, MW, FOLDER, GObject)

MwFolder *mw_folder_new (const char *path);
const char *mw_folder_get_path (MwFolder *self);
/* Looks at the disk soon, for file systems that do not announce changes. */
void mw_folder_check (MwFolder *self);

/* Borrowed; NULL past the end. */
MwListedLevel *mw_folder_get (MwFolder *self, guint position);
/* G_MAXUINT if it is not listed. */
guint mw_folder_get_position (MwFolder *self, MwListedLevel *level);
MwListedLevel *mw_folder_find_document (MwFolder *self, MwDocument *document);
/* Gives each level the one of these open @documents that is its file's, or none. */
void mw_folder_link_documents (MwFolder *self, const GPtrArray *documents);

/* These start from the order that is on disk now. Levels without a score sort last. */
gboolean mw_folder_move (MwFolder *self, MwListedLevel *level, int by, GError **error);
gboolean mw_folder_sort_by_difficulty (MwFolder *self, GError **error);
/* Writes @contents to a new file, to be listed after @original. */
MwListedLevel *mw_folder_add_copy (MwFolder *self, MwListedLevel *original, const MwLevel *contents,
                                   GError **error);
