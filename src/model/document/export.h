/* A level's last export, which can be repeated, and is remembered under the level's path. */
#pragma once

#include "formats/format.h"

typedef struct {
  /* Owns its path. */
  MwWriting writing;
  gboolean on_save;
  /* For a folder: the game's file that each level is written into a copy of, or NULL. Owned. */
  char *model;
  /* The levels go into that file itself. */
  gboolean is_into;
} MwExport;

MwExport *mw_export_copy (const MwExport *self);
void mw_export_free (MwExport *self);

/* NULL if that level has not been exported. */
MwExport *mw_export_recall (const char *level_path);
void mw_export_remember (const MwExport *self, const char *level_path);
/* In place of a level's path: whatever was exported last. */
#define MW_LAST_EXPORT "/"

/* Writes off the main thread. Without @force, it fails with MW_ERROR_WOULD_DESTROY if the file has
 * changed since the last export to it, or holds more than an export. */
void mw_export_run_async (const MwExport *self, const MwLevel *level, const char *level_path,
                          gboolean force, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);
gboolean mw_export_run_finish (GAsyncResult *result, GError **error);
/* Clauses on what the designer should know of the replaced file. */
const GPtrArray *mw_export_run_get_notes (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwExport, mw_export_free)
