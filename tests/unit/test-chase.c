#include "brute-force.h"
#include "generate/bot-search.h"
#include "generate/generator.h"
#include "generate/nudge.h"
#include "model/play/game.h"
#include "solve/chase/bot.h"
#include "solve/chase/steering.h"
#include "solve/rating/difficulty.h"
#include "solve/rating/figures.h"

/* At the default speed. */
#define TICKS_PER_SECOND 8
#define ARCADE "ghosts=arcade lives=3"

typedef struct {
  MwArena *arena;
  MwChase *chase;
} Board;

static void
board_clear (Board *self)
{
  mw_chase_free (self->chase);
  mw_arena_free (self->arena);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Board, board_clear)

/* As fixture_level_from_rows(), where "H" is a ghost's home and "o" a pellet. */
static MwLevel *
haunted (const char *rows)
{
  g_autofree char *plain = g_strdelimit (g_strdelimit (g_strdup (rows), "H", '.'), "o", '*');
  MwLevel *level = fixture_level_from_rows (plain);

  for (int i = 0; rows[i] != '\0'; i++)
    if (rows[i] == 'H' || rows[i] == 'o')
      mw_level_add_pin (level, MW_CELL (i / (level->cols + 1), i % (level->cols + 1)),
                        rows[i] == 'H' ? MW_GHOST_NAME : MW_PELLET_NAME);
  return level;
}

static MwGameOptions
options_of (const char *text)
{
  MwGameOptions options = mw_game_options_of (NULL, NULL);

  /* These make the shortest games. */
  mw_game_options_apply (&options, "ghosts=hunting lives=1", NULL);
  g_assert_true (mw_game_options_apply (&options, text, NULL));
  return options;
}

static Board
board_of (const char *rows, MwWrap wrap, const char *text)
{
  g_autoptr (MwLevel) level = haunted (rows);
  MwGameOptions options = options_of (text);
  MwArena *arena = mw_arena_new ((level->details.wrap = wrap, level));

  return (Board){ arena, mw_chase_new (arena, &options, 1) };
}

/* One tick for each of the @keys: l, r, u, d, or anything else for none. */
static void
press (const Board *self, const char *keys)
{
  for (; *keys != '\0'; keys++)
    mw_chase_tick (self->chase, strcspn ("lrud", (char[]){ *keys, '\0' }));
}

static void
idle (const Board *self, int ticks)
{
  while (ticks-- > 0)
    press (self, ".");
}

#define assert_cell(cell, right_row, right_col)                                                    \
  g_assert_cmpint ((cell).row * 1000 + (cell).col, ==, (right_row) *1000 + (right_col))
#define assert_player(board, row, col)                                                             \
  assert_cell ((board).arena->spots[(board).chase->player].cell, row, col)
#define assert_ghost(board, number, row, col)                                                      \
  assert_cell ((board).arena->spots[(board).chase->ghosts[number].trail[0]].cell, row, col)

static double
rate (const MwLevel *level, const char *text, guint64 seed)
{
  MwGameOptions options = options_of (text);
  g_autoptr (MwPlaytest) test = mw_playtest_run (level, &options, 300, seed, NULL);

  return mw_playtest_get_rate (test);
}

static int
score (const MwLevel *level)
{
  MwDifficulty difficulty;

  return mw_difficulty_of (level, MW_ESTIMATE, &difficulty, NULL) ? difficulty.tenths : -1;
}

static void
the_player_keeps_moving_and_takes_an_early_turn_at_the_next_opening (void)
{
  g_auto (Board) board = board_of ("S..../###.#/###.#/*####", 0, NULL);

  press (&board, "..rd.");
  assert_player (board, 0, 3);
  press (&board, "....");
  assert_player (board, 2, 3);
  g_assert_cmpint (board.chase->steps, ==, 5);
}

static void
ghosts_have_their_share_of_the_speed_and_half_of_it_in_a_tunnel (void)
{
  g_auto (Board) plain =
      board_of ("H................../###################/S*#################", 0, "ghost-speed=75");
  g_auto (Board) tunnel = board_of ("#S*#########/############/..H.........", MW_WRAP_LEFT_RIGHT,
                                    "ghost-speed=100 ghosts=arcade");

  idle (&plain, 12);
  assert_ghost (plain, 0, 0, 9);
  idle (&tunnel, 6);
  assert_ghost (tunnel, 0, 2, 5);
}

