/* Recent files, in the list that the desktop keeps. */
#pragma once

#include <gtk/gtk.h>

/* Does nothing for NULL. */
void mw_recent_add (const char *path);

/* Keeps @menu filled with items for the action win.open-path. */
void mw_recent_bind_menu (GMenu *menu);
