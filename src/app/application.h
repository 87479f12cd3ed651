/* The application keeps one window for each open level. */
#pragma once

#include "app/window/window.h"

#define MW_TYPE_APPLICATION (mw_application_get_type ())
G_DECLARE_FINAL_TYPE (MwApplication, mw_application, MW, APPLICATION, AdwApplication)

MwApplication *mw_application_new (void);

/* Shows the document in @from if that holds only the untouched first level, else in a new window.
 * Takes @prepared. Both may be NULL. */
MwWindow *mw_application_show_document (MwWindow *from, MwDocument *document,
                                        MwConnectivity *prepared);

/* The window that has this file open, under whatever name; or NULL. */
MwWindow *mw_application_find_window (const char *path);

/* The window last used, or else a new one. */
MwWindow *mw_application_get_some_window (void);

/* A window with the first level in it. */
MwWindow *mw_application_new_window (void);
