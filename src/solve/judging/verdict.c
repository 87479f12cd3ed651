#include "solve/judging/verdict.h"

#include <glib/gi18n.h>

#include "core/flood.h"
#include "solve/judging/connectivity.h"
#include "solve/search/steps.h"

const char *const mw_status_names[MW_N_STATUSES] = { [MW_SOLVABLE] = N_ ("solvable"),
                                                     [MW_UNSOLVABLE] = N_ ("unsolvable"),
                                                     [MW_INCOMPLETE] = N_ ("incomplete"),
                                                     [MW_UNDECIDED] = N_ ("undecided") };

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
describe_unreached (const MwVerdict *self)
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

static char *
describe_cause (const MwVerdict *self)
{
  switch (self->cause) {
  case MW_CAUSE_ARROW:
    return g_strdup (_ ("a one-way cell bars the way"));
  case MW_CAUSE_NO_KEY:
    /* Translators: each %s is the name that the designer gave a key and its doors, such as "red".
     */
    return g_strdup_printf (_ ("the %s door has no key"), self->door_name);
  case MW_CAUSE_KEY_CUT_OFF:
    return g_strdup_printf (_ ("the %s key cannot be reached"), self->key_name);
  case MW_CAUSE_KEY_BEHIND_DOOR:
    return g_strdup_printf (_ ("the %s key is behind the %s door"), self->key_name,
                            self->door_name);
  case MW_CAUSE_KEY_STRANDED:
    return g_strdup_printf (_ ("there is no way from the %s key to its door"), self->key_name);
  case MW_CAUSE_NO_SINGLE_WALK:
    return g_strdup (self->has_end ? _ ("no one walk collects every treat and reaches the end")
                                   : _ ("no one walk collects every treat"));
  case MW_CAUSE_TOO_INTRICATE:
    return g_strdup (_ (
        "the one-way cells, keys and treats combine in more ways than the limit on work allows"));
  case MW_CAUSE_TOO_MANY_KEYS:
    return g_strdup (_ ("the cells times the sets of keys are more than the limit of 16384x16384"));
  default:
    return describe_unreached (self);
  }
}

MwVerdict
mw_verdict_begin (const MwLevel *level)
{
  return (MwVerdict){
    .has_start = mw_cell_is_set (level->details.start),
    .has_end = mw_cell_is_set (level->details.end),
    .start_on_wall = mw_grid_get (level->walls, level->details.start),
    .end_on_wall = mw_grid_get (level->walls, level->details.end),
    .culprits = { MW_NO_CELL, MW_NO_CELL },
  };
}

static int
count_steps (const MwLevel *level, GCancellable *cancellable)
{
  return mw_minimum_steps (level, level->details.start, level->details.end, cancellable);
}

/* Whether the search for the end, and a flood for any treats, tell all that there is to say. */
static gboolean
needs_no_regions (const MwLevel *level)
{
  return mw_level_is_plain (level) ||
         (!level->details.fixtures->can_block && !mw_grid_next (level->treats, &MW_NO_CELL));
}

MwVerdict
mw_verdict_compute (const MwLevel *level, int *steps, GCancellable *cancellable)
{
  MwVerdict verdict;
  int fewest = MW_NO_ROUTE;

  if (needs_no_regions (level)) {
    g_autoptr (MwGrid) reach = NULL;

    verdict = mw_verdict_begin (level);
    fewest = count_steps (level, cancellable);
    verdict.end_reachable = fewest != MW_NO_ROUTE;
    verdict.treats = mw_grid_count (level->treats);
    reach = verdict.treats > 0 ? mw_flood (level->walls, level->details.start, cancellable) : NULL;
    verdict.treats_reachable = reach != NULL ? mw_grid_count_shared (reach, level->treats) : 0;
  } else {
    verdict = mw_connectivity_judge (level, cancellable);
    if (steps != NULL && verdict.end_reachable && verdict.cause != MW_CAUSE_TOO_MANY_KEYS)
      fewest = count_steps (level, cancellable);
  }
  if (steps != NULL)
    *steps = fewest;
  return verdict;
}

MwStatus
mw_verdict_get_status (const MwVerdict *self)
{
  if (!self->has_start || (!self->has_end && self->treats == 0))
    return MW_INCOMPLETE;
  if (self->cause == MW_CAUSE_TOO_INTRICATE || self->cause == MW_CAUSE_TOO_MANY_KEYS)
    return MW_UNDECIDED;
  if ((self->has_end && !self->end_reachable) || self->treats_reachable < self->treats ||
      self->cause == MW_CAUSE_NO_SINGLE_WALK)
    return MW_UNSOLVABLE;
  return MW_SOLVABLE;
}

char *
mw_verdict_dup_reason (const MwVerdict *self)
{
  if (mw_verdict_get_status (self) == MW_INCOMPLETE)
    return g_strdup (self->has_start ? _ ("there is no end and no treat")
                                     : _ ("there is no start"));
  return mw_verdict_get_status (self) != MW_SOLVABLE ? describe_cause (self) : NULL;
}

char *
mw_verdict_describe (const MwVerdict *self, const MwLength *length)
{
  MwStatus status = mw_verdict_get_status (self);
  g_autofree char *reason = mw_verdict_dup_reason (self);

  if (status == MW_SOLVABLE)
    return describe_solvable (self, length);
  return g_strdup_printf (status == MW_UNSOLVABLE   ? _ ("Unsolvable: %s")
                          : status == MW_INCOMPLETE ? _ ("Incomplete: %s")
                                                    : _ ("Undecided: %s"),
                          reason);
}
