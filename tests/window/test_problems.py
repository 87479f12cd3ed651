"""The list of problems, and the questions that guesses and exports lead to."""
import subprocess

from driver import CLI, wait

STUCK = "mazewright 2\nsize: 1x7\nkey: 0,0 red\none-way: 0,2 right\ndoor: 0,4 red\n\n.S....E\n"


def write_set(home):
    (home / "set").mkdir()
    (home / "out").mkdir()
    (home / "set/a.maze").write_text("mazewright 1\nsize: 1x4\n\nS..E\n")
    (home / "set/b.maze").write_text(STUCK)
    return home / "set"


def export_all(editor, out):
    editor.keys("ctrl+shift+a")
    editor.wait_for_window("Export All")
    editor.keys("alt+e")
    editor.choose_file("Export All Levels", out)


def is_ringed(editor, before):
    x, y = editor.points((1, 7), (0, 0))[0]
    box = (x - 30, y - 90, x + 30, y + 90)
    return editor.screenshot().crop(box) != before.crop(box)


def test_a_click_on_a_problem_shows_its_level_and_cells(start, tmp_path):
    editor = start(write_set(tmp_path), title="a.maze")
    editor.keys("F8")
    editor.expect_text("1 Problem")
    editor.click("A player can get stuck from 0,2 on: the red key is left behind.")
    editor.wait_for_window("b.maze")
    editor.expect_verdict("Solvable")
    ringed = editor.screenshot()
    editor.keys("e")
    editor.drag((1, 7), (0, 2))
    editor.expect_text("No Problems")
    wait(lambda: is_ringed(editor, ringed))


def test_export_all_shows_the_problems_first_and_one_summary_afterwards(start, tmp_path):
    editor = start(write_set(tmp_path), title="a.maze")
    export_all(editor, tmp_path / "out")
    editor.wait_for_window("Export Despite Warnings?")
    editor.expect_text("A player can get stuck from 0,2 on: the red key is left behind.")
    rows = editor.find("Problems")
    assert 0 < editor.box(rows.get_child_at_index(0))[3] <= editor.box(rows)[3], "it is cut off"
    # The row is in the middle. GTK 4.22 leaves the dialog's padding out of its position.
    x, y, width, height = editor.window_box()
    editor.click_at((x + width // 2, y + height // 2))
    editor.wait_for_window("b.maze")
    editor.expect_text("1 Problem")
    assert not list((tmp_path / "out").iterdir())
    (tmp_path / "set/b.maze").write_text(STUCK.replace("\n\n", "\ntarget: 0..100\n\n"))
    editor.expect_text("Reloaded")
    export_all(editor, tmp_path / "out")
    editor.wait_for_window("Export Despite Warnings?")
    editor.keys("alt+e")
    editor.wait_for_window("Exported 2 levels")
    editor.expect_text("This format cannot hold: difficulty target")
    assert (tmp_path / "out/index.json").exists()


def test_a_guess_that_decides_the_verdict_is_asked_about(start, tmp_path):
    (tmp_path / "a.txt").write_text("####\nS.#E\n#.\n####\n")
    editor = start(tmp_path / "a.txt", title="a.txt")
    editor.expect_text("solvable with floor at 2,2 2,3")
    editor.click("All walls")
    editor.expect_text("4 wide, 4 high · Unsolvable")
    editor.keys("alt+r", "alt+o")
    wait(lambda: (tmp_path / "mazewright.ini").exists())
    assert "doubtful=wall" in (tmp_path / "mazewright.ini").read_text()
    editor.wait_for_window("a.txt – Mazewright")
    editor.expect_verdict("Unsolvable")


def test_a_long_export_says_so_and_can_be_cancelled(start, tmp_path):
    (tmp_path / "set").mkdir()
    # Each takes a while to prove its par, on loops this wide.
    level = subprocess.check_output([CLI, *"""generate --seed 1 --algorithm kruskal --size 401x401
                                     --braid 100 --treats 990""".split()])
    for number in range(24):
        (tmp_path / f"set/{number:02}.maze").write_bytes(level)
    editor = start(tmp_path / "set", title="00")
    export_all(editor, tmp_path / "out")
    editor.expect_text("The levels are still being exported")
    assert "Export" not in editor.title()
    editor.click("Cancel")
    wait(lambda: "The levels are still being exported" not in editor.labels())
    assert "Export" not in editor.title()
    assert not (tmp_path / "out/index.json").exists()
