import time
from pathlib import Path

from driver import wait

BOARD = Path(__file__).parents[2] / "data/examples/tunnels.maze"


def write(path, rows, *lines):
    rows = rows.split("/")
    pins = [f"pin: {r},{c} {'ghost' if symbol == 'H' else 'capsule'}"
            for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol in "Ho"]
    size = f"size: {len(rows)}x{len(rows[0])}"
    path.write_text("\n".join(["mazewright 1", size, *pins, *lines, "",
                               *(row.replace("H", ".").replace("o", "*") for row in rows), ""]))
    return path


def difficulty(editor):
    labels = editor.labels()
    return int(labels[next(i for i, text in enumerate(labels) if "of 100 bots" in text) - 1])


def open_game_options(editor):
    editor.click("About the Bots")
    editor.wait_for_menu()
    editor.keys("o")
    editor.wait_for_window("Game Options")


def test_a_game_is_lost_life_by_life_and_can_be_paused(start, tmp_path):
    level = write(tmp_path / "a.maze", "S*....................H*", "game-options: lives=2")
    editor = start(level, title="a.maze")
    editor.keys("F5")
    editor.expect_text("2 lives · Par 23")
    editor.keys("Left", "space")
    editor.expect_text("Paused")
    clock = editor.find("0:0").get_name()
    time.sleep(0.5)
    assert editor.find("0:0").get_name() == clock
    editor.keys("Right")
    editor.expect_text("1 life")
    editor.expect_text("Walk with the arrow keys")
    editor.keys("Right")
    editor.expect_text("Caught at Row 0")
    editor.expect_text("1 treat was left")
    editor.keys("Return")
    editor.expect_text("2 lives")


def test_a_pellet_wins_a_game_and_the_next_level_follows(start, tmp_path):
    (tmp_path / "set").mkdir()
    write(tmp_path / "set/a.maze", "So...H../#######*")
    write(tmp_path / "set/b.maze", "S***#H")
    editor = start(tmp_path / "set", title="a.maze")
    editor.keys("F5", "Right")
    editor.expect_text("1 of 2 treats")
    editor.keys("Down")
    editor.expect_text("Finished in 8 Steps")
    editor.expect_text("That is par: there is no shorter walk.")
    editor.keys("Return")
    editor.wait_for_window("b.maze")
    editor.expect_text("3 lives · Par 3")
    editor.keys("alt+t", "Right")
    time.sleep(0.5)
    editor.expect_text("1 step · 1 of 3 treats")


def test_bots_find_a_trap_and_notice_that_it_is_mended(start, tmp_path):
    rows = ("S**********######/*####*####*####*#/****************#/"
            "*####*####*####*#/**********H####*#")
    editor = start(write(tmp_path / "a.maze", rows, "game-options: ghosts=hunting lives=1"),
                   title="a.maze")
    editor.expect_text("of 100 bots lose")
    editor.expect_text("1 hunting ghost at 94% speed, 6\xa0s of fright, 1 life")
    before = difficulty(editor)
    plain = editor.colour_at((5, 17), (2, 14.3))
    editor.keys("9")
    wait(lambda: editor.colour_at((5, 17), (2, 14.3)) != plain)
    editor.expect_text("deaths within three steps")
    editor.keys("F7")
    editor.expect_text("Caught at Row")
    editor.keys("Escape", "e")
    editor.expect_verdict("Solvable")
    editor.drag((5, 17), (4, 11), (4, 14))
    editor.drag((5, 17), (0, 11), (0, 15))
    editor.expect_text("since the last edit")
    wait(lambda: difficulty(editor) < before - 5)


def test_game_options_are_kept_in_the_level(start, tmp_path):
    level = write(tmp_path / "a.maze", "S*#H")
    editor = start(level, title="a.maze")
    open_game_options(editor)
    editor.keys("alt+s", "ctrl+a", "8", "0", "Return")
    editor.wait_for_window("• a.maze")
    editor.keys("ctrl+s")
    wait(lambda: "game-options: ghost-speed=80\n" in level.read_text())


def test_game_options_for_the_project_replace_the_level_s_own_and_hold_in_play(start, tmp_path):
    level = write(tmp_path / "a.maze", "S*#H", "game-options: fright=3")
    (tmp_path / "mazewright.ini").write_text("# Ours\n[game]\nlives=5\n")
    editor = start(level, title="a.maze")
    open_game_options(editor)
    editor.click("Save For")
    time.sleep(0.5)
    editor.keys("Down", "Return")
    editor.expect_text("In mazewright.ini")
    editor.keys("alt+l", "ctrl+a", "1", "Return")
    editor.wait_for_window("• a.maze")
    editor.expect_text("3\xa0s of fright, 1 life")
    assert (tmp_path / "mazewright.ini").read_text() == "# Ours\n[game]\nfright=3\nlives=1\n"
    editor.keys("ctrl+s")
    wait(lambda: "game-options" not in level.read_text())
    editor.keys("F5")
    editor.expect_text("1 life · Par 1")


def test_a_board_without_ghosts_asks_where_they_start_and_its_file_never_gets_them(start, tmp_path):
    level = tmp_path / "a.txt"
    text = "#######\n#S****#\n#*###*#\n#*****#\n#######\n"
    level.write_text(text)
    editor = start(level, title="a.txt")
    editor.expect_text("by shape")
    editor.click("Place Ghosts")
    editor.wait_for_window("Where Do the Ghosts Start?")
    editor.keys("3", "comma", "5", "Return")
    editor.wait_for_window("a.txt")
    editor.expect_text("of 100 bots")
    assert (tmp_path / "mazewright.ini").read_text() == "[levels]\nghost-homes=3,5\n"
    assert "•" not in editor.title() and level.read_text() == text
    editor.drag((5, 7), (3, 2))
    editor.keys("ctrl+s")
    editor.expect_text("1 cell will change")
    editor.keys("Return")
    wait(lambda: level.read_text() == text.replace("#*****#", "#*#***#"))


def test_tuning_is_one_undo_step(start, tmp_path):
    level = tmp_path / "a.maze"
    level.write_text(BOARD.read_text().replace("size:", "target: 8..30\nsize:"))
    editor = start(level, title="a.maze")
    editor.expect_text("Too easy")
    editor.click("Tune to 8–30")
    editor.expect_text("On target")
    assert 8 <= difficulty(editor) <= 30
    editor.keys("ctrl+z")
    editor.expect_text("Too easy")
    assert "•" not in editor.title()
