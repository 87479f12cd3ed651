import time

import pytest

from driver import wait, xdotool


def test_a_new_level_is_made_to_size_and_saved(start, tmp_path):
    editor = start()
    editor.keys("ctrl+n")
    editor.wait_for_window("New Level")
    editor.keys("7", "alt+h", "ctrl+a", "4", "Return")
    editor.wait_for_window("Untitled")
    editor.expect_verdict("Solvable in 5 steps")
    editor.keys("ctrl+s")
    editor.choose_file("Save Level", tmp_path / "a & b")
    editor.wait_for_window("a & b.maze")
    assert "size: 4x7" in (tmp_path / "a & b.maze").read_text()


def test_closing_asks_about_unsaved_work(edit):
    editor, level = edit("S.E")
    editor.drag(level.size, (0, 1))
    editor.keys("ctrl+w")
    editor.expect_text("Save Changes?")
    editor.keys("Escape")
    editor.wait_for_window("• level.maze")
    editor.keys("ctrl+q")
    editor.expect_text("Save Changes?")
    editor.keys("Return")
    editor.wait_for_exit()
    assert level.rows() == "S#E"


def test_a_failed_save_keeps_the_file_and_the_window(edit):
    editor, level = edit("S.E", f"notes: {'x' * 3_000_000}\n",
                         prefix=("prlimit", "--fsize=2900000"), GDK_DEBUG="gl-disable")
    editor.drag(level.size, (0, 1))
    editor.keys("ctrl+w")
    editor.expect_text("Save Changes?")
    editor.keys("Return")
    editor.expect_text("File too large")
    editor.keys("Escape")
    editor.wait_for_window("• level.maze")
    assert level.rows() == "S.E"


def test_a_binary_matrix_is_asked_about_and_never_overwritten(start, tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("2,1,3\n0,0,0\n")
    editor = start(sheet, title="sheet.csv")
    editor.expect_text("Which Value Is a Wall?")
    editor.click("0 is a wall")
    editor.expect_text("Solvable")
    editor.click("Open")
    editor.wait_for_window("sheet.csv – Mazewright")
    editor.expect_verdict("Solvable in 2 steps")
    editor.keys("ctrl+s")
    editor.wait_for_window("Save Level")
    assert sheet.read_text() == "2,1,3\n0,0,0\n"


def test_a_bad_file_is_explained_and_the_open_level_untouched(edit, tmp_path):
    (tmp_path / "bad.maze").write_text("mazewright 1\nsize: 99999x9\n")
    editor, level = edit("S.E")
    editor.keys("ctrl+o")
    editor.choose_file("Open Level", tmp_path / "bad.maze")
    editor.expect_text("bad.maze:2: the level has more rows than the limit of 16384")
    editor.keys("Escape")
    editor.wait_for_window("level.maze")
    editor.expect_verdict("Solvable in 2 steps")


def test_each_file_gets_one_window(start, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text("S.E")
    editor = start(tmp_path / "a.txt", tmp_path / "b.txt", tmp_path / "a.txt")
    search = ("search", "--onlyvisible", "--all", "--pid", editor.process.pid, "--name", "txt")
    wait(lambda: len(xdotool(*search).split()) == 2)


@pytest.mark.parametrize("keys, title", [("ctrl+o", "Open Level"), ("ctrl+shift+s", "Save Level")])
def test_a_file_dragged_in_the_chooser_does_not_crash_a_later_save(start, tmp_path, keys, title):
    (tmp_path / "set").mkdir()
    for name in "abcdefgh":
        (tmp_path / f"set/{name}.maze").write_text("mazewright 1\nsize: 1x3\n\nS.E\n")
    # Freed memory is overwritten, so that reading it is sure to show.
    editor = start(tmp_path / "set/a.maze", title="a.maze", MALLOC_PERTURB_="165",
                   G_SLICE="always-malloc",
                   ASAN_OPTIONS="detect_leaks=0:max_free_fill_size=4096")
    editor.keys(keys)
    editor.wait_for_window(title)
    time.sleep(1)  # Until it has listed its folder.
    x, y, width, _ = editor.window_box()
    moves = [word for down in (180, 220)
             for word in ("sleep", 0.1, "mousemove", x + width // 2, y + down)]
    xdotool("mousemove", x + width // 2, y + 150, "click", 1, "sleep", 0.7,
            "mousedown", 1, *moves, "sleep", 0.1, "mouseup", 1, "sleep", 0.5)
    editor.keys("Escape")
    editor.wait_for_window("a.maze")
    editor.drag((1, 3), (0, 1))
    editor.keys("ctrl+s")
    wait(lambda: "S#E" in (tmp_path / "set/a.maze").read_text())
    time.sleep(1)  # Until the folder's monitors have heard of it.
    editor.keys("ctrl+z")
    editor.expect_verdict("Solvable")
