/* The drawing tools, the selection and the operations on a whole level. */
#include "core/symmetry.h"
#include "formats/reader.h"
#include "model/editing/editor.h"
#include "support.h"

static MwDocument *document;
static MwEditor *editor;
static MwSelection *selection;
static const MwLevel *level;

static void
open_level (MwLevel *taken)
{
  document = mw_document_new (taken, NULL);
  editor = mw_editor_new (document);
  selection = mw_editor_get_selection (editor);
  level = mw_document_get_level (document);
  mw_level_free (taken);
  g_test_queue_unref (document);
  g_test_queue_unref (editor);
}

static void
drag (const char *tool, MwCell from, MwCell to, MwPressFlags flags)
{
  mw_editor_set_tool (editor, mw_tool_named (tool));
  mw_editor_press (editor, from, flags);
  mw_editor_drag (editor, (MwCell[]){ { 0, 0 } },
                  mw_tool_named (tool)->flags & MW_TOOL_REDRAWS ? 1 : 0);
  mw_editor_drag (editor, &to, 1);
  mw_editor_release (editor);
}

static void
set_symmetry (MwSymmetry symmetry)
{
  mw_symmetry_assign (mw_document_begin_edit (document), symmetry);
  mw_document_commit_edit (document);
}

static void
a_shape_leaves_nothing_of_its_preview (void)
{
  open_level (level_from_rows ("...../...../...../....."));
  drag ("rectangle", MW_CELL (1, 1), MW_CELL (3, 4), 0);
  assert_rows (level, "...../.####/.#..#/.####");
  drag ("line", MW_CELL (3, 0), MW_CELL (3, 3), MW_PRESS_ERASING);
  assert_rows (level, "...../.####/.#..#/....#");
}

static void
fill_stays_in_its_area_and_spares_markers_and_pins (void)
{
  open_level (level_from_rows ("S..#./.###."));
  drag ("pin", MW_CELL (0, 2), MW_CELL (0, 2), 0);
  mw_editor_set_brush (editor, &(MwBrush){ 1, MW_TREAT, FALSE, "ghost" });
  drag ("fill", MW_CELL (0, 1), MW_CELL (0, 4), 0);
  assert_rows (level, "S*.#./*###.");
  drag ("fill", MW_CELL (0, 3), MW_CELL (0, 3), MW_PRESS_ERASING);
  assert_rows (level, "S*.../*....");
}

static void
treats_pass_over_walls_and_walls_over_pins (void)
{
  open_level (level_from_rows (".#.."));
  drag ("pin", MW_CELL (0, 3), MW_CELL (0, 3), 0);
  drag ("treat", MW_CELL (0, 0), MW_CELL (0, 2), 0);
  assert_rows (level, "*#*.");
  drag ("wall", MW_CELL (0, 2), MW_CELL (0, 3), 0);
  assert_rows (level, "*##.");
  drag ("eraser", MW_CELL (0, 3), MW_CELL (0, 3), 0);
  g_assert_cmpint (level->details.pins->len, ==, 0);
}

static void
pasting_neither_doubles_nor_buries_pins (void)
{
  g_autoptr (MwLevel) walls = level_from_rows ("###");
  g_autoptr (MwLevel) copy = NULL;

  open_level (level_from_rows ("..."));
  drag ("pin", MW_CELL (0, 1), MW_CELL (0, 1), 0);
  copy = mw_selection_copy (mw_editor_get_selection (editor));
  mw_selection_paste (mw_editor_get_selection (editor), copy, MW_CELL (0, 0));
  g_assert_true (mw_level_equal (level, copy));
  mw_selection_paste (mw_editor_get_selection (editor), walls, MW_CELL (0, 0));
  assert_rows (level, "#.#");
  g_assert_cmpstr (mw_level_get_pin (level, MW_CELL (0, 1)), ==, "ghost");
}

