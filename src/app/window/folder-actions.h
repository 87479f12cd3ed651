/* Going through a folder's levels, and changing those that are selected in its panel. */
#pragma once

#include "app/panels/folder-panel.h"
#include "model/browser.h"

/* All three must last as long as the window. */
void mw_folder_actions_add (MwBrowser *browser, MwFolderPanel *panel);
void mw_folder_actions_update (MwWorkspace *workspace);
