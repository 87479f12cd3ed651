/* Reading whole files, and telling them apart. Errors give the cause alone; the caller names the
 * file. */
#pragma once

#include "core/progress.h"

/* Room for the largest level with a separator after every cell. */
#define MW_MAX_FILE_SIZE ((gsize) 1 << 30)

/* A @path of "-" is standard input. Reports the first half of @progress. */
GBytes *mw_file_read (const char *path, MwProgress *progress, GError **error);
/* For a path that the user did not give, which must not make the reader wait on a pipe. */
GBytes *mw_file_read_regular (const char *path, MwProgress *progress, GError **error);

/* A short text that changes whenever the file does; NULL if there is no such file. */
char *mw_file_dup_stamp (const char *path);

/* With links resolved, even if the file itself is missing. */
char *mw_file_dup_real_path (const char *path);
/* Whether two paths, which may be NULL, name one file. */
gboolean mw_file_is_same (const char *path, const char *other);
/* In a sandbox, choosing a file grants that name and nothing beside it. */
gboolean mw_file_is_granted_alone (void);

/* The dot before the extension, or else the end of the @path. */
const char *mw_file_find_suffix (const char *path);
/* Its name without the extension. */
char *mw_file_dup_stem (const char *path);
/* For sorting a GPtrArray of paths. */
int mw_file_compare_paths (gconstpointer a, gconstpointer b);

/* The part of a @path that was built from @folder. */
const char *mw_file_get_name_below (const char *folder, const char *path);
/* Whether it is that folder or lies in it, with links resolved. */
gboolean mw_file_is_within (const char *path, const char *folder);

/* The absolute form of a path that is given from the running program's folder. */
char *mw_file_locate_from_program (const char *relative);
/* The absolute path of what the file at @path refers to, and the way from there to such a @file. */
char *mw_file_locate_reference (const char *path, const char *reference);
char *mw_file_make_reference (const char *path, const char *file);
