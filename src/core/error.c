#include "core/error.h"

#include <errno.h>
#include <glib/gi18n.h>

/* G_DEFINE_QUARK() keeps an unguarded copy, on which two failing workers would race. */
GQuark
mw_error_quark (void)
{
  return g_quark_from_static_string ("mw-error-quark");
}

gboolean
mw_fail (GError **error, MwError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (MW_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
mw_error_set_errno (int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

gboolean
mw_error_check_local (const char *path, GError **error)
{
  if (g_uri_peek_scheme (path) == NULL || strstr (path, "://") == NULL ||
      g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("this is not the path of a local file; copy or mount it first"));
}
