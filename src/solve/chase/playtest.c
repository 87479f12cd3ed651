#include "solve/chase/playtest.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/parallel.h"
#include "solve/chase/bot.h"

/* Single cells are noise. */
#define HEAT_STEPS 3
#define Z_95 1.96

typedef struct {
  int number;
  MwChaseState state;
  int steps;
  int last_spot;
} Outcome;

typedef struct {
  const MwArena *arena;
  const MwPlaytest *test;
  guint64 seed;
  MwProgress *progress;
  int next_game;
  Outcome *outcomes;
  int *deaths;
} Run;

static guint64
get_seed (const Run *self, int game)
{
  return mw_random_next (&(MwRandom){ mw_random_next (&(MwRandom){ self->seed }) + game });
}

static void
play_cb (int thread, gpointer data)
{
  Run *self = data;
  g_autoptr (MwChase) chase = mw_chase_new (self->arena, &self->test->options, 0);
  g_autoptr (MwBot) bot = mw_bot_new (chase, &self->test->options);

  for (int game; (game = g_atomic_int_add (&self->next_game, 1)) < self->test->n_games &&
                 mw_progress_report (self->progress, (double) game / self->test->n_games, NULL);) {
    mw_bot_play (bot, get_seed (self, game), self->deaths, NULL);
    self->outcomes[game] = (Outcome){ game, chase->state, chase->steps, chase->player };
  }
}

/* Adds the deaths on a spot to every spot near it. */
static void
spread_deaths (const Run *self, int centre, int *sums, int *marks, int *queue)
{
  int length = 1;

  queue[0] = centre;
  marks[centre] = centre + 1;
  for (int head = 0, steps = 0; head < length; steps++) {
    for (int end = length; head < end; head++) {
      sums[queue[head]] += self->deaths[centre];
      for (MwDirection direction = 0; steps < HEAT_STEPS && direction < MW_N_DIRECTIONS;
           direction++) {
        int next = self->arena->spots[queue[head]].next[MW_PLAYER][direction];

        if (next == MW_NO_SPOT || marks[next] == centre + 1)
          continue;
        marks[next] = centre + 1;
        queue[length++] = next;
      }
    }
  }
}

static int
compare_deaths (gconstpointer a, gconstpointer b)
{
  return ((const MwDeaths *) b)->count - ((const MwDeaths *) a)->count;
}

static void
map_deaths (MwPlaytest *self, const Run *run)
{
  const MwArena *arena = run->arena;
  g_autofree int *sums = g_new0 (int, arena->n_spots);
  g_autofree int *marks = g_new0 (int, arena->n_spots);
  g_autofree int *queue = g_new (int, arena->n_spots);
  int most = 1;

  self->deaths = g_array_new (FALSE, FALSE, sizeof (MwDeaths));
  self->heat = g_malloc0 ((gsize) arena->level->rows * arena->level->cols);
  for (int spot = 0; spot < arena->n_spots; spot++) {
    if (run->deaths[spot] == 0)
      continue;
    g_array_append_vals (self->deaths, &(MwDeaths){ arena->spots[spot].cell, run->deaths[spot] },
                         1);
    spread_deaths (run, spot, sums, marks, queue);
  }
  g_array_sort (self->deaths, compare_deaths);
  for (guint i = 0, hottest = 0; i < (guint) arena->n_spots; i++) {
    hottest = sums[i] > sums[hottest] ||
                      (sums[i] == sums[hottest] && run->deaths[i] > run->deaths[hottest])
                  ? i
                  : hottest;
    self->deadliest = arena->spots[hottest].cell;
    most = MAX (most, sums[i]);
  }
  for (int spot = 0; spot < arena->n_spots; spot++)
    if (sums[spot] > 0)
      self->heat[arena->spots[spot].cell.row * arena->level->cols + arena->spots[spot].cell.col] =
          (gint64) 255 * sums[spot] / most;
}

static int
compare_outcomes (const void *a, const void *b)
{
  const Outcome *first = a;
  const Outcome *second = b;

  return first->steps != second->steps ? first->steps - second->steps
                                       : first->number - second->number;
}

