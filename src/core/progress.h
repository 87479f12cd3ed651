/* Lets one thread watch and cancel another's work. Every function accepts NULL. */
#pragma once

#include <gio/gio.h>

typedef struct {
  GCancellable *cancellable;
  int permille;
} MwProgress;

/* FALSE, with @error set, once the work is cancelled. */
static inline gboolean
mw_progress_report (MwProgress *self, double fraction, GError **error)
{
  if (self == NULL)
    return TRUE;
  g_atomic_int_set (&self->permille, (int) (fraction * 1000));
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

static inline double
mw_progress_get (MwProgress *self)
{
  return self != NULL ? g_atomic_int_get (&self->permille) / 1000.0 : 0;
}
