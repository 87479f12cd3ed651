#include "model/play/best-times.h"
#include "model/play/game.h"
#include "solve/record/record.h"
#include "support.h"

#include "brute-force.h"

/* Longer than any record on the tiny boards. */
#define DEEPEST 40

static void
replay (MwChase *chase, const char *moves)
{
  mw_chase_restart (chase, MW_USUAL_SEED);
  for (; *moves != '\0' && !chase->is_caught; moves++)
    mw_chase_tick (chase, strcspn ("LRUD", (char[]){ *moves, '\0' }));
}

static char *
describe_state (const MwChase *chase)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d %d %d %d %d %d %" G_GUINT64_FORMAT " ", chase->ticks, chase->player,
                   chase->facing, chase->keys, chase->fright_left, chase->phase_ticks,
                   chase->random.state);
  for (int spot = 0; spot < chase->arena->n_spots; spot++)
    g_string_append_c (text, (char) ('a' + chase->flags[spot]));
  for (const MwGhost *ghost = chase->ghosts; ghost < chase->ghosts + chase->n_ghosts; ghost++)
    g_string_append_printf (text, " %d,%d,%d,%d,%d,%d", ghost->trail[0], ghost->facings[0],
                            ghost->progress, ghost->state, ghost->waiting, ghost->must_turn_back);
  return g_string_free (text, FALSE);
}

/* Presses every key in every game that can come about, each played from its beginning. -1 if none
 * wins. */
static int
search_exhaustively (const MwLevel *level, const MwGameOptions *options)
{
  g_autoptr (MwArena) arena = mw_arena_new (level);
  g_autoptr (MwChase) chase = mw_chase_new (arena, options, 0);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (queue, g_strdup (""));
  for (guint i = 0; i < 4 * queue->len && strlen (queue->pdata[i / 4]) < DEEPEST; i++) {
    g_autofree char *moves = g_strdup_printf ("%s%c", (char *) queue->pdata[i / 4], "LRUD"[i % 4]);

    replay (chase, moves);
    if (chase->state == MW_CHASE_WON)
      return chase->ticks;
    if (!chase->is_caught && g_hash_table_add (seen, describe_state (chase)))
      g_ptr_array_add (queue, g_steal_pointer (&moves));
  }
  return -1;
}

static MwLevel *
draw_tiny_board (MwRandom *random)
{
  static const char *const layouts[] = { "S..../.#.#./.....", "S.../.##./..../.#..",
                                         "S.#../...../.#.#.", "S.r../.#.#R/..>..",
                                         "S1.../.#.#./...1." };
  MwLevel *level =
      fixture_level_from_rows (layouts[mw_random_below (random, G_N_ELEMENTS (layouts))]);
  int n_ghosts = 1 + mw_random_below (random, 2);

  level->details.wrap = mw_random_below (random, 4) == 0 ? MW_WRAP_LEFT_RIGHT : MW_WRAP_NONE;
  for (int i = 0; i < 9; i++) {
    MwCell cell =
        MW_CELL (mw_random_below (random, level->rows), mw_random_below (random, level->cols));

    if (mw_level_get (level, cell) != MW_FLOOR || mw_level_get_fixture (level, cell) != NULL)
      continue;
    if (mw_level_count_ghosts (level) < n_ghosts)
      mw_level_add_pin (level, cell, MW_GHOST_NAME);
    else
      mw_level_set (level, cell, i == 7 ? MW_END : MW_TREAT);
    if (i == 6 && mw_level_get_pin (level, cell) == NULL)
      mw_level_add_pin (level, cell, MW_PELLET_NAME);
  }
  return level;
}

