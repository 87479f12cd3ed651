#pragma once

#include <adwaita.h>

/* Shows a toast that stays, with a button for "win.cancel-jobs". A NULL @text dismisses it. */
void mw_jobs_toast_show (AdwToastOverlay *overlay, const char *text);