static void
ghosts_leave_through_the_gate_in_turn_and_stay_out (void)
{
  g_auto (Board) board = board_of ("......RrS*/.#=##.####/.#HH#.####/.####.####/......####", 0,
                                   "ghost-speed=100 ghosts=random");

  idle (&board, 2);
  assert_ghost (board, 0, 0, 2);
  idle (&board, 14);
  assert_ghost (board, 1, 2, 3);
  idle (&board, 3);
  for (int i = 0; i < 200; i++, idle (&board, 1))
    for (int ghost = 0; ghost < 2; ghost++)
      g_assert_false (board.chase->flags[board.chase->ghosts[ghost].trail[0]] & MW_SPOT_PEN);
}

static void
a_ghost_turns_back_only_at_a_dead_end (void)
{
  g_auto (Board) loops = board_of ("H....#S/.#.#.#*/.....##", 0, "ghost-speed=100 ghosts=random");
  g_auto (Board) blind = board_of ("H..R.#S*r", 0, "ghost-speed=100");

  for (int i = 0; i < 300; i++) {
    idle (&loops, 1);
    g_assert_true (i == 0 || loops.chase->ghosts[0].trail[0] != loops.chase->ghosts[0].trail[2]);
  }
  /* It never enters a door. */
  idle (&blind, 3);
  assert_ghost (blind, 0, 0, 1);
}

static void
swapping_cells_is_a_collision_that_costs_a_life (void)
{
  for (int gap = 0; gap < 2; gap++) {
    g_auto (Board) board = board_of (gap ? "S*..H*" : "S*.H.*", 0, "ghost-speed=100 lives=2");

    press (&board, "r.");
    g_assert_true (board.chase->is_caught);
    press (&board, ".");
    assert_player (board, 0, 0);
    assert_ghost (board, 0, 0, 3 + gap);
    g_assert_cmpint (board.chase->treats_left, ==, 1);
    press (&board, "r.");
    g_assert_cmpint (board.chase->state, ==, MW_CHASE_LOST);
  }
}

static void
a_pellet_turns_ghosts_back_and_frightens_them_for_six_seconds (void)
{
  g_auto (Board) board = board_of ("......H#So#*", 0, "ghost-speed=100");

  press (&board, "...r..");
  assert_ghost (board, 0, 0, 4);
  idle (&board, 6 * TICKS_PER_SECOND - 4);
  g_assert_cmpint (board.chase->ghosts[0].state, ==, MW_GHOST_FRIGHTENED);
  idle (&board, 1);
  g_assert_cmpint (board.chase->ghosts[0].state, ==, MW_GHOST_DANGEROUS);
}

static void
an_eaten_ghost_goes_home_and_comes_back (void)
{
  g_auto (Board) board = board_of ("So........=H#*", 0, "ghost-speed=100");

  press (&board, "........r");
  while (board.chase->ghosts[0].state == MW_GHOST_FRIGHTENED)
    idle (&board, 1);
  g_assert_cmpint (board.chase->ghosts[0].state, ==, MW_GHOST_EATEN);
  idle (&board, 6);
  assert_ghost (board, 0, 0, 11);
  idle (&board, 20);
  g_assert_cmpint (board.chase->state, ==, MW_CHASE_LOST);
}

static void
arcade_ghosts_scatter_for_seven_seconds_and_chase_for_twenty (void)
{
  g_auto (Board) board = board_of ("H..#S*/.#.###/...###", 0, "ghosts=arcade ghost-speed=100");

  for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
    const int *trail = board.chase->ghosts[0].trail;
    int in_round = tick % (27 * TICKS_PER_SECOND);

    g_assert_cmpint (mw_chase_is_scattering (board.chase), ==, in_round < 7 * TICKS_PER_SECOND);
    idle (&board, 1);
    g_assert_true (tick == 0 ||
                   (trail[0] == trail[2]) == (in_round == 0 || in_round == 7 * TICKS_PER_SECOND));
  }
}

