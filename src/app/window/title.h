/* Names the level in a window's title, and says below it where its file is. */
#pragma once

#include <adwaita.h>

/* The source of the new group is to be the session that is shown. */
GBindingGroup *mw_title_bind (GtkWindow *window, AdwWindowTitle *title);
