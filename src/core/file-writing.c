#include "core/file-writing.h"

#include "core/file-batch.h"

gboolean
mw_file_write (const char *path, GBytes *contents, GError **error)
{
  return mw_file_update (path, contents, NULL, error);
}

gboolean
mw_file_update (const char *path, GBytes *contents, const char *stamp, GError **error)
{
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();

  mw_file_batch_add (batch, path, contents, stamp);
  return mw_file_batch_commit (batch, path, NULL, error);
}
