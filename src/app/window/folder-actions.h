/* Going through a folder's levels, and changing their order. */
#pragma once

#include "model/browser.h"

void mw_folder_actions_add (GActionMap *map, MwBrowser *browser);
