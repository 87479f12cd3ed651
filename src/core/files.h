/* Whole files in and out. Errors give the cause alone; the caller names the file. */
#pragma once

#include "core/progress.h"

/* Room for the largest level with a separator after every cell. */
#define MW_MAX_FILE_SIZE ((gsize) 1 << 30)

/* A @path of "-" is standard input. Reports the first half of @progress. */
GBytes *mw_file_read (const char *path, MwProgress *progress, GError **error);

/* A short text that changes whenever the file does; NULL if there is no such file. */
char *mw_file_dup_stamp (const char *path);

/* Replaces the file in one step or not at all, keeping symbolic links, owner and permissions. A
 * @path of "-" is standard output. */
gboolean mw_file_write (const char *path, GBytes *contents, GError **error);