static void
on_tiny_boards_the_record_is_that_of_an_exhaustive_search (void)
{
  MwRandom random = { 1 };
  int counts[MW_RECORD_PROVEN + 1] = { 0 };

  for (int i = 0; i < 150; i++) {
    g_autoptr (MwLevel) level = draw_tiny_board (&random);
    MwGameOptions options = { { i % 3, 50 + i % 7 * 15, 1, 3, 0, 4, MW_ONE_GHOST_PER_PIN, 130, 160,
                                200 } };
    g_autoptr (MwRecord) record = mw_record_find (level, &options, NULL);

    counts[record->status]++;
    if (record->status == MW_RECORD_NOT_SOUGHT)
      continue;
    g_assert_cmpint (mw_record_is_found (record) && record->ticks <= DEEPEST ? record->ticks : -1,
                     ==, search_exhaustively (level, &options));
  }
  for (MwRecordStatus status = MW_RECORD_NOT_FOUND; status <= MW_RECORD_PROVEN; status++)
    g_assert_cmpint (counts[status], >=, 5);
}

static void
an_arcade_board_is_cleared_near_par_without_a_death (void)
{
  MwGameOptions options = mw_game_options_of (NULL, NULL);

  for (int seed = 0; seed < 3; seed++) {
    g_autoptr (MwLevel) level = arcade_board (31, 28, seed);
    g_autoptr (MwRecord) record = mw_record_find (level, &options, NULL);
    g_autoptr (MwArena) arena = mw_arena_new (level);
    g_autoptr (MwChase) chase = mw_chase_new (arena, &options, 0);
    g_autofree char *moves = mw_keys_to_text (record->keys);

    replay (chase, moves);
    g_assert_cmpint (chase->state, ==, MW_CHASE_WON);
    g_assert_cmpint (chase->ticks, ==, record->ticks);
    g_assert_cmpint (record->ticks, >=, record->par.steps);
    g_assert_cmpint (record->ticks, <=, record->par.steps * 105 / 100);
  }
}

static void
a_medal_is_earned_up_to_its_time (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("S.........E");
  MwGameOptions options = mw_game_options_of (NULL, NULL);
  g_autoptr (MwRecord) record = mw_record_find (level, &options, NULL);
  static const int medals[][2] = { { 10, 0 }, { 13, 0 }, { 14, 1 },
                                   { 16, 1 }, { 20, 2 }, { 21, MW_N_MEDALS } };

  g_assert_cmpfloat (record->seconds, ==, 1.25);
  g_assert_cmpfloat (record->medals[2], ==, 2.5);
  for (gsize i = 0; i < G_N_ELEMENTS (medals); i++)
    g_assert_cmpint (mw_record_award_medal (record, medals[i][0]), ==, medals[i][1]);
}

static void
a_run_is_kept_with_its_time_and_can_be_raced_and_sought_in (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("S.***");
  MwGameOptions options = mw_game_options_of (NULL, NULL);
  g_autoptr (GBytes) slow = mw_keys_from_text ("LLR...");
  g_autoptr (GBytes) fast = mw_keys_from_text ("RRRR");
  g_autoptr (MwGame) game =
      mw_game_new_real_time (level, &options, &(MwRecording){ MW_USUAL_SEED, slow });
  g_autoptr (GBytes) kept = NULL;

  mw_game_set_rival (game, fast);
  for (gint64 now = 1; !mw_game_is_over (game); now += 50000)
    mw_game_advance (game, now);
  g_assert_cmpint (game->gap, ==, 2);
  mw_best_times_record (level, &options, 750, game->keys_pressed);
  g_assert_true (g_bytes_equal (kept = mw_best_times_dup_keys (level, &options), slow));
  mw_game_seek (game, level, 4);
  g_assert_false (game->is_won);
  g_assert_cmpint (game->player.col, ==, 2);
  g_assert_cmpint (mw_grid_count (game->level->treats), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (on_tiny_boards_the_record_is_that_of_an_exhaustive_search);
  ADD_TEST (an_arcade_board_is_cleared_near_par_without_a_death);
  ADD_TEST (a_medal_is_earned_up_to_its_time);
  ADD_TEST (a_run_is_kept_with_its_time_and_can_be_raced_and_sought_in);
  return g_test_run ();
}
