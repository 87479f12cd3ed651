#pragma once

#include <glib.h>

#define MW_ERROR (mw_error_quark ())

typedef enum {
  MW_ERROR_INVALID,
  MW_ERROR_TOO_LARGE,
  MW_ERROR_AMBIGUOUS,
  MW_ERROR_CONFLICT,
  /* Nothing was written. The message lists what would have gone. */
  MW_ERROR_WOULD_DESTROY,
} MwError;

GQuark mw_error_quark (void);

/* Sets @error, and returns FALSE. */
gboolean mw_fail (GError **error, MwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Sets @error to the cause alone, and returns FALSE. */
gboolean mw_error_set_errno (int code, GError **error);

/* Fails for a @path that is a URI, and no file. */
gboolean mw_error_check_local (const char *path, GError **error);
