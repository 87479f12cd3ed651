/* One level in the list of a folder. It can be dragged onto another. */
#pragma once

#include <gtk/gtk.h>

#include "model/folder/listed-level.h"

#define MW_TYPE_LEVEL_ROW (mw_level_row_get_type ())
G_DECLARE_FINAL_TYPE (MwLevelRow, mw_level_row, MW, LEVEL_ROW, GtkBox)

/* Follows the @item, whose child it is to be, and the state of @show_times. A drop activates
 * win.drop-entries with the positions of the dragged row and this one, and whether it goes after
 * this one. */
GtkWidget *mw_level_row_new (GtkListItem *item, GAction *show_times);
