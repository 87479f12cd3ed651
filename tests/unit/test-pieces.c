/* Placing pieces, and playing among them. */
#include "brute-force.h"
#include "core/symmetry.h"
#include "formats/reader.h"
#include "model/editing/commands.h"
#include "model/play/best-times.h"
#include "model/play/game.h"
#include "solve/judging/prediction.h"

static MwDocument *document;
static MwEditor *editor;
static const MwLevel *level;

static void
open_rows (const char *rows, MwSymmetry symmetry)
{
  g_autoptr (MwLevel) drawn = fixture_level_from_rows (rows);

  mw_symmetry_assign (drawn, symmetry);
  document = mw_document_new (drawn, NULL);
  editor = mw_editor_new (document);
  level = mw_document_get_level (document);
  g_test_queue_unref (document);
  g_test_queue_unref (editor);
}

static void
drag (const char *tool, MwCell from, MwCell to)
{
  mw_editor_set_tool (editor, mw_tool_named (tool));
  mw_editor_press (editor, from, 0);
  mw_editor_drag (editor, &to, 1);
  mw_editor_release (editor);
}

#define FIXTURE(of_kind)                                                                           \
  ((MwPiece){ .fixture = { .kind = (of_kind), .arrow = MW_RIGHT, .name = g_intern_string ("r") } })

static void
place (MwPiece piece, MwCell from, MwCell to)
{
  mw_editor_set_brush (editor, &(MwBrush){ 1, MW_WALL, FALSE, "pin", piece });
  drag ("piece", from, to);
}

static void
assert_level (const char *rows)
{
  g_autoptr (MwLevel) expected = fixture_level_from_rows (rows);

  g_test_message ("%s", rows);
  g_assert_true (mw_fixtures_equal (level->details.fixtures, expected->details.fixtures));
  g_assert_true (mw_grid_equal (level->walls, expected->walls) &&
                 mw_grid_equal (level->treats, expected->treats));
}

static void
fixtures_are_placed_moved_and_erased_with_their_reflections (void)
{
  open_rows ("....../....../S....E", MW_LEFT_RIGHT);
  place (FIXTURE (MW_ONE_WAY), MW_CELL (0, 0), MW_CELL (0, 2));
  place (FIXTURE (MW_GATE), MW_CELL (0, 2), MW_CELL (0, 2));
  place (FIXTURE (MW_TELEPORTER), MW_CELL (1, 0), MW_CELL (2, 1));
  place (FIXTURE (MW_TELEPORTER), MW_CELL (2, 2), MW_CELL (2, 3));
  assert_level (">.==.</1....2/S1332E");
  place (FIXTURE (MW_ONE_WAY), MW_CELL (0, 0), MW_CELL (0, 0));
  place (FIXTURE (MW_KEY), MW_CELL (1, 0), MW_CELL (1, 2));
  place (FIXTURE (MW_DOOR), MW_CELL (2, 0), MW_CELL (2, 0));
  assert_level ("v.==.v/..12../S1332E");
  drag ("wall", MW_CELL (1, 1), MW_CELL (1, 2));
  drag ("start", MW_CELL (0, 0), MW_CELL (0, 0));
  assert_level ("v.==.v/.#12#./S1332E");
  drag ("eraser", MW_CELL (0, 2), MW_CELL (1, 2));
  assert_level ("v....v/.#..#./S.33.E");
}

static void
a_teleporter_waits_for_a_second_click_and_is_one_undo_step (void)
{
  open_rows ("S..#..E", MW_ASYMMETRIC);
  place (FIXTURE (MW_TELEPORTER), MW_CELL (0, 1), MW_CELL (0, 1));
  mw_editor_set_cursor (editor, MW_CELL (0, 4));
  assert_level ("S1.#1.E");
  drag ("piece", MW_CELL (0, 5), MW_CELL (0, 5));
  g_assert_false (mw_editor_is_pressed (editor));
  assert_level ("S1.#.1E");
  mw_document_undo (document);
  g_assert_false (mw_document_can_undo (document));
  place (FIXTURE (MW_TELEPORTER), MW_CELL (0, 1), MW_CELL (0, 1));
  mw_editor_set_cursor (editor, MW_CELL (0, 2));
  mw_editor_set_tool (editor, mw_tool_named ("wall"));
  assert_level ("S..#..E");
}

static void
a_pellet_keeps_its_treat_under_the_brush_and_on_the_move (void)
{
  open_rows ("S....", MW_ASYMMETRIC);
  place ((MwPiece){ MW_PELLET_NAME }, MW_CELL (0, 1), MW_CELL (0, 1));
  drag ("wall", MW_CELL (0, 1), MW_CELL (0, 2));
  assert_level ("S*#..");
  place ((MwPiece){ MW_GHOST_NAME }, MW_CELL (0, 1), MW_CELL (0, 4));
  assert_level ("S.#.*");
  g_assert_cmpstr (mw_level_get_pin (level, MW_CELL (0, 4)), ==, "capsule");
}

