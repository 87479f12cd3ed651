/* Lists the levels of a folder. Selecting just one activates win.show-entry with the level's
 * position. */
#pragma once

#include <adwaita.h>

#include "model/folder/folder.h"

#define MW_TYPE_FOLDER_PANEL (mw_folder_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwFolderPanel, mw_folder_panel, MW, FOLDER_PANEL, AdwBin)

void mw_folder_panel_set_folder (MwFolderPanel *self, MwFolder *folder);
/* @level may be NULL. */
void mw_folder_panel_select (MwFolderPanel *self, MwListedLevel *level);

/* Of MwListedLevel, in order. */
GPtrArray *mw_folder_panel_list_selected (MwFolderPanel *self);
