#include "solve/judging/softlock-loss.h"

#include <glib/gi18n.h>

#include "core/movement.h"
#include "solve/search/search.h"

/* Those of the @goals that no walk from that place steps on. Adds the keys on the way to @found. */
static MwGrid *
find_out_of_reach (MwSearch *search, MwPlace from, const MwGrid *goals, MwKeys *found)
{
  MwGrid *left = mw_grid_copy (goals);
  MwPlace place;

  for (mw_search_begin_at (search, from, NULL); mw_search_visit (search, &place);) {
    if (mw_grid_get (left, place.cell))
      mw_grid_set (left, place.cell, FALSE);
    *found |= place.keys;
  }
  return left;
}

static int
count_out_of_reach (MwSearch *search, MwPlace from, MwKeys more, const MwGrid *goals)
{
  g_autoptr (MwGrid) left =
      find_out_of_reach (search, (MwPlace){ from.cell, from.keys | more }, goals, &(MwKeys){ 0 });

  return mw_grid_count (left);
}

/* One of the @missed keys that would bring more of the @goals within reach, or -1. Two doors in a
 * row need both keys, so each is tried by leaving it out of all. */
static int
find_needed_key (MwSearch *search, MwPlace from, MwKeys missed, const MwGrid *goals)
{
  int fewest = missed != 0 ? count_out_of_reach (search, from, missed, goals) : G_MAXINT;

  for (int i = 0; fewest < mw_grid_count (goals) && i < MW_MAX_KEY_NAMES; i++) {
    if (!(missed >> i & 1))
      continue;
    missed &= ~(1U << i);
    if (count_out_of_reach (search, from, missed, goals) > fewest)
      return i;
  }
  return -1;
}

char *
mw_softlock_describe_loss (const MwSoftlock *self, const MwLevel *level, MwGrid *lost,
                           GCancellable *cancellable)
{
  const MwFixtures *fixtures = level->details.fixtures;
  MwPlace last = g_array_index (self->walk, MwPlace, self->walk->len - 1);
  g_autoptr (MwSearch) search = mw_search_new (level, MW_BFS, cancellable);
  g_autoptr (MwGrid) goals = mw_grid_copy (level->treats);
  g_autoptr (MwGrid) left = NULL;
  MwKeys found = last.keys;
  int n_treats;
  int key;

  for (guint step = 0; step < self->walk->len; step++)
    mw_grid_set (goals, g_array_index (self->walk, MwPlace, step).cell, FALSE);
  mw_grid_set (goals, level->details.end, TRUE);
  left = find_out_of_reach (search, last, goals, &found);
  key = find_needed_key (search, last, fixtures->openers & ~found, left);
  if (key >= 0) {
    for (int i = 0; i < fixtures->count; i++)
      if (mw_fixture_gives (&fixtures->items[i]) == 1U << key)
        mw_grid_set (lost, fixtures->items[i].cell, TRUE);
    return g_strdup_printf (_ ("the %s key is left behind"), fixtures->names[key]);
  }
  if (mw_grid_get (left, level->details.end)) {
    mw_grid_set (lost, level->details.end, TRUE);
    return g_strdup (_ ("no way leads back to the end"));
  }
  mw_grid_fill_mask (lost, left, TRUE);
  n_treats = mw_grid_count (left);
  return n_treats > 0 ? g_strdup_printf (ngettext ("%d treat is left behind",
                                                   "%d treats are left behind", n_treats),
                                         n_treats)
                      : g_strdup (_ ("no single walk gets all that is left"));
}
