/* Fixtures under painting, cutting and turning. */
#include "brute-force.h"
#include "core/transform.h"

static void
assert_level (const MwLevel *level, const char *rows)
{
  g_autoptr (MwLevel) expected = fixture_level_from_rows (rows);

  g_assert_true (mw_grid_equal (level->walls, expected->walls));
  g_assert_true (mw_grid_equal (level->treats, expected->treats));
  g_assert_true (mw_fixtures_equal (level->details.fixtures, expected->details.fixtures));
}

static void
arrows_and_wrapping_turn_with_the_level (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("1>=/r^1");
  g_autoptr (MwLevel) turned = NULL;
  g_autoptr (MwLevel) flipped = NULL;

  level->details.wrap = MW_WRAP_LEFT_RIGHT;
  turned = mw_level_transform (level, MW_TURN_RIGHT);
  flipped = mw_level_transform (level, MW_FLIP_LEFT_RIGHT);
  assert_level (turned, "r1/>v/1=");
  g_assert_cmpint (turned->details.wrap, ==, MW_WRAP_TOP_BOTTOM);
  assert_level (flipped, "=<1/1^r");
  g_assert_cmpint (flipped->details.wrap, ==, MW_WRAP_LEFT_RIGHT);
}

static void
no_turn_or_flip_changes_an_answer (void)
{
  MwRandom random = { 1 };

  for (int i = 0; i < 300; i++) {
    g_autoptr (MwLevel) level = random_level_with_fixtures (4, 6, 8, 2, &random);
    g_autoptr (MwLevel) image = mw_level_transform (level, i % MW_INVERT);
    int steps[2];
    MwVerdict before = mw_verdict_compute (level, &steps[0], NULL);
    MwVerdict after = mw_verdict_compute (image, &steps[1], NULL);

    g_assert_cmpint (steps[0], ==, steps[1]);
    g_assert_cmpint (mw_verdict_get_status (&before), ==, mw_verdict_get_status (&after));
  }
}

static void
a_brush_passes_over_fixtures (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows (".=1>R1");

  mw_level_paint (level, mw_level_bounds (level), MW_WALL);
  assert_level (level, "#=1>R1");
  mw_level_paint (level, mw_level_bounds (level), MW_FLOOR);
  assert_level (level, ".=1>R1");
}

static void
a_teleporter_is_never_left_alone (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("1.2.2.1");
  g_autoptr (MwLevel) cropped = mw_level_reframe (level, (MwRect){ 0, 1, 1, 6 }, MW_WALL);

  assert_level (cropped, ".2.2..");
  mw_level_set (level, MW_CELL (0, 2), MW_WALL);
  assert_level (level, "1.#...1");
}

static void
one_end_of_a_pair_can_be_moved (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("1r....1");
  MwRect rect = { 0, 0, 1, 2 };
  g_autoptr (MwLevel) piece = mw_level_cut (level, rect);

  mw_level_clear (level, rect);
  mw_level_stamp (level, piece, MW_CELL (0, 3));
  assert_level (level, "...1r.1");
}

static void
symmetry_reflects_arrows_and_pairs (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("1>=.../1R....");

  mw_level_set_property (level, "symmetry", "left-right");
  mw_level_make_symmetric (level);
  assert_level (level, "1>==<2/1R..R2");
}

static void
a_ninth_name_is_left_out (void)
{
  g_autoptr (MwLevel) level = mw_level_new (1, 9);
  g_autoptr (GArray) list = mw_fixtures_list (NULL);

  for (int col = 8; col >= 0; col--)
    mw_fixture_list_add (list, (MwFixture){ MW_CELL (0, col), MW_KEY,
                                            .name = mw_fixture_intern_name (&"abcdefghi"[col]) });
  mw_level_set_fixtures (level, list);
  g_assert_cmpint (level->details.fixtures->count, ==, MW_MAX_KEY_NAMES);
  g_assert_null (mw_level_get_fixture (level, MW_CELL (0, 0)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (arrows_and_wrapping_turn_with_the_level);
  ADD_TEST (no_turn_or_flip_changes_an_answer);
  ADD_TEST (a_brush_passes_over_fixtures);
  ADD_TEST (a_teleporter_is_never_left_alone);
  ADD_TEST (one_end_of_a_pair_can_be_moved);
  ADD_TEST (symmetry_reflects_arrows_and_pairs);
  ADD_TEST (a_ninth_name_is_left_out);
  return g_test_run ();
}
