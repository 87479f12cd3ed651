#pragma once

#include <adwaita.h>

void mw_shortcuts_add (GtkWindow *window);
/* The list of them all. */
void mw_shortcuts_show (GtkWindow *parent);
