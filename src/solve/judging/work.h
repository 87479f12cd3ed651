/* Work that could grow without end is counted, never timed, so that every machine gives one answer.
 * A unit is about one word of memory or one visit. */
#pragma once

#include <glib.h>

#define MW_WORK_LIMIT ((gint64) 32 << 20)
/* A few milliseconds. */
#define MW_WORK_QUICK ((gint64) 200000)

typedef enum {
  MW_NO,
  MW_YES,
  MW_UNKNOWN
} MwOutcome;

/* FALSE once the work has run out. */
static inline gboolean
mw_work_spend (gint64 *left, gint64 units)
{
  return (*left -= units) >= 0;
}