static void
each_arcade_ghost_has_its_own_target (void)
{
  g_auto (Board) board =
      board_of ("H#H#H#H#########/################/#S.............*", 0, "ghosts=arcade");
  static const int corners[][2] = { { -1, 16 }, { -1, -1 }, { 3, 16 }, { 3, -1 } };
  static const int targets[][2] = { { 2, 2 }, { 2, 6 }, { 4, 8 }, { 3, -1 } };

  for (int i = 0; i < 4; i++)
    assert_cell (mw_steering_get_target (board.chase, &board.chase->ghosts[i]), corners[i][0],
                 corners[i][1]);
  idle (&board, 7 * TICKS_PER_SECOND);
  press (&board, "r");
  for (int i = 0; i < 4; i++)
    assert_cell (mw_steering_get_target (board.chase, &board.chase->ghosts[i]), targets[i][0],
                 targets[i][1]);
  idle (&board, 12);
  assert_cell (mw_steering_get_target (board.chase, &board.chase->ghosts[3]), 2, 14);
}

static void
a_hunting_ghost_takes_the_way_that_only_looks_longer (void)
{
  static const char rows[] = "..H..#S/.#####./......./######*";
  g_auto (Board) hunting = board_of (rows, 0, "ghost-speed=100");
  g_auto (Board) arcade = board_of (rows, 0, "ghost-speed=100 ghosts=arcade");

  idle (&hunting, 1);
  idle (&arcade, 1);
  assert_ghost (hunting, 0, 0, 1);
  assert_ghost (arcade, 0, 0, 3);
}

static void
the_player_moves_by_the_one_rule (void)
{
  MwRandom random = { 1 };
  MwGameOptions options = options_of (NULL);

  for (int i = 0; i < 300; i++) {
    g_autoptr (MwLevel) level = random_level_with_fixtures (5, 6, 8, 3, &random);
    g_autoptr (MwArena) arena = mw_arena_new (level);
    g_autoptr (MwChase) chase = mw_chase_new (arena, &options, 1);
    State state = { level->details.start };

    for (int step = 0; step < 60 && chase->state == MW_CHASE_RUNNING; step++) {
      MwDirection direction = mw_random_below (&random, MW_N_DIRECTIONS);

      if (!naive_step (level, &state, direction))
        continue;
      mw_chase_tick (chase, direction);
      assert_cell (arena->spots[chase->player].cell, state.cell.row, state.cell.col);
      g_assert_cmpint (chase->state == MW_CHASE_WON, ==, naive_is_finished (level, state));
    }
  }
}

static void
a_recorded_game_replays_to_the_same_end (void)
{
  for (int seed = 0; seed < 9; seed++) {
    g_autoptr (MwLevel) level = arcade_board (22, 21, seed);
    g_autoptr (MwArena) arena = mw_arena_new (level);
    MwGameOptions options = { { seed % 3, 110, 6, 1 + seed % 2, 10, 5 + seed, 3 + seed % 3 } };
    g_autoptr (MwChase) chase = mw_chase_new (arena, &options, 0);
    g_autoptr (MwBot) bot = mw_bot_new (chase, &options, NULL);
    GByteArray *keys = g_byte_array_new ();
    g_autoptr (GBytes) recorded = NULL;
    g_autoptr (MwGame) game = NULL;

    mw_bot_play (bot, &mw_bot_kinds[seed % MW_N_BOT_KINDS], seed, NULL, keys);
    recorded = g_byte_array_free_to_bytes (keys);
    game = mw_game_new_real_time (level, &options, &(MwRecording){ seed, recorded });
    for (gint64 now = 1; !mw_game_is_over (game); now += 16000 + seed * 9000)
      mw_game_advance (game, now);
    g_assert_cmpint (game->chase->state, ==, chase->state);
    g_assert_cmpint (game->chase->ticks, ==, chase->ticks);
    g_assert_cmpint (game->treats_left, ==, chase->treats_left);
    assert_cell (game->player, arena->spots[chase->player].cell.row,
                 arena->spots[chase->player].cell.col);
  }
}

