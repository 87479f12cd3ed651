/* The toasts of which a window shows at most one each. A @text of NULL takes one away. */
#pragma once

#include <adwaita.h>

/* Says what the jobs are busy with, and offers to cancel them. */
void mw_jobs_toast_show (AdwToastOverlay *overlay, const char *text);
/* Says that the level has changed on disk, and offers to show how. */
void mw_changes_toast_show (AdwToastOverlay *overlay, const char *text);
