#include "solve/search/two-waves.h"

#include "solve/search/place.h"
#include "solve/search/wave.h"

#define THREADED_FROM_CELLS (1 << 20)

/* In squares. Rounds grow, so that a short route costs little, and on a long one waking a thread
 * costs little beside its round. */
#define FIRST_BUDGET 64
#define FIRST_THREADED_BUDGET 16384
#define LAST_BUDGET 65536

/* The second wave's next round belongs to whichever thread claims it, so that a helper that gets no
 * core holds nothing up. */
typedef enum {
  DONE,
  OFFERED,
  CLAIMED,
  OVER
} Round;

typedef struct {
  const MwLevel *level;
  const MwGrid *special;
  MwCell origins[2];
  MwWave *waves[2];
  guint budget;

  GMutex mutex;
  GCond changed;
  Round round;
} Race;

static void
run_side (Race *self, int side)
{
  if (self->waves[side] == NULL)
    self->waves[side] = mw_wave_new (self->level, self->special, self->origins[side], side == 1);
  mw_wave_advance (self->waves[side], self->budget);
}

static void
set_round (Race *self, Round round)
{
  g_mutex_lock (&self->mutex);
  self->round = round;
  g_mutex_unlock (&self->mutex);
  g_cond_broadcast (&self->changed);
}

/* Sleeps until the round is @awaited, but runs it whenever it is on offer. */
static void
help_until (Race *self, Round awaited)
{
  g_mutex_lock (&self->mutex);
  while (self->round != awaited) {
    if (self->round != OFFERED) {
      g_cond_wait (&self->changed, &self->mutex);
      continue;
    }
    self->round = CLAIMED;
    g_mutex_unlock (&self->mutex);
    run_side (self, 1);
    set_round (self, DONE);
    g_mutex_lock (&self->mutex);
  }
  g_mutex_unlock (&self->mutex);
}

static gpointer
help (gpointer self)
{
  help_until (self, OVER);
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
      self->level->rows * self->level->cols >= THREADED_FROM_CELLS && g_get_num_processors () > 1
          ? g_thread_try_new ("wave", help, self, NULL)
          : NULL;
  MwWave **waves = self->waves;
  gboolean has_met;

  self->budget = helper != NULL ? FIRST_THREADED_BUDGET : FIRST_BUDGET;
  do {
    set_round (self, OFFERED);
    run_side (self, 0);
    help_until (self, DONE);
    self->budget = MIN (2 * self->budget, LAST_BUDGET);
    has_met = mw_wave_has_met (waves[0], waves[1]);
  } while (!has_met && !mw_wave_has_died (waves[0]) && !mw_wave_has_died (waves[1]) &&
           !g_cancellable_is_cancelled (cancellable));

  set_round (self, OVER);
  if (helper != NULL)
    g_thread_join (helper);
  return has_met ? find_meeting (waves[0], waves[1]) : MW_NO_ROUTE;
}

int
mw_two_waves_count_steps (const MwLevel *level, const MwGrid *special, MwCell from, MwCell to,
                          GCancellable *cancellable)
{
  Race race = { level, special, { from, to } };
  int steps;

  g_mutex_init (&race.mutex);
  g_cond_init (&race.changed);
  steps = run_race (&race, cancellable);
  g_cond_clear (&race.changed);
  g_mutex_clear (&race.mutex);
  mw_wave_free (race.waves[0]);
  mw_wave_free (race.waves[1]);
  return steps;
}