static void
the_clock_waits_for_a_key_and_stops_in_a_pause (void)
{
  g_autoptr (MwLevel) level = haunted ("S..................*#H");
  MwGameOptions options = options_of (NULL);
  g_autoptr (MwGame) game = mw_game_new_real_time (level, &options, NULL);

  for (int ms = 1; ms < 3000; ms++) {
    if (ms == 1000)
      mw_game_move (game, MW_RIGHT, 0);
    game->is_paused = ms >= 1990;
    mw_game_advance (game, (gint64) ms * 1000);
  }
  g_assert_cmpint (game->steps, ==, TICKS_PER_SECOND);
  g_assert_cmpint (mw_game_get_milliseconds (game, 0), ==, 1000);
}

/* Of a hundred games by a bot that looks ahead and has none of people's failings. */
static int
count_flawless_wins (const MwLevel *level)
{
  MwGameOptions options = options_of ("mistakes=0");
  g_autoptr (MwArena) arena = mw_arena_new (level);
  g_autoptr (MwChase) chase = mw_chase_new (arena, &options, 0);
  g_autoptr (MwBot) bot = mw_bot_new (chase, &options, NULL);
  int n_wins = 0;

  for (int seed = 0; seed < 100; seed++) {
    mw_bot_play (bot, &(MwBotKind){ .looks_ahead = TRUE, .minded_ghosts = 4 }, seed, NULL, NULL);
    n_wins += chase->state == MW_CHASE_WON;
  }
  return n_wins;
}

static void
a_bot_keeps_a_way_out_and_takes_a_pellet_when_cornered (void)
{
  g_autoptr (MwLevel) ring = haunted ("S******/*#####*/*#####*/******H");
  g_autoptr (MwLevel) saved = haunted ("o.S*....H.*");
  g_autoptr (MwLevel) doomed = haunted ("*.S*....H.*");

  g_assert_cmpint (count_flawless_wins (ring), >, 90);
  g_assert_cmpint (count_flawless_wins (saved), >, 90);
  g_assert_cmpint (count_flawless_wins (doomed), ==, 0);
}

static void
a_bot_fetches_keys_and_a_game_that_cannot_end_is_cut_off (void)
{
  g_autoptr (MwLevel) puzzle = haunted ("r.S.Rg.G*E");
  g_autoptr (MwLevel) sealed = haunted ("S*#*");
  g_autoptr (MwLevel) guarded = haunted ("S........H*");
  MwGameOptions options = options_of ("ghost-speed=0 mistakes=0");

  g_assert_cmpfloat (rate (puzzle, NULL, 1), ==, 100);
  for (int i = 0; i < 2; i++) {
    g_autoptr (MwPlaytest) test = mw_playtest_run (i ? guarded : sealed, &options, 5, 1, NULL);

    g_assert_cmpint (test->n_cut_off, ==, 5);
    g_assert_cmpint (test->median_steps, ==, -1);
  }
}

static void
the_options_move_the_clear_rate_the_right_way (void)
{
  g_autoptr (MwLevel) level = arcade_board (31, 28, 1);
  double usual = rate (level, ARCADE, 1);

  g_assert_cmpfloat (rate (level, ARCADE " lives=6", 1), >, usual + 15);
  g_assert_cmpfloat (rate (level, ARCADE " ghost-speed=50", 1), >, usual + 15);
  g_assert_cmpfloat (rate (level, ARCADE " ghost-count=2", 1), >, usual + 15);
  g_assert_cmpfloat (rate (level, ARCADE " ghost-count=8", 1), <, usual - 15);
  g_assert_cmpfloat (rate (level, ARCADE " speed=4 fright=12", 1), >, usual + 8);
  g_assert_cmpfloat (rate (level, ARCADE " mistakes=20", 1), <, usual - 15);
}

