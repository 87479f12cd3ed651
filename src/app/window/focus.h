/* GTK leaves the focus on a widget that has been hidden or disabled, such as the item of a menu
 * that has closed. No key works then. */
#pragma once

#include <gtk/gtk.h>

/* Gives the focus to @home whenever that happens in the @window. */
void mw_focus_keep (GtkWindow *window, GtkWidget *home);
