import json

from driver import wait
from PIL import Image


def test_an_export_repeats_on_save_and_after_a_restart(edit, start, tmp_path):
    editor, level = edit("S..E")
    target = tmp_path / "game.tmx"
    editor.keys("ctrl+e")
    editor.wait_for_window("Export As")
    editor.keys("alt+s", "alt+e")
    editor.choose_file("Export Level", target)
    wait(target.exists)
    editor.wait_for_window("level.maze")
    editor.drag(level.size, (0, 1))
    editor.keys("ctrl+s")
    wait(lambda: "0,1,0,0" in target.read_text())
    editor.keys("ctrl+q")
    editor.wait_for_exit()
    editor = start(level.path, title="level.maze")
    editor.drag(level.size, (0, 2))
    editor.keys("ctrl+e")
    wait(lambda: "0,1,1,0" in target.read_text())


def test_an_ambiguous_map_is_settled_in_the_preview(start, tmp_path):
    layer = {"name": "Tiles", "data": [3, 3, 3, 1, 2, 1]}
    markers = {"objects": [{"name": "start", "x": 0, "y": 8}, {"name": "end", "x": 16, "y": 8}]}
    (tmp_path / "a.tmj").write_text(json.dumps(
        {"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [layer, markers]}))
    editor = start(tmp_path / "a.tmj", title="a.tmj")
    editor.expect_text("Nothing marks the walls")
    editor.click("“2”")
    editor.keys("Down", "Return")
    editor.expect_text("Unsolvable")
    editor.click("Open")
    editor.wait_for_window("a.tmj – Mazewright")
    editor.expect_verdict("Unsolvable")


def test_a_guess_is_a_notice_that_can_be_changed(start, tmp_path):
    image = Image.new("RGB", (9, 7), "white")
    image.paste("black", (2, 2, 7, 5))
    image.paste("white", (2, 3, 7, 4))
    image.save(tmp_path / "a.png")
    editor = start(tmp_path / "a.png", title="a.png")
    editor.expect_text("The two gaps in the border were taken as start and end.")
    editor.expect_verdict("Solvable in 4 steps")
    editor.click("Change")
    editor.expect_text("5 wide, 3 high · Solvable")
    editor.click("“light”")
    editor.keys("Down", "Return")
    editor.expect_text("9 wide, 7 high")
    editor.click("Open")
    editor.wait_for_window("a.png – Mazewright")
    editor.expect_verdict("Incomplete")


def test_in_a_sandbox_a_map_with_neighbours_asks_for_its_folder(start, tmp_path):
    (tmp_path / "a.tmx").write_text(
        '<map width="1" height="1" tilewidth="8" tileheight="8"><tileset source="set.tsx"/>'
        '<layer name="Walls"><data encoding="csv">0</data></layer></map>')
    editor = start(tmp_path / "a.tmx", title="Choose the Folder", FLATPAK_ID="test")
    editor.keys("Escape")
    editor.wait_for_window("a.tmx")
    editor.expect_text("The tileset “set.tsx” could not be read")
    editor.keys("ctrl+e")
    editor.wait_for_window("Export As")
    editor.keys("alt+e")
    editor.wait_for_window("Choose a Folder for the Map")
