#pragma once

#include <glib.h>

/* An MwFileBatch of one file, which is replaced whatever it holds. Errors give the cause alone. */
gboolean mw_file_write (const char *path, GBytes *contents, GError **error);
