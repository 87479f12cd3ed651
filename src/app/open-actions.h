/* A window's ways to another level, which may need another window. */
#pragma once

#include "app/window/window.h"

/* With the dropping of files. */
void mw_open_actions_add (MwWindow *window);
