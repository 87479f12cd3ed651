#include "model/play/best-times.h"
#include "model/play/game.h"
#include "model/play/playback.h"
#include "support.h"

static void
a_game_is_won_on_the_end_once_every_treat_is_eaten (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("SE*");
  g_autoptr (MwGame) game = mw_game_new (level);

  g_assert_false (mw_game_move (game, MW_LEFT, 0));
  mw_game_move (game, MW_RIGHT, 5000);
  mw_game_move (game, MW_RIGHT, 6000);
  g_assert_false (game->is_won);
  mw_game_move (game, MW_LEFT, 9000);
  g_assert_true (game->is_won);
  g_assert_cmpint (game->steps, ==, 3);
  g_assert_cmpint (mw_game_get_milliseconds (game, 99000), ==, 4);
  assert_rows (level, "SE*");
}

static void
sight_does_not_reach_through_walls (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("S#E");
  g_autoptr (MwGame) game = mw_game_new (level);

  g_assert_cmpint (mw_grid_count (game->seen), ==, 2);
}

static void
the_best_time_is_kept_until_a_cell_changes (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("S.E");

  g_assert_cmpint (mw_best_times_record (level, NULL, 900, NULL), ==, -1);
  g_assert_cmpint (mw_best_times_record (level, NULL, 950, NULL), ==, 900);
  g_assert_cmpint (mw_best_times_record (level, NULL, 800, NULL), ==, 900);
  g_assert_cmpint (mw_best_times_get (level, NULL), ==, 800);
  mw_level_set (level, MW_CELL (0, 1), MW_TREAT);
  g_assert_cmpint (mw_best_times_get (level, NULL), ==, -1);
}

static void
scrubbing_gives_the_same_search_as_stepping (void)
{
  MwRandom random = { 16 };

  for (int round = 0; round < 60; round++) {
    g_autoptr (MwLevel) level = random_level (12, 17, 25, &random);
    g_autoptr (MwReplay) scrubbed = mw_replay_new (level, round % 2, NULL);
    g_autoptr (MwReplay) stepped = mw_replay_new (level, round % 2, NULL);
    g_autoptr (MwTrace) whole = mw_trace_new (level, round % 2, &(MwProgress){ 0 });

    for (int position = 0; position <= stepped->length; position++) {
      mw_replay_seek (stepped, position);
      mw_replay_seek (scrubbed, mw_random_below (&random, stepped->length + 1));
      mw_replay_seek (scrubbed, position);
      g_assert_true (mw_grid_equal (stepped->frontier, scrubbed->frontier));
      g_assert_cmpmem (stepped->trace.shades, 12 * 17, scrubbed->trace.shades, 12 * 17);
      g_assert_cmpint (stepped->frontier_size, ==, mw_grid_count (stepped->frontier));
    }
    g_assert_cmpmem (stepped->trace.shades, 12 * 17, whole->shades, 12 * 17);
    g_assert_cmpint (stepped->trace.steps, ==, whole->steps);
  }
}

static void
a_large_playback_is_recorded_again_after_an_edit (void)
{
  g_autoptr (MwLevel) level = mw_level_new (600, 600);
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwPlayback) playback = mw_playback_new (document, MW_BFS);

  mw_level_set (level, MW_CELL (0, 0), MW_START);
  mw_document_apply (document, level);
  wait_until (mw_playback_get_replay (playback) != NULL);
  g_assert_cmpint (mw_playback_get_replay (playback)->length, ==, 360000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_game_is_won_on_the_end_once_every_treat_is_eaten);
  ADD_TEST (sight_does_not_reach_through_walls);
  ADD_TEST (the_best_time_is_kept_until_a_cell_changes);
  ADD_TEST (scrubbing_gives_the_same_search_as_stepping);
  ADD_TEST (a_large_playback_is_recorded_again_after_an_edit);
  return g_test_run ();
}
