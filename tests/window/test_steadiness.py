"""Keys keep working, and nothing moves under the pointer or is cut off."""
import time

import pytest

from driver import descendants, wait
from game_map import write_map
from monkey import resident_mebibytes

# Places in the main menu, the last two counted from the end of its submenu.
CHANGE_HOW_IT_IS_READ, LEVEL, REMOVE_THE_END, FILL_WITH_TREATS = 4, 7, -5, -4
ROOM = "S......../........./........E"
OPEN_FIELD = "/".join(["S" + "." * 14] + ["." * 15] * 13 + ["." * 14 + "E"])
CORRIDOR = "#" * 31 + "/S" + "." * 29 + "E/" + "#" * 31


@pytest.mark.parametrize("item, verdict", [(FILL_WITH_TREATS, "Solvable: 25 treats"),
                                           (REMOVE_THE_END, "Incomplete")])
def test_keys_work_after_a_choice_from_a_submenu(edit, item, verdict):
    editor, _ = edit(ROOM)
    editor.click("Main Menu")
    editor.click_menu_item(LEVEL)
    editor.click_menu_item(item)
    editor.expect_verdict(verdict)
    editor.keys("ctrl+z")
    editor.expect_verdict("Solvable in 10 steps")


def test_sealing_off_the_end_does_not_move_the_level(edit):
    editor, level = edit(CORRIDOR)
    canvas = editor.find("Maze canvas")
    before = editor.box(canvas)
    first, second = editor.points(level.size, (1, 15), (1, 29))
    editor.click_at(first)
    editor.expect_text("sealed off")
    time.sleep(1)
    assert editor.box(canvas) == before
    (x, _, width, _), (left, _, room, _) = editor.box(editor.find("Variants…")), editor.window_box()
    assert x + width < left + room - 10
    editor.click_at(second)
    level.expect_saved(editor, CORRIDOR.replace("." * 29, "." * 14 + "#" + "." * 13 + "#"))


def test_the_legend_keeps_its_columns(start, tmp_path):
    (tmp_path / "a.csv").write_text("".join(f"{n},{n + 10},{n + 20}\n" for n in range(10, 20)))
    editor = start(tmp_path / "a.csv", title="a.csv")
    editor.expect_text("Unknown symbol")
    time.sleep(0.5)
    before = editor.box(editor.find("“31”"))
    editor.keys("alt+a")
    editor.expect_text("Select None")
    editor.click("Read as: Wall")
    editor.find("“31”, 1 time: Wall")
    time.sleep(0.5)
    assert editor.box(editor.find("“31”"))[:2] == before[:2]


def test_the_legend_says_that_a_picture_is_missing(start, tmp_path):
    path = write_map(tmp_path)
    (tmp_path / "t.png").unlink()
    editor = start(path, title="map.tmx")
    editor.click("Main Menu")
    editor.click_menu_item(CHANGE_HOW_IT_IS_READ)
    editor.expect_text("The picture “t.png” is missing")


def test_a_shortcut_works_while_the_list_has_the_focus(start, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.maze").write_text("mazewright 1\nsize: 1x3\n\nS.E\n")
    editor = start(tmp_path, title="a.maze")
    editor.click("b.maze")
    editor.wait_for_window("b.maze")
    editor.keys("ctrl+shift+a")
    editor.wait_for_window("Export All")


def test_a_long_choice_is_not_cut_off(start, tmp_path):
    def width():
        return editor.box(editor.find("Like a Level of the Game"))[2]

    (tmp_path / "a.maze").write_text("mazewright 1\nsize: 1x3\n\nS.E\n")
    editor = start(tmp_path, title="a.maze")
    editor.keys("ctrl+shift+a")
    editor.wait_for_window("Export All")
    editor.keys("alt+f")
    editor.expect_text("Like a Level of the Game")
    editor.keys("End", "Up", "Return")
    # In Cantarell 11 it is 160 pixels wide, and 140 when it is cut.
    wait(lambda: 155 < width() < 200, width)


def test_the_shortcuts_window_does_not_leak(edit):
    editor, _ = edit(ROOM, ASAN_OPTIONS="detect_leaks=0:quarantine_size_mb=1")
    sizes = []
    for _ in range(9):
        editor.keys("ctrl+question")
        wait(lambda: "level.maze" not in editor.title())
        editor.wait_for_window("Shortcuts")
        editor.keys("Escape")
        editor.wait_for_window("level.maze")
        sizes.append(resident_mebibytes(editor))
    assert sizes[-1] - sizes[2] < 10


def test_the_gallery_shows_its_last_row(edit):
    editor, _ = edit(OPEN_FIELD)
    editor.keys("ctrl+m")
    editor.wait_for_window("Variants")
    editor.expect_text("Choose a level")
    _, top, _, height = editor.window_box()
    scores = [editor.box(node) for node in descendants(editor.window())
              if " steps · " in (node.get_name() or "")]
    assert len(scores) >= 12 and max(y + h for _, y, _, h in scores) < top + height - 40


def test_a_cell_that_is_searched_twice_counts_once(start, tmp_path):
    (path := tmp_path / "keys.maze").write_text(
        "mazewright 2\nsize: 1x7\nkey: 0,0 red\ndoor: 0,5 red\n\n..S...E\n")
    editor = start(path, title="keys.maze")
    editor.click("BFS")
    editor.expect_text("BFS: 7 cells visited, route of 8 steps")
