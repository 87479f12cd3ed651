import shutil
from pathlib import Path

from driver import wait
from test_ghosts import write

BOARD = Path(__file__).parents[2] / "data/examples/tunnels.maze"


def test_the_record_is_replayed_to_the_win_and_can_be_scrubbed(start, tmp_path):
    level = tmp_path / "a.maze"
    level.write_text(BOARD.read_text().replace("size:", "game-options: speed=30\nsize:"))
    editor = start(level, title="a.maze")
    editor.expect_text("% of bots")
    editor.keys("shift+F7")
    editor.expect_text("The record takes")
    editor.expect_text("153 of 153 treats")
    editor.click("Position in the run")
    editor.expect_text("Paused")
    assert not any("The record takes" in text for text in editor.labels())
    editor.keys("space")
    editor.expect_text("The record takes")


def test_a_race_shows_the_gap_and_ends_with_a_medal(start, tmp_path):
    level = write(tmp_path / "a.maze", ".S******#H", "game-options: speed=4")
    editor = start(level, title="a.maze")
    editor.expect_text("1.50 s")
    editor.keys("F5", "Right")
    editor.expect_text("Gold medal! The record is 1.50 s.")
    editor.expect_text("Neck and neck")
    editor.keys("Return", "Left")
    editor.expect_text("1 step")
    editor.keys("Right")
    editor.expect_text("s behind")
    editor.expect_text("Finished in 8 Steps")
    assert not any("Gold medal" in text for text in editor.labels())


def test_a_run_with_a_death_is_compared_with_nothing(start, tmp_path):
    level = write(tmp_path / "a.maze", "H**S**", "game-options: ghost-speed=0")
    editor = start(level, title="a.maze")
    editor.keys("F5", "Left")
    editor.expect_text("2 lives")
    editor.expect_text("Walk with the arrow keys")
    editor.keys("Right")
    editor.expect_text("Only a run without a death")


def test_a_lost_game_jumps_to_a_death(start, tmp_path):
    level = write(tmp_path / "a.maze", "S" + "*" * 60 + "H*",
                  "game-options: speed=2 ghost-speed=20")
    editor = start(level, title="a.maze")
    editor.expect_text("No way past the ghosts was found")
    editor.expect_text("of 100 bots lose")
    editor.keys("F7")
    editor.expect_text("typical lost game")
    editor.click("Jump to a Death")
    wait(lambda: float(editor.find("0:", "1:").get_name()[2:]) > 20)


def test_a_folder_can_show_times(start, tmp_path):
    (tmp_path / "set").mkdir()
    shutil.copy(BOARD, tmp_path / "set/b.maze")
    write(tmp_path / "set/a.maze", "S..E")
    editor = start(tmp_path / "set", title="a.maze")
    editor.expect_text("of 100 bots lose")
    editor.click("Folder Menu")
    editor.wait_for_menu()
    editor.keys("s")
    editor.expect_text("Record 0.38 s")
    editor.expect_text("Record 22.")
