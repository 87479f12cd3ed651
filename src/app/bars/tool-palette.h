#pragma once

#include <gtk/gtk.h>

/* Fills @box with a button for each tool, bound to the action win.tool. */
void mw_tool_palette_fill (GtkBox *box);