/* -1 for a game that was won. */
static int
get_heat (const Run *self, const Outcome *outcome)
{
  MwCell cell = self->arena->spots[outcome->last_spot].cell;

  return outcome->state == MW_CHASE_WON ? -1
         : outcome->state == MW_CHASE_RUNNING
             ? 0
             : 1 + self->test->heat[cell.row * self->arena->level->cols + cell.col];
}

/* The one of median length among those that ended on the hottest ground. */
static void
record_typical_loss (MwPlaytest *self, const Run *run)
{
  g_autoptr (MwChase) chase = mw_chase_new (run->arena, &self->options, 0);
  g_autoptr (MwBot) bot = mw_bot_new (chase, &self->options);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  GByteArray *keys = g_byte_array_new ();
  int hottest = 0;

  for (int i = 0; i < self->n_games; i++)
    hottest = MAX (hottest, get_heat (run, &run->outcomes[i]));
  for (int i = 0; i < self->n_games; i++)
    if (10 * get_heat (run, &run->outcomes[i]) >= 9 * hottest)
      g_array_append_val (numbers, run->outcomes[i].number);
  self->typical_loss.seed = get_seed (run, g_array_index (numbers, int, numbers->len / 2));
  mw_bot_play (bot, self->typical_loss.seed, NULL, keys);
  self->typical_loss.keys = g_byte_array_free_to_bytes (keys);
}

static void
sum_up (MwPlaytest *self, const Run *run)
{
  qsort (run->outcomes, self->n_games, sizeof (Outcome), compare_outcomes);
  for (int i = 0; i < self->n_games; i++) {
    self->n_cleared += run->outcomes[i].state == MW_CHASE_WON;
    self->n_cut_off += run->outcomes[i].state == MW_CHASE_RUNNING;
  }
  for (int i = 0, n_before = 0; i < self->n_games; i++)
    if (run->outcomes[i].state == MW_CHASE_WON && n_before++ == self->n_cleared / 2)
      self->median_steps = run->outcomes[i].steps;
  map_deaths (self, run);
  if (self->n_cleared < self->n_games)
    record_typical_loss (self, run);
}

MwPlaytest *
mw_playtest_run (const MwLevel *level, const MwGameOptions *options, int n_games, guint64 seed,
                 MwProgress *progress)
{
  g_autoptr (MwPlaytest) self =
      g_memdup2 (&(MwPlaytest){ *options, n_games, .median_steps = -1 }, sizeof (MwPlaytest));
  g_autoptr (MwArena) arena = mw_arena_new (level);
  g_autofree Outcome *outcomes = g_new (Outcome, n_games);
  g_autofree int *deaths = g_new0 (int, arena->n_spots);
  Run run = { arena, self, seed, progress, 0, outcomes, deaths };

  mw_parallel_for (MIN ((int) g_get_num_processors (), n_games), play_cb, &run);
  if (!mw_progress_report (progress, 1, NULL))
    return NULL;
  sum_up (self, &run);
  return g_steal_pointer (&self);
}

void
mw_playtest_free (MwPlaytest *self)
{
  g_clear_pointer (&self->deaths, g_array_unref);
  g_clear_pointer (&self->typical_loss.keys, g_bytes_unref);
  g_free (self->heat);
  g_free (self);
}

double
mw_playtest_get_rate (const MwPlaytest *self)
{
  return 100.0 * self->n_cleared / self->n_games;
}

double
mw_playtest_get_margin (const MwPlaytest *self)
{
  double count = self->n_games;

  return 100 * Z_95 / (count + Z_95 * Z_95) *
         sqrt (self->n_cleared * (count - self->n_cleared) / count + Z_95 * Z_95 / 4);
}

char *
mw_playtest_describe (const MwPlaytest *self)
{
  /* Neither 0 nor 100 is reached by rounding. */
  double rate = CLAMP (mw_playtest_get_rate (self), self->n_cleared > 0,
                       100 - (self->n_cleared < self->n_games));

  return g_strdup_printf (_ ("Bots clear it %.0f%% of the time (±%.0f)"), rate,
                          MAX (mw_playtest_get_margin (self), 1));
}
