/* Two waves run from the two ends, in rounds and without looking at each other, so that a large
 * level can give each a thread. When they turn out to have met, they step back to find where. */
#include "solve/steps.h"

#include "solve/beeline.h"
#include "solve/room-steps.h"
#include "solve/wave.h"

#define THREADED_FROM_CELLS (1 << 20)

/* Rounds grow, so that a short route costs little and a long one few handovers. */
#define FIRST_BUDGET 64
#define LAST_BUDGET 16384

/* The second wave's next round belongs to whichever thread claims it, so that a helper that gets no
 * core holds nothing up. A round is too short to sleep through. */
typedef enum {
  OFFERED,
  CLAIMED,
  DONE,
  OVER
} Round;

typedef struct {
  const MwGrid *walls;
  MwCell origins[2];
  MwWave *waves[2];
  gsize budget;
  int round;
} Race;

static void
run_side (Race *self, int side)
{
  if (self->waves[side] == NULL)
    self->waves[side] = mw_wave_new (self->walls, self->origins[side]);
  mw_wave_advance (self->waves[side], self->budget);
}

static void
claim_round (Race *self)
{
  if (g_atomic_int_get (&self->round) != OFFERED ||
      !g_atomic_int_compare_and_exchange (&self->round, OFFERED, CLAIMED)) {
    g_thread_yield ();
    return;
  }
  run_side (self, 1);
  g_atomic_int_set (&self->round, DONE);
}

static gpointer
help (gpointer data)
{
  Race *self = data;

  while (g_atomic_int_get (&self->round) != OVER)
    claim_round (self);
  return NULL;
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

static int
run_race (Race *self, GCancellable *cancellable)
{
  GThread *helper =
      self->walls->rows * self->walls->cols >= THREADED_FROM_CELLS && g_get_num_processors () > 1
          ? g_thread_try_new ("wave", help, self, NULL)
          : NULL;
  MwWave **waves = self->waves;
  gboolean has_met;

  self->budget = helper != NULL ? LAST_BUDGET : FIRST_BUDGET;
  do {
    g_atomic_int_set (&self->round, OFFERED);
    run_side (self, 0);
    while (g_atomic_int_get (&self->round) != DONE)
      claim_round (self);
    self->budget = MIN (2 * self->budget, LAST_BUDGET);
    has_met = mw_wave_has_met (waves[0], waves[1]);
  } while (!has_met && !mw_wave_has_died (waves[0]) && !mw_wave_has_died (waves[1]) &&
           !g_cancellable_is_cancelled (cancellable));
  g_atomic_int_set (&self->round, OVER);
  if (helper != NULL)
    g_thread_join (helper);
  return has_met ? find_meeting (waves[0], waves[1]) : MW_NO_ROUTE;
}

int
mw_minimum_steps (const MwGrid *walls, MwCell from, MwCell to, GCancellable *cancellable)
{
  Race race = { walls, { from, to }, .round = DONE };
  int steps;

  if (!mw_grid_has_clear (walls, from) || !mw_grid_has_clear (walls, to))
    return MW_NO_ROUTE;
  if (mw_cell_equal (from, to))
    return 0;
  if (mw_rooms_count_steps (walls, from, to, cancellable, &steps) ||
      mw_beeline_count_steps (walls, from, to, &steps))
    return steps;
  steps = run_race (&race, cancellable);
  mw_wave_free (race.waves[0]);
  mw_wave_free (race.waves[1]);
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
