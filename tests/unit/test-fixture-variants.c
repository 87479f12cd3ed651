/* Generating from levels with tunnels and fixtures. */
#include "brute-force.h"
#include "formats/reader.h"
#include "generate/level-batch.h"
#include "generate/mechanisms.h"
#include "generate/nudge.h"
#include "generate/source.h"
#include "solve/rating/analysis.h"
#include "solve/search/reach.h"

static MwLevel *
open_example (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("MW_SOURCE"), "data/examples", name, NULL);
  g_autoptr (MwReading) reading = mw_reading_new (path);

  g_assert_true (mw_reading_run (reading, NULL));
  return g_steal_pointer (&reading->level);
}

static void
assert_is_sound_variant (const MwLevel *level, const MwLevel *from)
{
  g_autoptr (MwGrid) pen = mw_reach_find_pen (level);
  g_autoptr (MwGrid) old_pen = mw_reach_find_pen (from);

  g_assert_false (mw_grid_equal (level->walls, from->walls));
  g_assert_true (mw_fixtures_equal (level->details.fixtures, from->details.fixtures));
  g_assert_true (mw_grid_equal (level->locks, from->locks) && mw_grid_equal (pen, old_pen));
  g_assert_cmpint (mw_mechanisms_count_faults (level), ==, 0);
  g_assert_cmpint (mw_grid_count_shared (pen, level->treats), ==, 0);
  for (int row = 0; row < level->rows; row++)
    g_assert_cmpint (mw_level_is_tunnel_mouth (level, MW_CELL (row, 0), MW_LEFT), ==,
                     mw_level_is_tunnel_mouth (from, MW_CELL (row, 0), MW_LEFT));
  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    g_assert_cmpint (mw_grid_get (level->treats, pin->cell), ==, mw_pin_is_pellet (pin));
  }
}

static void
variants_and_nudges_keep_the_mechanisms_working (void)
{
  for (int i = 0; i < 4; i++) {
    g_autoptr (MwLevel) from = open_example (i % 2 ? "two-keys.maze" : "tunnels.maze");
    MwRecipe recipe = {
      NULL,      from->rows, from->cols, i, .treats = -1, .from = from, .similarity = i / 2 * 70,
      .count = 3
    };
    g_autoptr (GError) error = NULL;
    g_autoptr (GArray) levels = NULL;
    g_autoptr (MwLevel) nudged = mw_nudge_level (from, NULL, i / 2, NULL, i, NULL);

    mw_recipe_choose_style (&recipe);
    levels = mw_level_batch_generate (&recipe, NULL, NULL, NULL, &error);
    g_assert_no_error (error);
    for (guint j = 0; j < levels->len; j++)
      assert_is_sound_variant (g_array_index (levels, MwCandidate, j).level, from);
    assert_is_sound_variant (nudged, from);
  }
}

static void
a_way_round_a_door_and_a_trap_are_faults (void)
{
  static const struct {
    const char *rows;
    int faults;
  } cases[] = { { "rS.RE", 0 }, { "rS.RE/.....", 1 }, { ".<SE", 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwLevel) level = fixture_level_from_rows (cases[i].rows);

    g_assert_cmpint (mw_mechanisms_count_faults (level), ==, cases[i].faults);
  }
}

static void
a_blank_board_works_at_every_size (void)
{
  for (int i = 0; i < 36; i++) {
    g_autoptr (MwLevel) level = mw_generate_blank_board (15 + i / 6, 15 + i % 6, 0);
    g_autoptr (MwGrid) pen = mw_reach_find_pen (level);
    int counts[MW_N_RULES];

    mw_level_set_property (level, "rules", "closed-border symmetric");
    g_assert_cmpint (mw_mechanisms_count_faults (level) + mw_rules_check (level, counts, NULL), ==,
                     0);
    g_assert_cmpint (mw_grid_count (pen), ==, 3 * (6 - level->cols % 2));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (variants_and_nudges_keep_the_mechanisms_working);
  ADD_TEST (a_way_round_a_door_and_a_trap_are_faults);
  ADD_TEST (a_blank_board_works_at_every_size);
  return g_test_run ();
}
