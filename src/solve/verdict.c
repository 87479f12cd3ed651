#include "solve/verdict.h"

#include <glib/gi18n.h>

#include "core/flood.h"
#include "solve/steps.h"

static char *
describe_solvable (const MwVerdict *self, const MwLength *length)
{
  g_autofree char *treats = NULL;
  const char *format;

  if (self->treats == 0 && length == NULL)
    return g_strdup (_ ("Solvable, counting steps…"));
  if (self->treats == 0)
    return g_strdup_printf (ngettext ("Solvable in %d step", "Solvable in %d steps", length->steps),
                            length->steps);
  treats = g_strdup_printf (ngettext ("%d treat", "%d treats", self->treats), self->treats);
  if (length == NULL)
    /* Translators: %s is a number of treats, such as "3 treats". */
    return g_strdup_printf (_ ("Solvable: %s, counting steps…"), treats);
  if (length->exact)
    format = ngettext ("Solvable: %s in %d step", "Solvable: %s in %d steps", length->steps);
  else
    format =
        ngettext ("Solvable: %s in about %d step", "Solvable: %s in about %d steps", length->steps);
  return g_strdup_printf (format, treats, length->steps);
}

static char *
describe_unsolvable (const MwVerdict *self)
{
  int lost = self->treats - self->treats_reachable;

  if (self->start_on_wall)
    return g_strdup (_ ("the start is on a wall"));
  if (self->end_on_wall)
    return g_strdup (_ ("the end is on a wall"));
  if (lost == 0)
    return g_strdup (_ ("the end cannot be reached"));
  if (self->has_end && !self->end_reachable)
    return g_strdup_printf (ngettext ("the end and %d of %d treat cannot be reached",
                                      "the end and %d of %d treats cannot be reached",
                                      self->treats),
                            lost, self->treats);
  return g_strdup_printf (ngettext ("%d of %d treat cannot be reached",
                                    "%d of %d treats cannot be reached", self->treats),
                          lost, self->treats);
}

MwVerdict
mw_verdict_begin (const MwLevel *level)
{
  return (MwVerdict){
    .has_start = mw_cell_is_set (level->details.start),
    .has_end = mw_cell_is_set (level->details.end),
    .start_on_wall = mw_grid_get (level->walls, level->details.start),
    .end_on_wall = mw_grid_get (level->walls, level->details.end),
  };
}

MwVerdict
mw_verdict_compute (const MwLevel *level, int *steps)
{
  MwVerdict verdict = mw_verdict_begin (level);

  *steps = MW_NO_ROUTE;
  if (verdict.has_start && verdict.has_end)
    *steps = mw_minimum_steps (level->walls, level->details.start, level->details.end, NULL);
  verdict.end_reachable = *steps != MW_NO_ROUTE;
  verdict.treats = mw_grid_count (level->treats);
  if (verdict.treats > 0) {
    g_autoptr (MwGrid) reach = mw_flood (level->walls, level->details.start, NULL);

    verdict.treats_reachable = mw_grid_count_shared (reach, level->treats);
  }
  return verdict;
}

MwStatus
mw_verdict_get_status (const MwVerdict *self)
{
  if (!self->has_start || (!self->has_end && self->treats == 0))
    return MW_INCOMPLETE;
  if ((self->has_end && !self->end_reachable) || self->treats_reachable < self->treats)
    return MW_UNSOLVABLE;
  return MW_SOLVABLE;
}

char *
mw_verdict_dup_reason (const MwVerdict *self)
{
  switch (mw_verdict_get_status (self)) {
  case MW_SOLVABLE:
    return NULL;
  case MW_UNSOLVABLE:
    return describe_unsolvable (self);
  default:
    return g_strdup (self->has_start ? _ ("there is no end and no treat")
                                     : _ ("there is no start"));
  }
}

char *
mw_verdict_describe (const MwVerdict *self, const MwLength *length)
{
  MwStatus status = mw_verdict_get_status (self);
  g_autofree char *reason = mw_verdict_dup_reason (self);

  if (status == MW_SOLVABLE)
    return describe_solvable (self, length);
  /* Translators: %s is the reason, such as "there is no start". */
  return g_strdup_printf (status == MW_UNSOLVABLE ? _ ("Unsolvable: %s") : _ ("Incomplete: %s"),
                          reason);
}
