/* Writes one file for an MwFileBatch. Errors give the cause alone. */
#pragma once

#include <glib.h>

/* Whether it is standard output, a pipe or a device. Those cannot be replaced, only written to. */
gboolean mw_file_is_stream (const char *path);
gboolean mw_file_write_stream (const char *path, GBytes *contents, GError **error);

/* A path beside the @target that no file has. */
char *mw_file_name_hidden (const char *target);
/* Writes a hidden file that is ready to be renamed to @target, which is @path with its links
 * followed. Returns its path, or NULL. */
char *mw_file_stage (const char *path, GBytes *contents, char **target, GError **error);
