#pragma once

#include <glib.h>

/* Replaces the file in one step or not at all, keeping symbolic links, owner and permissions. A
 * @path of "-" is standard output. Errors give the cause alone. */
gboolean mw_file_write (const char *path, GBytes *contents, GError **error);
