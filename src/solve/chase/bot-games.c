#include "solve/chase/bot-games.h"

#include "core/parallel.h"
#include "solve/tours/tour.h"

#define Z_95 1.96

typedef struct {
  MwBotGames *games;
  gint64 most_work;
  MwProgress *progress;
  /* Guards the next game's number, and the totals of the `games`. */
  GMutex mutex;
  int next;
} Portion;

static guint64
get_seed (const MwBotGames *self, int number)
{
  return mw_random_next (&(MwRandom){ mw_random_next (&(MwRandom){ self->seed }) + number });
}

static GArray *
list_par (const MwArena *arena)
{
  const MwLevel *level = arena->level;
  g_autoptr (MwTour) tour = NULL;
  MwVerdict verdict;
  GArray *spots;

  if (arena->n_treats == 0 || level->rows * level->cols > MW_BOT_RATED_CELLS)
    return NULL;
  verdict = mw_verdict_compute (level, NULL, NULL);
  if (mw_verdict_get_status (&verdict) != MW_SOLVABLE)
    return NULL;
  tour = mw_tour_new (level, MW_ESTIMATE, NULL);
  spots = g_array_sized_new (FALSE, FALSE, sizeof (int), tour->length.steps);
  for (int i = 0, spot = arena->start; i < tour->length.steps; i++) {
    spot = mw_arena_step_player (arena, spot, tour->moves[i], MW_ALL_KEYS);
    g_array_append_val (spots, spot);
  }
  return spots;
}

/* Books what the thread's last game came to, and gives it the next one's number, or -1. */
static int
take_game (Portion *self, MwChase *chase)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  int n_games = (int) self->games->outcomes->len;

  self->games->n_cleared += chase->state == MW_CHASE_WON;
  self->games->work += chase->work;
  chase->work = 0;
  return self->next < n_games && self->games->work <= self->most_work &&
                 mw_progress_report (self->progress, (double) self->next / n_games, NULL)
             ? self->next++
             : -1;
}

static void
play_cb (int thread, gpointer data)
{
  Portion *portion = data;
  MwBotGames *self = portion->games;
  g_autoptr (MwChase) chase = mw_chase_new (self->arena, &self->options, 0);
  g_autoptr (MwBot) bot = mw_bot_new (chase, &self->options, self->par);

  for (int number; (number = take_game (portion, chase)) >= 0;) {
    mw_bot_play (bot, &mw_bot_kinds[number % MW_N_BOT_KINDS], get_seed (self, number), self->deaths,
                 NULL);
    g_array_index (self->outcomes, MwGameOutcome, number) = (MwGameOutcome){
      number,       chase->state, chase->steps, chase->ticks, chase->lives - chase->lives_left,
      chase->player
    };
  }
}

MwBotGames *
mw_bot_games_new (const MwLevel *level, const MwGameOptions *options, guint64 seed)
{
  MwArena *arena = mw_arena_new (level);
  MwBotGames self = { arena,
                      *options,
                      seed,
                      list_par (arena),
                      g_array_new (FALSE, TRUE, sizeof (MwGameOutcome)),
                      .deaths = g_new0 (int, arena->n_spots) };

  return g_memdup2 (&self, sizeof self);
}

void
mw_bot_games_free (MwBotGames *self)
{
  mw_arena_free (self->arena);
  g_clear_pointer (&self->par, g_array_unref);
  g_array_unref (self->outcomes);
  g_free (self->deaths);
  g_free (self);
}

gboolean
mw_bot_games_play (MwBotGames *self, int first, int n_games, gint64 most_work, MwProgress *progress)
{
  Portion portion = { self, most_work, progress, .next = first };

  g_array_set_size (self->outcomes, n_games);
  g_mutex_init (&portion.mutex);
  mw_parallel_for (MIN ((int) g_get_num_processors (), n_games - portion.next), play_cb, &portion);
  g_mutex_clear (&portion.mutex);
  return mw_progress_report (progress, 1, NULL) && self->work <= most_work;
}

GBytes *
mw_bot_games_record (const MwBotGames *self, int number, guint64 *seed)
{
  g_autoptr (MwChase) chase = mw_chase_new (self->arena, &self->options, 0);
  g_autoptr (MwBot) bot = mw_bot_new (chase, &self->options, self->par);
  GByteArray *keys = g_byte_array_new ();

  *seed = get_seed (self, number);
  mw_bot_play (bot, &mw_bot_kinds[number % MW_N_BOT_KINDS], *seed, NULL, keys);
  return g_byte_array_free_to_bytes (keys);
}

double
mw_margin_of_share (int n_cleared, int n_games)
{
  double count = n_games;

  return 100 * Z_95 / (count + Z_95 * Z_95) *
         sqrt (n_cleared * (count - n_cleared) / count + Z_95 * Z_95 / 4);
}
