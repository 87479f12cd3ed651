/* Lists the levels of a folder. A click activates win.show-entry with the level's position. */
#pragma once

#include <adwaita.h>

#include "model/folder/folder.h"

#define MW_TYPE_FOLDER_PANEL (mw_level_files_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwFolderPanel, mw_level_files_panel, MW, FOLDER_PANEL, AdwBin)

void mw_level_files_panel_attach (MwFolderPanel *self, const MwLevelSet *set);
void mw_level_files_panel_select (MwFolderPanel *self, guint position);
