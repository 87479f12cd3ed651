#include "formats/writer.h"

#include "core/staging.h"

gboolean
mw_writing_run (const MwWriting *self, const MwLevel *level, const MwGuard *guard, GError **error)
{
  g_autoptr (GBytes) contents = self->format->write (level, self, error);

  return contents != NULL && mw_writing_store (self, contents, guard, error);
}

gboolean
mw_writing_store (const MwWriting *self, GBytes *contents, const MwGuard *guard, GError **error)
{
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();
  g_autofree char *stamp = guard->force ? NULL : mw_file_batch_dup_stamp (self->path);

  if (!mw_guard_check (guard, self, contents, error) ||
      g_cancellable_set_error_if_cancelled (guard->cancellable, error))
    return FALSE;
  mw_file_batch_add (batch, self->path, contents, stamp);
  mw_writing_add_companion (self, batch);
  return mw_file_batch_commit (batch, self->path, self->notes, error);
}

void
mw_writing_add_companion (const MwWriting *self, MwFileBatch *batch)
{
  g_autofree char *path = NULL;
  g_autoptr (GBytes) contents =
      self->format->write_companion != NULL && !mw_file_is_stream (self->path)
          ? self->format->write_companion (self, &path)
          : NULL;

  if (contents != NULL && !mw_file_batch_has (batch, path))
    mw_file_batch_add (batch, path, contents, NULL);
}
