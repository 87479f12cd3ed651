/* Two waves run from the two ends, in rounds and without looking at each other, so that a large
 * level can give each a thread. When they turn out to have met, they step back to find where. */
#include "solve/steps.h"

#include "solve/wave.h"

#define THREADED_FROM_CELLS (1 << 20)

/* Rounds grow, so that a short route costs little and a long one few handovers. */
#define FIRST_BUDGET 64
#define THREADED_BUDGET 16384
#define LAST_BUDGET 65536

typedef struct {
  const MwGrid *walls;
  MwCell origin;
  MwWave *wave;
  gsize budget;
} Side;

static gpointer
run_round (gpointer data)
{
  Side *side = data;

  if (side->wave == NULL)
    side->wave = mw_wave_new (side->walls, side->origin);
  mw_wave_advance (side->wave, side->budget);
  return NULL;
}

static void
run_both (Side *sides, gboolean threaded)
{
  GThread *helper = threaded ? g_thread_try_new ("wave", run_round, &sides[1], NULL) : NULL;

  run_round (&sides[0]);
  if (helper != NULL)
    g_thread_join (helper);
  else
    run_round (&sides[1]);
}

static int
find_meeting (MwWave *first, MwWave *second)
{
  /* They had not met before this round, so they part before both run out of steps to take back. */
  while (mw_wave_has_met (first, second))
    if (!mw_wave_retreat (first))
      mw_wave_retreat (second);
  return mw_wave_get_steps (first) + mw_wave_get_steps (second) + 1;
}

static gboolean
is_floor (const MwGrid *walls, MwCell cell)
{
  return mw_rect_contains (mw_grid_bounds (walls), cell) && !mw_grid_get (walls, cell);
}

int
mw_minimum_steps (const MwGrid *walls, MwCell from, MwCell to, GCancellable *cancellable)
{
  gboolean threaded =
      walls->rows * walls->cols >= THREADED_FROM_CELLS && g_get_num_processors () > 1;
  Side sides[2] = { { walls, from }, { walls, to } };
  gsize budget = threaded ? THREADED_BUDGET : FIRST_BUDGET;
  int steps = MW_NO_ROUTE;

  if (!is_floor (walls, from) || !is_floor (walls, to))
    return MW_NO_ROUTE;
  if (mw_cell_equal (from, to))
    return 0;
  do {
    sides[0].budget = sides[1].budget = budget;
    budget = MIN (2 * budget, LAST_BUDGET);
    run_both (sides, threaded);
    if (mw_wave_has_met (sides[0].wave, sides[1].wave))
      steps = find_meeting (sides[0].wave, sides[1].wave);
  } while (steps == MW_NO_ROUTE && !mw_wave_has_died (sides[0].wave) &&
           !mw_wave_has_died (sides[1].wave) && !g_cancellable_is_cancelled (cancellable));
  mw_wave_free (sides[0].wave);
  mw_wave_free (sides[1].wave);
  return steps;
}

int
mw_steps_to_end (const MwLevel *level, GCancellable *cancellable)
{
  g_autoptr (MwSearch) search = NULL;

  if (mw_level_is_plain (level))
    return mw_minimum_steps (level->walls, level->details.start, level->details.end, cancellable);
  search = mw_search_new (level, MW_BFS, cancellable);
  mw_search_begin (search, level->details.start);
  return mw_search_run_to (search, level->details.end) ? mw_search_get_distance (search)
                                                       : MW_NO_ROUTE;
}
