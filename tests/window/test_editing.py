import subprocess

from driver import wait, xdotool

BLANK = "S....../......./......./......./......E"


def test_shapes_preview_their_verdict_and_escape_cancels(edit):
    editor, level = edit(BLANK)
    editor.keys("l")
    editor.drag(level.size, (0, 3), (4, 3), release=False)
    editor.expect_verdict("Unsolvable")
    editor.keys("Escape")
    editor.expect_verdict("Solvable")
    xdotool("mouseup", 1)
    editor.drag(level.size, (0, 6), (2, 2), (2, 6))
    editor.keys("p")
    editor.drag(level.size, (1, 1), (3, 4))
    level.expect_saved(editor, "S.....#/.####.#/.#..#.#/.####../......E")
    editor.keys("f", "x", "x")
    editor.drag(level.size, (2, 2))
    editor.expect_verdict("Unsolvable: 2 of 2 treats")
    editor.keys("p", "shift+p")
    editor.drag(level.size, (1, 1), (3, 3), button=3)
    level.expect_saved(editor, "S.....#/....#.#/....#.#/....#../......E")


def test_a_large_brush_treats_and_pins_follow_the_symmetry(edit):
    editor, level = edit(BLANK)
    editor.keys("m", "bracketright")
    editor.drag(level.size, (1, 1))
    editor.keys("bracketleft", "t")
    editor.drag(level.size, (3, 0), (3, 1))
    editor.keys("n")
    editor.click("Name of new pins")
    editor.keys("ctrl+a")
    xdotool("type", "big <1> pellet\r")
    editor.drag(level.size, (0, 2))
    level.expect_saved(editor, "S....../.##.##./.##.##./**...**/......E")
    assert ("symmetry: left-right\npin: 0,2 big <1> pellet\npin: 0,4 big <1> pellet\n"
            in level.path.read_text())


def test_a_selection_is_moved_flipped_cut_and_cropped_to(edit):
    editor, level = edit("S#...../##*..../......./......./......E")
    editor.keys("r")
    editor.drag(level.size, (0, 0), (1, 2))
    editor.drag(level.size, (1, 1), (2, 2), (3, 3))
    editor.keys("h")
    level.expect_saved(editor, "......./......./...#S../..*##../......E")
    editor.keys("ctrl+x")
    editor.expect_verdict("Incomplete")
    editor.hover(level.size, (0, 0))
    editor.expect_text("Row 0, column 0")
    editor.keys("ctrl+v")
    editor.expect_verdict("Solvable: 1 treat in 16 steps")
    editor.keys("i", "ctrl+shift+x", "ctrl+b")
    level.expect_saved(editor, "#####/##.S#/##..#/#####")


def test_the_clipboard_carries_plain_text_both_ways(edit):
    editor, level = edit("S.E")
    editor.keys("ctrl+a", "ctrl+c")
    xclip = ["xclip", "-selection", "clipboard"]
    wait(lambda: subprocess.run([*xclip, "-o"], capture_output=True).stdout == b"S.E\n")
    with subprocess.Popen([*xclip, "-quiet"], stdin=subprocess.PIPE) as owner:
        owner.stdin.write(b'maze = [\n  "XXXX",\n  "A  B",\n]')
        owner.stdin.close()
        wait(lambda: b"maze" in subprocess.run([*xclip, "-o"], capture_output=True).stdout)
        editor.keys("ctrl+v")
        editor.expect_verdict("Solvable in 3 steps")
        owner.kill()
    level.expect_saved(editor, "####/S..E")


def test_the_keyboard_alone_draws_resizes_and_names(edit):
    editor, level = edit("S..../...../....E")
    editor.keys("Right", "Return", "Right", "Right", "shift+Down", "l", "Down", "Left", "Return",
                "Left", "Left", "Return", "shift+Return")
    level.expect_saved(editor, "S#.#./...#./.##.E")
    editor.keys("ctrl+r")
    editor.wait_for_window("Resize Level")
    editor.keys("7", "Tab", "Tab", "Right", "space", "alt+r")
    editor.wait_for_window("level.maze")
    editor.keys("ctrl+i")
    editor.wait_for_window("Level Details")
    xdotool("type", "Bob & <b>\r")
    editor.wait_for_window("level.maze")
    level.expect_saved(editor, ".S#.#../....#../..##.E.")
    assert "name: Bob & <b>\n" in level.path.read_text()
    editor.keys("ctrl+z", "ctrl+z")
    level.expect_saved(editor, "S#.#./...#./.##.E")
    editor.keys("ctrl+question")
    editor.expect_text("Wall Brush")


def test_a_search_is_stepped_with_its_frontier_counted(edit):
    editor, level = edit(".../.S./..E")
    editor.keys("F6")
    editor.expect_text("Visit 9 of 9")
    editor.keys(*["comma"] * 8)
    editor.expect_text("Visit 1 of 9 · 4 in the queue")
    editor.keys("period")
    editor.expect_text("Visit 2 of 9 · 5 in the queue")
    editor.keys("slash")
    editor.expect_text("Visit 9 of 9")
    editor.keys("Escape", "2", "F6")
    editor.expect_text("on the stack")


def test_playing_scores_the_walk_and_leaves_the_level_alone(edit):
    editor, level = edit("S*#/#.E")
    editor.keys("F5", "d", "a")
    editor.expect_text("2 steps · 1 of 1 treat")
    editor.drag(level.size, (1, 1))
    editor.keys("Delete", "Right", "s", "Right")
    editor.expect_text("Par is 3, so that is 2 more.")
    editor.expect_text("is a new best time")
    editor.keys("Return")
    editor.expect_text("Best 0:")
    editor.keys("Escape")
    editor.expect_verdict("Solvable: 1 treat in 3 steps")
    assert editor.title().startswith("level.maze")


def test_view_choices_and_size_are_remembered(edit):
    editor, level = edit("S.E")
    editor.keys("1")
    xdotool("getactivewindow", "windowsize", "--sync", 900, 620)
    wait(lambda: editor.box(editor.find("Maze canvas"))[2] < 900)
    editor.keys("ctrl+q")
    editor.wait_for_exit()
    editor, level = edit("S.E")
    editor.expect_text("BFS: 3 cells visited")
    assert abs(editor.window_box()[2] - 900) <= 12