static void
the_pin_tool_never_changes_another_pin (void)
{
  int n_clicks = 0;

  open_level (level_from_rows ("....."));
  g_signal_connect_swapped (editor, "pin-clicked", G_CALLBACK (count_cb), &n_clicks);
  drag ("pin", MW_CELL (0, 0), MW_CELL (0, 0), 0);
  mw_editor_set_brush (editor, &(MwBrush){ 1, MW_WALL, FALSE, "fruit" });
  drag ("pin", MW_CELL (0, 0), MW_CELL (0, 0), 0);
  g_assert_cmpstr (mw_level_get_pin (level, MW_CELL (0, 0)), ==, "ghost");
  set_symmetry (MW_LEFT_RIGHT);
  drag ("pin", MW_CELL (0, 4), MW_CELL (0, 4), 0);
  drag ("pin", MW_CELL (0, 4), MW_CELL (0, 0), 0);
  drag ("pin", MW_CELL (0, 4), MW_CELL (0, 2), 0);
  g_assert_cmpstr (mw_level_get_pin (level, MW_CELL (0, 0)), ==, "ghost");
  g_assert_cmpstr (mw_level_get_pin (level, MW_CELL (0, 2)), ==, "fruit");
  g_assert_cmpint (level->details.pins->len, ==, 2);
  g_assert_cmpint (n_clicks, ==, 1);
}

static void
each_symmetry_reflects_an_even_brush_exactly (void)
{
  static const char *const expected[MW_N_SYMMETRIES] = {
    "##.../##.../...../...../.....", "##.##/##.##/...../...../.....",
    "##.../##.../...../##.../##...", "##.##/##.##/...../##.##/##.##",
    "##.../##.../...../...##/...##",
  };

  for (MwSymmetry symmetry = 0; symmetry < MW_N_SYMMETRIES; symmetry++) {
    open_level (mw_level_new (5, 5));
    set_symmetry (symmetry);
    mw_editor_set_brush (editor, &(MwBrush){ 2, MW_WALL, FALSE, "" });
    drag ("wall", MW_CELL (0, 0), MW_CELL (0, 0), 0);
    assert_rows (level, expected[symmetry]);
  }
}

static void
making_a_level_symmetric_gives_every_cell_its_reflections (void)
{
  MwRandom random = { 13 };

  for (int round = 0; round < 100; round++) {
    g_autoptr (MwLevel) made =
        random_level (1 + round % 7, 1 + mw_random_below (&random, 140), 50, &random);
    MwCell images[MW_MAX_IMAGES];

    made->details.start = made->details.end = MW_NO_CELL;
    mw_symmetry_assign (made, round % MW_N_SYMMETRIES);
    mw_level_make_symmetric (made);
    for (MwCell cell = MW_NO_CELL; mw_grid_next (made->walls, &cell);)
      for (int i = mw_symmetry_reflect_cell (mw_symmetry_of (made), mw_level_bounds (made), cell,
                                             images) -
                   1;
           i >= 0; i--)
        g_assert_true (mw_grid_get (made->walls, images[i]));
  }
}

static void
reframing_keeps_every_cell_in_its_place (void)
{
  MwRandom random = { 14 };

  for (int round = 0; round < 100; round++) {
    g_autoptr (MwLevel) old = random_level (20, 1 + mw_random_below (&random, 200), 50, &random);
    MwRect frame = { round % 9 - 4, mw_random_below (&random, 260) - 130, 20,
                     1 + mw_random_below (&random, 200) };
    g_autoptr (MwLevel) framed = mw_level_reframe (old, frame, MW_WALL);

    for (int i = 0; i < frame.rows * frame.cols; i++)
      g_assert_cmpint (
          mw_level_get (framed, MW_CELL (i / frame.cols, i % frame.cols)), ==,
          mw_level_get (old, MW_CELL (frame.row + i / frame.cols, frame.col + i % frame.cols)));
  }
}

static void
a_moved_selection_leaves_no_duplicate_and_gives_back_what_it_covered (void)
{
  open_level (level_from_rows ("S#**..."));
  drag ("select", MW_CELL (0, 0), MW_CELL (0, 1), 0);
  drag ("select", MW_CELL (0, 0), MW_CELL (0, 2), 0);
  assert_rows (level, "..S#...");
  drag ("select", MW_CELL (0, 2), MW_CELL (0, 30), 0);
  assert_rows (level, "..**.S#");
  mw_document_undo (document);
  assert_rows (level, "..S#...");
  g_assert_true (mw_rect_is_empty (mw_selection_get_rect (selection)));
}

static void
four_turns_of_a_selection_change_nothing (void)
{
  open_level (level_from_rows ("*..../.S##./.#.E./....*"));
  drag ("select", MW_CELL (1, 1), MW_CELL (2, 3), 0);
  mw_selection_transform (selection, MW_TURN_RIGHT);
  assert_rows (level, "*..../.#S../..#../.E#.*");
  for (int i = 0; i < 3; i++)
    mw_selection_transform (selection, MW_TURN_RIGHT);
  assert_rows (level, "*..../.S##./.#.E./....*");
}

