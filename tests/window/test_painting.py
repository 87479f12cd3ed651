from driver import wait, xdotool

FIRST = (21, 31)
WHITE = (255, 255, 255)


def test_the_verdict_changes_under_the_brush(start):
    editor = start()
    editor.expect_verdict("Solvable in 46 steps")
    editor.drag(FIRST, (0, 10), (20, 10), release=False)
    editor.expect_verdict("Unsolvable")
    xdotool("mouseup", 1)
    editor.wait_for_window("• Untitled")
    editor.keys("ctrl+z")
    editor.expect_verdict("Solvable in 46 steps")
    assert "•" not in editor.title()
    editor.keys("ctrl+y")
    editor.expect_verdict("Unsolvable")


def test_a_fast_erased_stroke_follows_the_pointer_and_can_be_walked(edit):
    editor, level = edit("S######/#######/#######/#######/######E")
    editor.drag(level.size, (0, 0), (4, 6), button=3)
    editor.expect_verdict("Solvable in 10 steps")
    editor.keys("ctrl+z", "e")
    editor.drag(level.size, (0, 1), (0, 6), (2, 6), (2, 0), (4, 0), (4, 5))
    level.expect_saved(editor, "S....../######./......./.######/......E")


def test_markers_are_dragged_placed_and_removed(edit):
    editor, level = edit("S..../....E")
    editor.drag(level.size, (0, 0), (0, 1), (1, 2))
    editor.expect_verdict("Solvable in 2 steps")
    editor.keys("g")
    editor.drag(level.size, (0, 0))
    editor.keys("s")
    editor.drag(level.size, (0, 4))
    level.expect_saved(editor, "E...S/.....")
    editor.drag(level.size, (0, 4), button=3)
    editor.expect_verdict("Incomplete")


def test_each_overlay_toggles_on_its_own(edit):
    editor, level = edit("E.S/.../...")
    editor.keys("1")
    editor.expect_text("BFS: 4 cells visited, route of 2 steps")
    wait(lambda: editor.colour_at(level.size, (1, 2)) != WHITE)
    editor.keys("2", "1")
    editor.expect_text("route of 6 steps")
    assert not any(label.startswith("BFS:") for label in editor.labels())
    editor.keys("2")
    wait(lambda: editor.colour_at(level.size, (1, 2)) == WHITE)


def test_an_unsolvable_level_tints_both_sides(edit):
    editor, level = edit("S.#.#.E")
    wait(lambda: len({editor.colour_at(level.size, (0, col)) for col in (1, 3, 5)}) == 3)


def test_zoom_stays_at_the_pointer_and_the_view_pans(start):
    editor = start()
    editor.hover(FIRST, (5, 7))
    editor.expect_text("Row 5, column 7")
    zoom = [label for label in editor.labels() if label.endswith("%")][-1]
    xdotool("keydown", "ctrl", "click", "--repeat", 3, "--delay", 30, 4, "keyup", "ctrl")
    wait(lambda: zoom not in editor.labels())
    editor.expect_text("Row 5, column 7")
    editor.drag(FIRST, (5, 7), (10, 15), button=2)
    xdotool("keydown", "space")
    editor.drag(FIRST, (10, 15), (12, 3))
    xdotool("keyup", "space")
    editor.expect_text("Row 5, column 7")
    editor.keys("ctrl+0")
    editor.expect_text("Row 12, column 3")
    assert "•" not in editor.title()
