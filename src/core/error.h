#pragma once

#include <glib.h>

#define MW_ERROR (mw_error_quark ())

typedef enum {
  MW_ERROR_INVALID,
  MW_ERROR_TOO_LARGE,
  MW_ERROR_AMBIGUOUS,
} MwError;

GQuark mw_error_quark (void);