static void
a_paste_that_does_not_fit_enlarges_the_level (void)
{
  g_autoptr (MwLevel) piece = level_from_rows ("#*#E");

  open_level (level_from_rows ("../SE"));
  mw_selection_paste (selection, piece, MW_CELL (0, 1));
  assert_rows (level, "#*#E/S...");
  mw_document_undo (document);
  assert_rows (level, "../SE");
}

static void
operate_at_random (MwRandom *random)
{
  MwCell from = random_cell (level, random);
  MwCell to = random_cell (level, random);
  int choice = mw_random_below (random, 24);
  int pick = mw_random_below (random, 60);
  g_autoptr (MwLevel) other = NULL;

  mw_editor_set_brush (editor, &(MwBrush){ 1 + pick % 4, pick % 3 ? MW_WALL : MW_TREAT,
                                           pick % 5 == 0, pick % 2 ? "ghost" : "capsule" });
  if (choice < 14)
    drag (choice < 12 ? mw_tools[choice].name : "select", from, to, pick % 4);
  if (choice == 14)
    mw_selection_transform (selection, pick % 5);
  if (choice == 15)
    mw_selection_delete (selection);
  if (choice == 16)
    mw_selection_crop (selection);
  if (choice == 17)
    mw_selection_paste (selection, other = random_level (1 + pick, 70 - pick, 40, random), to);
  if (choice == 18)
    mw_document_apply (
        document,
        other = mw_level_reframe (
            level, (MwRect){ pick % 5 - 2, pick % 7 - 3, 10 + pick, 75 - pick }, pick % 2));
  if (choice == 19)
    set_symmetry (pick % MW_N_SYMMETRIES);
  if (choice == 20)
    mw_level_make_symmetric (mw_document_begin_edit (document));
  if (choice == 21)
    mw_level_set_property (mw_document_begin_edit (document), "name", pick % 2 ? "A <b>" : NULL);
  if (choice == 22)
    mw_document_undo (document);
  if (choice == 23)
    mw_editor_cancel (editor);
  mw_document_commit_edit (document);
}

static void
undoing_thousands_of_operations_restores_the_first_bytes_and_redoing_the_last (void)
{
  MwRandom random = { 15 };
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  open_level (random_level (40, 70, 30, &random));
  g_ptr_array_add (states, level_to_bytes (level, "maze"));
  for (int i = 0; i < 5000; i++) {
    g_autoptr (MwReading) reading = mw_reading_new (NULL);

    operate_at_random (&random);
    reading->source.data = level_to_bytes (level, "maze");
    g_assert_true (mw_reading_run (reading, NULL));
    g_assert_true (mw_grid_equal (reading->level->walls, level->walls) &&
                   mw_grid_equal (reading->level->treats, level->treats));
  }
  while (mw_document_can_redo (document))
    mw_document_redo (document);
  g_ptr_array_add (states, level_to_bytes (level, "maze"));
  while (mw_document_can_undo (document))
    mw_document_undo (document);
  g_ptr_array_add (states, level_to_bytes (level, "maze"));
  while (mw_document_can_redo (document))
    mw_document_redo (document);
  g_ptr_array_add (states, level_to_bytes (level, "maze"));
  g_assert_false (g_bytes_equal (states->pdata[0], states->pdata[1]));
  g_assert_true (g_bytes_equal (states->pdata[0], states->pdata[2]));
  g_assert_true (g_bytes_equal (states->pdata[1], states->pdata[3]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_shape_leaves_nothing_of_its_preview);
  ADD_TEST (fill_stays_in_its_area_and_spares_markers_and_pins);
  ADD_TEST (treats_pass_over_walls_and_walls_over_pins);
  ADD_TEST (pasting_neither_doubles_nor_buries_pins);
  ADD_TEST (the_pin_tool_never_changes_another_pin);
  ADD_TEST (each_symmetry_reflects_an_even_brush_exactly);
  ADD_TEST (making_a_level_symmetric_gives_every_cell_its_reflections);
  ADD_TEST (reframing_keeps_every_cell_in_its_place);
  ADD_TEST (a_moved_selection_leaves_no_duplicate_and_gives_back_what_it_covered);
  ADD_TEST (four_turns_of_a_selection_change_nothing);
  ADD_TEST (a_paste_that_does_not_fit_enlarges_the_level);
  ADD_TEST (undoing_thousands_of_operations_restores_the_first_bytes_and_redoing_the_last);
  return g_test_run ();
}
