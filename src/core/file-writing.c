#include "core/file-writing.h"

#include "core/file-batch.h"

gboolean
mw_file_write (const char *path, GBytes *contents, GError **error)
{
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();

  mw_file_batch_add (batch, path, contents, NULL);
  return mw_file_batch_commit (batch, path, NULL, error);
}
