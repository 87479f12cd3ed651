#pragma once

#include <gtk/gtk.h>

/* Opens the installed manual in the desktop's browser. */
void mw_help_show (GtkWindow *window);
