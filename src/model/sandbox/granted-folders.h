/* In a sandbox, the document portal shows a chosen file in a folder of its own, without its
 * neighbours, and does not say where it really is. So the folders that the designer has chosen are
 * remembered, and a file is looked for again within them. */
#pragma once

#include <gio/gio.h>

/* Whether the file's neighbours are out of sight. Never outside a sandbox. */
gboolean mw_granted_is_alone (const char *path);

/* Does nothing outside a sandbox. */
void mw_granted_add_folder (const char *folder);

/* Finds the same file or folder as the widest granted folder shows it, else @path itself. */
void mw_granted_find_async (const char *path, GAsyncReadyCallback callback, gpointer data);
/* The same within a @folder that the designer has named for it. Finds NULL unless just one file
 * there can be it. */
void mw_granted_find_within_async (const char *folder, const char *path,
                                   GAsyncReadyCallback callback, gpointer data);
char *mw_granted_find_finish (GAsyncResult *result);
