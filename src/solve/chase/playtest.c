#include "solve/chase/playtest.h"

/* Single cells are noise. */
#define HEAT_STEPS 3

/* Adds the deaths on a spot to every spot near it. */
static void
spread_deaths (const MwBotGames *self, int centre, int *sums, int *marks, int *queue)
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
map_deaths (MwPlaytest *self, const MwBotGames *games)
{
  const MwArena *arena = games->arena;
  g_autofree int *sums = g_new0 (int, arena->n_spots);
  g_autofree int *marks = g_new0 (int, arena->n_spots);
  g_autofree int *queue = g_new (int, arena->n_spots);

  self->deaths = g_array_new (FALSE, FALSE, sizeof (MwDeaths));
  self->heat = g_malloc0 ((gsize) arena->level->rows * arena->level->cols);
  for (int spot = 0; spot < arena->n_spots; spot++) {
    if (games->deaths[spot] == 0)
      continue;
    g_array_append_vals (self->deaths, &(MwDeaths){ arena->spots[spot].cell, games->deaths[spot] },
                         1);
    spread_deaths (games, spot, sums, marks, queue);
  }
  g_array_sort (self->deaths, compare_deaths);
  for (guint i = 0, hottest = 0; i < (guint) arena->n_spots; i++) {
    hottest = sums[i] > sums[hottest] ||
                      (sums[i] == sums[hottest] && games->deaths[i] > games->deaths[hottest])
                  ? i
                  : hottest;
    self->deadliest = arena->spots[hottest].cell;
    self->most_deaths = MAX (self->most_deaths, sums[i]);
  }
  for (int spot = 0; spot < arena->n_spots; spot++)
    if (sums[spot] > 0)
      self->heat[arena->spots[spot].cell.row * arena->level->cols + arena->spots[spot].cell.col] =
          (gint64) 255 * sums[spot] / self->most_deaths;
}

static int
compare_outcomes (const void *a, const void *b)
{
  const MwGameOutcome *first = a;
  const MwGameOutcome *second = b;

  return first->steps != second->steps ? first->steps - second->steps
                                       : first->number - second->number;
}

/* -1 for a game that was won. */
static int
get_heat (const MwPlaytest *self, const MwArena *arena, const MwGameOutcome *outcome)
{
  MwCell cell = arena->spots[outcome->last_spot].cell;

  return outcome->state == MW_CHASE_WON ? -1
         : outcome->state == MW_CHASE_RUNNING
             ? 0
             : 1 + self->heat[cell.row * arena->level->cols + cell.col];
}

/* The one of median length among those that ended on the hottest ground. */
static void
record_typical_loss (MwPlaytest *self, const MwBotGames *games, const MwGameOutcome *by_steps)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  int hottest = 0;

  for (int i = 0; i < self->n_games; i++)
    hottest = MAX (hottest, get_heat (self, games->arena, &by_steps[i]));
  for (int i = 0; i < self->n_games; i++)
    if (10 * get_heat (self, games->arena, &by_steps[i]) >= 9 * hottest)
      g_array_append_val (numbers, by_steps[i].number);
  self->typical_loss.keys = mw_bot_games_record (
      games, g_array_index (numbers, int, numbers->len / 2), &self->typical_loss.seed);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* Sorts the @numbers. -1 if there are none. */
static int
find_median (GArray *numbers)
{
  g_array_sort (numbers, compare_numbers);
  return numbers->len > 0 ? g_array_index (numbers, int, numbers->len / 2) : -1;
}

static void
count_wins (MwPlaytest *self, const MwGameOutcome *outcomes)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) ticks = g_array_new (FALSE, FALSE, sizeof (int));
  int n_played[MW_N_BOT_KINDS] = { 0 };
  int n_won[MW_N_BOT_KINDS] = { 0 };

  for (int i = 0; i < self->n_games; i++) {
    n_played[i % MW_N_BOT_KINDS]++;
    self->n_cut_off += outcomes[i].state == MW_CHASE_RUNNING;
    if (outcomes[i].state != MW_CHASE_WON)
      continue;
    n_won[i % MW_N_BOT_KINDS]++;
    g_array_append_val (steps, outcomes[i].steps);
    g_array_append_val (ticks, outcomes[i].ticks);
    if (outcomes[i].n_deaths == 0)
      g_array_append_val (self->flawless_ticks, outcomes[i].ticks);
  }
  for (int kind = 0; kind < MW_N_BOT_KINDS; kind++)
    self->rates_by_kind[kind] = n_played[kind] > 0 ? 100.0 * n_won[kind] / n_played[kind] : -1;
  self->median_steps = find_median (steps);
  self->median_seconds =
      ticks->len > 0 ? find_median (ticks) / self->options.values[MW_GAME_SPEED] : -1;
}

static MwPlaytest *
run (const MwLevel *level, const MwGameOptions *options, int n_games, guint64 seed,
     gint64 most_work, MwProgress *progress)
{
  g_autoptr (MwBotGames) games = mw_bot_games_new (level, options, seed);
  MwPlaytest *self;

  if (!mw_bot_games_play (games, 0, n_games, most_work, progress))
    return NULL;
  self = g_memdup2 (&(MwPlaytest){ *options, n_games, games->n_cleared,
                                   .flawless_ticks = g_array_new (FALSE, FALSE, sizeof (int)) },
                    sizeof *self);
  count_wins (self, &g_array_index (games->outcomes, MwGameOutcome, 0));
  map_deaths (self, games);
  g_array_sort (games->outcomes, compare_outcomes);
  if (self->n_cleared < n_games)
    record_typical_loss (self, games, &g_array_index (games->outcomes, MwGameOutcome, 0));
  return self;
}

MwPlaytest *
mw_playtest_run (const MwLevel *level, const MwGameOptions *options, int n_games, guint64 seed,
                 MwProgress *progress)
{
  return run (level, options, n_games, seed, G_MAXINT64, progress);
}

MwPlaytest *
mw_playtest_run_for_rating (const MwLevel *level, const MwGameOptions *options,
                            GCancellable *cancellable)
{
  return run (level, options, MW_USUAL_GAMES, MW_USUAL_SEED, MW_BOT_RATING_WORK,
              &(MwProgress){ cancellable });
}

void
mw_playtest_free (MwPlaytest *self)
{
  g_array_unref (self->deaths);
  g_array_unref (self->flawless_ticks);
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
  return mw_margin_of_share (self->n_cleared, self->n_games);
}
