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
    editor.click("“3”")
    editor.click("Read as: Wall")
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
    editor.click("Read as: Wall")
    editor.expect_text("9 wide, 7 high")
    editor.click("Open")
    editor.wait_for_window("a.png – Mazewright")
    editor.expect_verdict("Incomplete")


def test_in_a_sandbox_a_map_with_neighbours_asks_for_its_folder(start, tmp_path):
    (tmp_path / "a.tmx").write_text(
        '<map width="1" height="1" tilewidth="8" tileheight="8"><tileset source="set.tsx"/>'
        '<layer name="Walls"><data encoding="csv">0</data></layer></map>')
    editor = start(tmp_path / "a.tmx", title="Where Is the Game?", FLATPAK_ID="test")
    editor.expect_text("needs a file that Mazewright cannot see")
    editor.keys("alt+o")
    editor.wait_for_window("a.tmx")
    editor.expect_text("The tileset “set.tsx” could not be read")
    editor.keys("ctrl+e")
    editor.wait_for_window("Export As")
    editor.keys("alt+e")
    editor.wait_for_window("Choose a Folder for the Map")


def test_a_legend_is_set_in_the_preview_and_remembered_for_the_folder(start, tmp_path):
    levels = tmp_path / "levels"
    levels.mkdir()
    (levels / "a.csv").write_text("4,5,5,5,6\n7,1,1,1,7\n8,5,5,5,9\n")
    (levels / "b.csv").write_text("4,5,5,5,6\n7,1,1,5,1\n8,5,5,5,9\n")
    editor = start(levels / "a.csv", title="a.csv")
    editor.expect_text("Unknown symbol")
    editor.keys("alt+a")
    editor.expect_text("Select None")
    editor.click("Read as: Wall")
    editor.find("“9”, 1 time: Wall")
    editor.click("“1”")
    editor.click("Read as: Treat")
    editor.find("“1”, 3 times: Treat")
    editor.click("Preview")
    editor.expect_text("5 wide, 3 high · Solvable")
    editor.keys("alt+r", "alt+o")
    editor.wait_for_window("a.csv – Mazewright")
    editor.expect_verdict("Solvable: 2 treats in 3 steps")
    assert (levels / "mazewright.ini").read_text() == (
        "[levels]\nfiles=*.csv\nstart=1,2\n\n[legend]\ntreat=1\nwall=4..9\n")
    editor.stop()
    editor = start(levels, title="a.csv")
    editor.expect_text("Unsolvable")
    with (levels / "mazewright.ini").open("a") as project:
        project.write("[levels]\nwrap=sideways\n")
    editor.expect_text("mazewright.ini:9: wrap takes")


def test_a_file_of_several_levels_is_counted_in_its_folder(start, tmp_path):
    levels = tmp_path / "levels"
    levels.mkdir()
    (levels / "mazewright.ini").write_text("[levels]\nfiles=*.txt\n")
    (levels / "a.txt").write_text("#####\n#S.E#\n#####\n")
    (levels / "b.txt").write_text("Cellar\n#####\n#S.E#\n#####\n\nVault\n#####\n#S#E#\n#####\n")
    editor = start(levels, title="a.txt")
    editor.expect_text("2 levels: 1 solvable")


def test_a_pictures_colours_are_named_in_the_preview_and_it_is_written_into(start, tmp_path):
    colours = {"#": (0, 0, 0), ".": (255, 255, 255), "*": (255, 255, 0)}
    rows = ["#########", "#...#***#", "#.#.#*#*#", "#.#...#*#", "#########"]
    image = Image.new("RGB", (9, 5))
    image.putdata([colours[symbol] for symbol in "".join(rows)])
    image.save(tmp_path / "a.png")
    editor = start(tmp_path / "a.png", title="a.png")
    editor.click("Change…")
    editor.click("“#ffff00”")
    editor.click("Read as: Treat")
    editor.find("“#ffff00”, 6 times: Treat")
    editor.keys("alt+o")
    editor.wait_for_window("a.png – Mazewright")
    editor.drag((5, 9), (1, 2))
    editor.keys("ctrl+s")
    editor.wait_for_window("Write into")
    editor.keys("Return")
    image.putpixel((2, 1), colours["#"])
    wait(lambda: Image.open(tmp_path / "a.png").tobytes() == image.tobytes(), editor.labels)
