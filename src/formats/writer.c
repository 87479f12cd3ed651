#include "formats/writer.h"

#include "core/file-writing.h"

gboolean
mw_writing_run (const MwWriting *self, const MwLevel *level, const MwGuard *guard, GError **error)
{
  g_autoptr (GBytes) contents = self->format->write (level, self, error);

  return contents != NULL && mw_writing_store (self, contents, guard, error);
}

gboolean
mw_writing_store (const MwWriting *self, GBytes *contents, const MwGuard *guard, GError **error)
{
  return mw_guard_check (guard, self, contents, error) &&
         mw_file_write (self->path, contents, error) &&
         (self->format->write_companion == NULL || self->format->write_companion (self, error));
}