static void
the_heat_is_the_deaths_within_three_steps (void)
{
  g_autoptr (MwLevel) level = haunted (
      "S**********######/*####*####*######/****************#/*####*####*######/**********H######");
  MwGameOptions options = options_of ("ghost-speed=100");
  g_autoptr (MwPlaytest) test = mw_playtest_run (level, &options, 300, 1, NULL);

  g_assert_cmpint (test->most_deaths, >, 30);
  for (int i = 0; i < level->rows * level->cols; i++) {
    MwCell cell = MW_CELL (i / level->cols, i % level->cols);
    g_autofree int *steps =
        mw_level_is_walkable (level, cell) ? naive_distances (level, cell) : NULL;
    int sum = 0;

    for (guint j = 0; steps != NULL && j < test->deaths->len; j++) {
      MwDeaths deaths = g_array_index (test->deaths, MwDeaths, j);

      sum += steps[deaths.cell.row * level->cols + deaths.cell.col] <= 3 ? deaths.count : 0;
    }
    g_assert_cmpint (test->heat[i], ==, 255 * sum / test->most_deaths);
  }
  g_assert_cmpint (test->heat[test->deadliest.row * level->cols + test->deadliest.col], ==, 255);
}

static void
one_treat_moves_a_full_board_by_at_most_one_point (void)
{
  MwRandom random = { 2 };

  for (int i = 0; i < 40; i++) {
    g_autoptr (MwLevel) level = i < 4 ? arcade_board (19 + 4 * i, 19 + 3 * i, i)
                                      : mw_generator_run (mw_generator_named ("backtracker"),
                                                          5 + i % 5 * 2, 7 + i % 4 * 2, FALSE, i);
    g_autoptr (MwGrid) treats = NULL;
    int before;

    for (int j = 0; i >= 4 && j < i % 7; j++)
      mw_level_set (level,
                    MW_CELL (1 + 2 * mw_random_below (&random, level->rows / 2),
                             2 + 2 * mw_random_below (&random, level->cols / 2 - 1)),
                    MW_FLOOR);
    mw_level_sprinkle (level, mw_level_bounds (level));
    before = score (level);
    treats = mw_grid_copy (level->treats);
    for (MwCell cell = MW_NO_CELL; mw_grid_next (treats, &cell);
         mw_level_set (level, cell, MW_TREAT)) {
      mw_level_set (level, cell, MW_FLOOR);
      g_assert_cmpint (ABS (score (level) - before), <=, 10);
    }
  }
}

static void
make_harder_and_easier_hold_for_bots_with_another_seed (void)
{
  for (int harder = 0; harder < 2; harder++) {
    g_autoptr (MwLevel) level = arcade_board (25, 23, 4);
    g_autoptr (MwLevel) nudged = mw_nudge_level (level, NULL, harder, NULL, 1, NULL);
    int step = mw_figures_of (nudged, NULL, NULL).tenths - mw_figures_of (level, NULL, NULL).tenths;

    g_assert_cmpint (harder ? step : -step, >=, 60);
    g_assert_cmpint (harder ? step : -step, <=, 100);
    g_assert_cmpint (rate (nudged, ARCADE, 77) < rate (level, ARCADE, 77), ==, harder);
  }
}

static void
a_dangerous_ghost_keeps_the_last_treat (void)
{
  g_autoptr (MwLevel) level = haunted ("S*.");

  mw_level_add_pin (level, MW_CELL (0, 1), MW_GHOST_NAME);
  g_assert_cmpfloat (rate (level, "ghost-speed=0 lives=3", 1), ==, 0);
  mw_pins_add (level->details.pins, MW_CELL (0, 1), MW_PELLET_NAME);
  g_assert_cmpfloat (rate (level, "ghost-speed=0 fright=0 lives=3", 1), ==, 0);
  g_assert_cmpfloat (rate (level, "ghost-speed=0", 1), ==, 100);
}

static void
games_come_out_alike_however_they_are_portioned (void)
{
  g_autoptr (MwLevel) level = arcade_board (21, 19, 2);
  g_auto (MwCandidate) candidate = mw_candidate_rate (mw_level_copy (level));

  mw_bot_search_play (&(MwBotSearch){ 0 }, &candidate, 50);
  g_assert_cmpint (candidate.difficulty.margin, >, 80);
  mw_bot_search_play (&(MwBotSearch){ 0 }, &candidate, MW_USUAL_GAMES);
  g_assert_cmpint (candidate.difficulty.rated_by, ==, MW_RATED_BY_BOTS);
  g_assert_cmpint (candidate.difficulty.margin, <=, 31);
  g_assert_cmpint (candidate.difficulty.tenths, ==, mw_figures_of (level, NULL, NULL).tenths);
}

