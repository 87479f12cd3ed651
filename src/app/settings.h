#pragma once

#include <gio/gio.h>

/* The application's settings. NULL if the schema is missing, which g_settings_new() would abort on.
 */
GSettings *mw_settings_get (void);
