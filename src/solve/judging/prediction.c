#include "solve/judging/prediction.h"

#include <glib/gi18n.h>

#include "solve/judging/softlock.h"
#include "solve/tours/tour.h"

static MwLength
measure (const MwLevel *level, const MwVerdict *verdict, int steps, GCancellable *cancellable)
{
  return verdict->treats > 0 ? mw_tour_measure (level, MW_PROOF, cancellable)
                             : (MwLength){ steps, TRUE };
}

static char *
describe_reach (const MwVerdict *was, const MwVerdict *is)
{
  int lost = (is->treats - is->treats_reachable) - (was->treats - was->treats_reachable);

  if (was->end_reachable && is->has_end && !is->end_reachable)
    return g_strdup (_ ("blocks the only route"));
  if (lost > 0)
    return g_strdup_printf (ngettext ("cuts off %d treat", "cuts off %d treats", lost), lost);
  if (is->end_reachable && !was->end_reachable)
    return g_strdup (_ ("opens a route to the end"));
  if (lost < 0 && is->treats_reachable > was->treats_reachable)
    return g_strdup_printf (ngettext ("opens a way to %d treat", "opens a way to %d treats", -lost),
                            -lost);
  return mw_verdict_get_status (was) == MW_SOLVABLE ? g_strdup (_ ("makes the level unsolvable"))
                                                    : NULL;
}

static char *
describe_change (MwLength was, MwLength is, gboolean is_tour)
{
  int change = is.steps - was.steps;

  /* Two estimates differ by a few steps for no reason. */
  if (!(was.exact && is.exact))
    return ABS (change) * 40 <= was.steps
               ? NULL
               : g_strdup_printf (change < 0 ? _ ("shortens the tour by about %d")
                                             : _ ("lengthens the tour by about %d"),
                                  ABS (change));
  if (change == 0)
    return NULL;
  if (is_tour)
    return g_strdup_printf (
        change < 0 ? _ ("shortens the tour by %d") : _ ("lengthens the tour by %d"), ABS (change));
  return g_strdup_printf (
      change < 0 ? _ ("shortens the route by %d") : _ ("lengthens the route by %d"), ABS (change));
}

static MwOutcome
can_get_stuck (const MwLevel *level, GCancellable *cancellable)
{
  g_autoptr (MwSoftlock) softlock = mw_softlock_find (level, MW_WORK_LIMIT, cancellable);

  return softlock->exists;
}

static const char *
describe_softlock (const MwLevel *before, const MwLevel *after, GCancellable *cancellable)
{
  MwOutcome was = can_get_stuck (before, cancellable);
  MwOutcome is = can_get_stuck (after, cancellable);

  if (was == MW_NO && is == MW_YES)
    return _ ("lets a player get stuck");
  return was == MW_YES && is == MW_NO ? _ ("keeps players from getting stuck") : NULL;
}

char *
mw_prediction_describe (const MwLevel *before, const MwLevel *after, GCancellable *cancellable)
{
  int old_steps;
  int new_steps;
  MwVerdict was;
  MwVerdict is;
  const char *news;
  MwLength length;

  if (mw_level_equal (before, after))
    return NULL;
  was = mw_verdict_compute (before, &old_steps, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  is = mw_verdict_compute (after, &new_steps, cancellable);
  if (mw_verdict_get_status (&is) == MW_UNDECIDED || mw_verdict_get_status (&was) == MW_UNDECIDED)
    return NULL;
  if (mw_verdict_get_status (&is) != MW_SOLVABLE)
    return is.has_start && was.has_start ? describe_reach (&was, &is) : NULL;
  if (mw_verdict_get_status (&was) == MW_SOLVABLE &&
      (news = describe_softlock (before, after, cancellable)) != NULL)
    return g_strdup (news);
  length = measure (after, &is, new_steps, cancellable);
  if (mw_verdict_get_status (&was) == MW_SOLVABLE)
    return describe_change (measure (before, &was, old_steps, cancellable), length, is.treats > 0);
  return g_strdup_printf (length.exact ? ngettext ("opens a route of %d step",
                                                   "opens a route of %d steps", length.steps)
                                       : ngettext ("opens a route of about %d step",
                                                   "opens a route of about %d steps", length.steps),
                          length.steps);
}
