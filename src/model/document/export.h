/* A level's last export, which can be repeated, and is remembered under the level's path. */
#pragma once

#include "formats/format.h"

typedef struct {
  /* Owns its path. */
  MwWriting writing;
  gboolean on_save;
} MwExport;

MwExport *mw_export_copy (const MwExport *self);
void mw_export_free (MwExport *self);

/* NULL if that level has not been exported. */
MwExport *mw_export_recall (const char *level_path);
void mw_export_remember (const MwExport *self, const char *level_path);

/* Writes off the main thread. Exports land in the order in which they were started. */
void mw_export_run_async (const MwExport *self, const MwLevel *level, GAsyncReadyCallback callback,
                          gpointer user_data);

/* Sets @path, to be freed, whether or not it succeeds. */
gboolean mw_export_run_finish (GAsyncResult *result, char **path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwExport, mw_export_free)
