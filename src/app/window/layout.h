/* The window's size and whether its panel is open, from one run to the next. */
#pragma once

#include <adwaita.h>

void mw_layout_restore (GtkWindow *window, AdwFlap *panel);
void mw_layout_remember (GtkWindow *window, AdwFlap *panel);

gboolean mw_layout_wants_welcome (void);
void mw_layout_dismiss_welcome (void);
