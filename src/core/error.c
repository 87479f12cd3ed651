#include "core/error.h"

G_DEFINE_QUARK (mw - error - quark, mw_error)

gboolean
mw_error_set_errno (int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}
