"""Reviewing what a colleague has changed."""
import subprocess

from driver import wait, xdotool

BOARD = ["#########", "#S******#", "#*#*#*#*#", "#*******#", "#########"]
SIZE = (5, 9)


def write(path, rows=BOARD, keys=""):
    path.write_text(f"mazewright 2\nsize: 5x9\n{keys}\n" + "\n".join(rows) + "\n")


def test_compare_names_treats_pins_and_settings_beside_the_figures(start, tmp_path):
    write(tmp_path / "a.maze", keys="pin: 3,7 ghost\n")
    write(tmp_path / "b.maze", [*BOARD[:3], "#.......#", BOARD[4]],
          "pin: 3,7 ghost\npin: 3,6 ghost\npin: 1,7 pellet\ngame-options: ghost-speed=80\n")
    editor = start(tmp_path, title="a.maze")
    editor.expect_text("b.maze")
    xdotool("keydown", "ctrl")
    editor.click("b.maze")
    xdotool("keyup", "ctrl")
    editor.keys("ctrl+k")
    editor.wait_for_window("Compare")
    for text in ("7 treats removed", "“ghost” added at 3,6", "“pellet” added at 1,7", "94 → 80",
                 "steps → ", " s → ", "of 100 bots lose"):
        editor.expect_text(text)


def test_a_reloaded_level_has_its_changes_marked(start, tmp_path):
    write(path := tmp_path / "a.maze")
    editor = start(path, title="a.maze")
    editor.expect_verdict("Solvable")
    floor = editor.colour_at(SIZE, (1, 2)), editor.colour_at(SIZE, (2, 2))
    write(path, [BOARD[0], "#S#*****#", "#*.*#*#*#", *BOARD[3:]])
    editor.expect_text("Reloaded")
    wait(lambda: len({editor.colour_at(SIZE, (1, 2)), editor.colour_at(SIZE, (2, 2)), *floor}) == 4)
    editor.click("Show Changes")
    editor.wait_for_window("Compare")
    for text in "1 wall opened", "1 wall closed", "1 treat removed":
        editor.expect_text(text)


def test_a_level_that_changed_unseen_has_a_badge_until_it_is_opened(start, tmp_path):
    for name in "ab":
        write(tmp_path / f"{name}.maze", keys=f"name: {name}\n")
    editor = start(tmp_path, title="a.maze")
    wait(lambda: sum(label.startswith("Solvable, ") for label in editor.labels()) == 2)
    assert "Changed" not in editor.labels()
    write(tmp_path / "b.maze", [*BOARD[:2], "#*#*.*#*#", *BOARD[3:]], "name: b\n")
    wait(lambda: "Changed" in editor.labels())
    editor.keys("Page_Down")
    editor.expect_text("has changed since you saw it")
    wait(lambda: "Changed" not in editor.labels())
    editor.keys("ctrl+shift+k")
    editor.wait_for_window("Compare")
    editor.expect_text("1 wall opened")


def test_undo_takes_back_a_sort_before_a_colleagues_edit(start, tmp_path):
    def order():
        return [label for label in editor.labels()[2:] if label in ("a.maze", "b.maze")][-2:]

    (tmp_path / "levels.order").write_text("a.maze\nb.maze\n")
    write(tmp_path / "a.maze", ["S.#...#..", "#.#.#.#.#", "..#.#...#", ".##.###.#", "....#E..."])
    write(tmp_path / "b.maze", ["SE......."] + ["#" * 9] * 4)
    editor = start(tmp_path, title="a.maze")
    editor.expect_text("Solvable in")
    write(tmp_path / "a.maze", ["S.#...#..", "#.#.#.#.#", "..#.#...#", ".##.###.#", "....#.E.."])
    editor.expect_text("Solvable, 22 steps")
    editor.click("Order by Difficulty")
    for key, expected in ((None, "ba"), ("ctrl+z", "ab"), ("ctrl+y", "ba")):
        if key:
            editor.keys(key)
        names = [f"{name}.maze" for name in expected]
        wait(lambda: (tmp_path / "levels.order").read_text().split() == names == order(), order)
        assert "Solvable in 22 steps" in editor.labels() and "•" not in editor.title()


def test_the_report_is_made_from_the_window_with_the_times(start, tmp_path):
    (folder := tmp_path / "set").mkdir()
    write(folder / "a.maze")
    (folder / "broken.maze").write_text("mazewright 2\nsize: 9x9\n\nS\n")
    editor = start(folder, title="a.maze")
    editor.keys("ctrl+p")
    editor.choose_file("Save Report", tmp_path / "set.pdf")
    editor.expect_text("Saved the report")
    text = subprocess.check_output(["pdftotext", tmp_path / "set.pdf", "-"], text=True)
    for words in "1 passed", "broken.maze", "a.maze", "Record", "medals":
        assert words in text