static void
filling_with_treats_follows_tunnels_and_keeps_out_of_the_pen (void)
{
  open_rows ("S.=..#..", MW_ASYMMETRIC);
  place ((MwPiece){ MW_GHOST_NAME }, MW_CELL (0, 3), MW_CELL (0, 3));
  mw_edit_set_wrap (document, MW_WRAP_LEFT_RIGHT, TRUE);
  mw_edit_fill_with_treats (document);
  assert_level ("S*=..#**");
}

static void
a_selection_takes_one_end_of_a_pair_along (void)
{
  open_rows ("1>../...1", MW_ASYMMETRIC);
  drag ("select", MW_CELL (0, 0), MW_CELL (0, 1));
  drag ("select", MW_CELL (0, 0), MW_CELL (1, 1));
  mw_selection_transform (mw_editor_get_selection (editor), MW_FLIP_LEFT_RIGHT);
  assert_level ("..../.<11");
}

static void
wrapping_is_offered_for_new_facing_gaps_only (void)
{
  int n_offers = 0;

  open_rows ("#####/S...#/#...#/#...#/#####", MW_ASYMMETRIC);
  g_signal_connect_swapped (editor, "tunnel-opened", G_CALLBACK (count_cb), &n_offers);
  drag ("eraser", MW_CELL (1, 4), MW_CELL (1, 4));
  drag ("eraser", MW_CELL (2, 0), MW_CELL (2, 0));
  g_assert_cmpint (n_offers, ==, 0);
  drag ("eraser", MW_CELL (2, 4), MW_CELL (2, 4));
  drag ("wall", MW_CELL (3, 2), MW_CELL (3, 2));
  g_assert_cmpint (n_offers, ==, 1);
}

static void
any_sequence_of_edits_can_be_saved_and_undone (void)
{
  MwRandom random = { 3 };
  g_autoptr (MwLevel) first = NULL;

  open_rows ("S......./......../......../......../.......E", MW_ASYMMETRIC);
  first = mw_level_copy (level);
  for (int i = 0; i < 4000; i++) {
    g_autoptr (MwReading) reading = mw_reading_new (NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (MwLevel) copy = mw_selection_copy (mw_editor_get_selection (editor));
    MwCell from = random_cell (level, &random);
    MwCell to = i % 3 ? random_cell (level, &random) : from;
    int choice = mw_random_below (&random, 40);

    if (choice < 12)
      drag (mw_tools[choice].name, from, to);
    else if (choice < 14)
      mw_selection_transform (mw_editor_get_selection (editor), i % 5);
    else if (choice == 14)
      mw_selection_paste (mw_editor_get_selection (editor), copy, from);
    else if (choice == 15)
      mw_edit_set_symmetry (document, i % MW_N_SYMMETRIES);
    else if (choice == 16)
      mw_edit_make_symmetric (document);
    else if (choice % (2 + MW_N_FIXTURE_KINDS) < 2)
      place ((MwPiece){ choice % (2 + MW_N_FIXTURE_KINDS) == 0 ? MW_GHOST_NAME : MW_PELLET_NAME },
             from, to);
    else
      place (FIXTURE (choice % (2 + MW_N_FIXTURE_KINDS) - 2), from, to);
    reading->source.data = level_to_bytes (level, "maze");
    mw_reading_run (reading, &error);
    g_assert_no_error (error);
    g_assert_true (mw_fixtures_equal (reading->level->details.fixtures, level->details.fixtures));
  }
  mw_editor_cancel (editor);
  while (mw_document_can_undo (document))
    mw_document_undo (document);
  g_assert_true (mw_level_equal (level, first));
}

static void
a_prediction_tells_of_a_trap (void)
{
  g_autoptr (MwLevel) safe = fixture_level_from_rows ("..SE");
  g_autoptr (MwLevel) trap = fixture_level_from_rows (".<SE");
  g_autofree char *prediction = mw_prediction_describe (safe, trap, NULL);

  g_assert_cmpstr (prediction, ==, "lets a player get stuck");
}

static void
sight_and_best_times_know_of_tunnels (void)
{
  g_autoptr (MwLevel) board = fixture_level_from_rows ("S#.........E");
  g_autoptr (MwGame) game = NULL;

  mw_best_times_record (board, NULL, 5, NULL);
  board->details.wrap = MW_WRAP_LEFT_RIGHT;
  game = mw_game_new (board);
  g_assert_true (mw_grid_get (game->seen, MW_CELL (0, 9)) &&
                 !mw_grid_get (game->seen, MW_CELL (0, 3)));
  g_assert_cmpint (mw_best_times_get (board, NULL), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (fixtures_are_placed_moved_and_erased_with_their_reflections);
  ADD_TEST (a_teleporter_waits_for_a_second_click_and_is_one_undo_step);
  ADD_TEST (a_pellet_keeps_its_treat_under_the_brush_and_on_the_move);
  ADD_TEST (filling_with_treats_follows_tunnels_and_keeps_out_of_the_pen);
  ADD_TEST (a_selection_takes_one_end_of_a_pair_along);
  ADD_TEST (wrapping_is_offered_for_new_facing_gaps_only);
  ADD_TEST (any_sequence_of_edits_can_be_saved_and_undone);
  ADD_TEST (a_prediction_tells_of_a_trap);
  ADD_TEST (sight_and_best_times_know_of_tunnels);
  return g_test_run ();
}
