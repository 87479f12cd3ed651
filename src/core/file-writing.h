#pragma once

#include <glib.h>

/* An MwFileBatch of one file, without a stamp or with one. Errors give the cause alone. */
gboolean mw_file_write (const char *path, GBytes *contents, GError **error);
gboolean mw_file_update (const char *path, GBytes *contents, const char *stamp, GError **error);
