/* Lists the levels of a folder. A click activates win.show-entry with the level's position. */
#pragma once

#include <adwaita.h>

#include "model/level-set.h"

#define MW_TYPE_SIDEBAR (mw_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (MwSidebar, mw_sidebar, MW, SIDEBAR, AdwBin)

void mw_sidebar_attach (MwSidebar *self, const MwLevelSet *set);
void mw_sidebar_select (MwSidebar *self, guint position);