static void
the_limit_on_work_is_counted (void)
{
  g_autoptr (MwLevel) level = arcade_board (21, 19, 2);
  MwGameOptions options = options_of (NULL);
  gint64 work = G_MAXINT64;

  for (int i = 0; i < 3; i++) {
    g_autoptr (MwBotGames) games = mw_bot_games_new (level, &options, 1);

    g_assert_cmpint (mw_bot_games_play (games, 0, 40, work - (i == 2), NULL), ==, i < 2);
    work = games->work;
  }
}

static void
more_ghosts_than_pins_share_them_in_turn (void)
{
  g_auto (Board) board = board_of ("S*.H.H", MW_WRAP_NONE, "ghost-count=3 speed=4");

  g_assert_cmpint (board.chase->n_ghosts, ==, 3);
  assert_ghost (board, 1, 0, 5);
  assert_ghost (board, 2, 0, 3);
  g_assert_cmpint (board.chase->fright_ticks, ==, 6 * 4);
}

static void
tuning_reaches_a_range_and_spares_locks (void)
{
  g_autoptr (MwLevel) level = arcade_board (25, 23, 4);
  double low = mw_figures_of (level, NULL, NULL).tenths / 10.0 + 12;
  gboolean has_arrived = FALSE;
  g_autoptr (MwLevel) tuned = NULL;
  g_autoptr (MwGrid) changes = NULL;

  mw_grid_fill (level->locks, (MwRect){ 0, 0, 6, level->cols }, TRUE);
  tuned =
      mw_tune_level (level, NULL, (MwRange){ TRUE, low, low + 10 }, NULL, 1, &has_arrived, NULL);
  changes = mw_grid_new_difference (level->walls, tuned->walls);
  g_assert_true (has_arrived);
  g_assert_cmpfloat_with_epsilon (mw_figures_of (tuned, NULL, NULL).tenths / 10.0, low + 5, 5.01);
  g_assert_cmpint (mw_grid_count_shared (changes, level->locks), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (the_player_keeps_moving_and_takes_an_early_turn_at_the_next_opening);
  ADD_TEST (ghosts_have_their_share_of_the_speed_and_half_of_it_in_a_tunnel);
  ADD_TEST (ghosts_leave_through_the_gate_in_turn_and_stay_out);
  ADD_TEST (a_ghost_turns_back_only_at_a_dead_end);
  ADD_TEST (swapping_cells_is_a_collision_that_costs_a_life);
  ADD_TEST (a_pellet_turns_ghosts_back_and_frightens_them_for_six_seconds);
  ADD_TEST (an_eaten_ghost_goes_home_and_comes_back);
  ADD_TEST (arcade_ghosts_scatter_for_seven_seconds_and_chase_for_twenty);
  ADD_TEST (each_arcade_ghost_has_its_own_target);
  ADD_TEST (a_hunting_ghost_takes_the_way_that_only_looks_longer);
  ADD_TEST (the_player_moves_by_the_one_rule);
  ADD_TEST (a_recorded_game_replays_to_the_same_end);
  ADD_TEST (the_clock_waits_for_a_key_and_stops_in_a_pause);
  ADD_TEST (a_bot_keeps_a_way_out_and_takes_a_pellet_when_cornered);
  ADD_TEST (a_bot_fetches_keys_and_a_game_that_cannot_end_is_cut_off);
  ADD_TEST (the_options_move_the_clear_rate_the_right_way);
  ADD_TEST (the_heat_is_the_deaths_within_three_steps);
  ADD_TEST (one_treat_moves_a_full_board_by_at_most_one_point);
  ADD_TEST (make_harder_and_easier_hold_for_bots_with_another_seed);
  ADD_TEST (a_dangerous_ghost_keeps_the_last_treat);
  ADD_TEST (games_come_out_alike_however_they_are_portioned);
  ADD_TEST (the_limit_on_work_is_counted);
  ADD_TEST (more_ghosts_than_pins_share_them_in_turn);
  ADD_TEST (tuning_reaches_a_range_and_spares_locks);
  return g_test_run ();
}
