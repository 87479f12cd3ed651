import subprocess
from pathlib import Path
from shutil import copytree

from driver import CLI, wait
from neon_map import BLUE, write_neon_map

DATA = Path(__file__).parents[1] / "data/variants"
SIZE = (31, 28)


def run(*arguments):
    return subprocess.run([CLI, *map(str, arguments)], capture_output=True, text=True, check=True)


def count_blue(editor, box):
    x, y, width, height = box
    pixels = editor.screenshot().crop((x, y, x + width, y + height)).convert("RGB").getdata()
    return sum(max(abs(a - b) for a, b in zip(pixel, BLUE)) < 40 for pixel in pixels)


def write_game(tmp_path):
    return write_neon_map(tmp_path, run("generate", "--algorithm", "classic", "--seed", 3).stdout)


def test_variants_are_made_shown_and_exported_like_the_games_map(start, tmp_path):
    for name in "set", "out":
        (tmp_path / name).mkdir()
    editor = start(write_game(tmp_path), title="map.tmx")
    editor.keys("ctrl+m")
    editor.wait_for_window("Variants")
    for text in ("Like This Level", "Mirrored, walls 2 thick, 0 dead ends", "The pen and other",
                 "Choose a level"):
        editor.expect_text(text)
    before = editor.labels()
    editor.click("Exactly ")
    editor.click("Generate")
    wait(lambda: editor.labels() != before)
    editor.expect_text("Choose a level")
    editor.click("Save 12 Levels")
    editor.choose_file("Save Levels", tmp_path / "set")
    editor.wait_for_window("Variants")
    editor.click("Open Folder")
    editor.wait_for_window("level-01.maze")
    wait(lambda: count_blue(editor, editor.box(editor.find("Maze canvas"))) > 2000)
    editor.keys("ctrl+shift+a")
    editor.wait_for_window("Export All")
    editor.expect_text("map.tmx")
    editor.click("Export…")
    editor.choose_file("Export All Levels", tmp_path / "out")
    wait((tmp_path / "out/index.json").exists)
    counts = {run("convert", "--to", "txt", path, "-").stdout.count("*")
              for path in (tmp_path / "map.tmx", *tmp_path.glob("out/*.tmx"))}
    assert len(counts) == 1 and len(list(tmp_path.glob("out/*.tmx"))) == 12


def test_the_tile_of_a_guess_can_be_picked(start, tmp_path):
    path = write_game(tmp_path)
    editor = start(path, title="map.tmx")
    wait(lambda: count_blue(editor, editor.box(editor.find("Maze canvas"))) > 2000)
    editor.keys("e")
    editor.drag(SIZE, (2, 3))
    wait(lambda: editor.keys("ctrl+t") or "Choose a Tile" in editor.title())
    editor.wait_for_window("Choose a Tile")
    row, col = map(int, editor.find("The map has no wall").get_name().split(" at ")[1]
                   .split(".")[0].split(","))
    editor.keys("Right", "Right", "Return")
    editor.wait_for_window("map.tmx")
    editor.keys("ctrl+s")
    editor.expect_text("will change")
    editor.keys("Return")
    sidecar = tmp_path / "map.tmx.mazewright"
    picked = wait(lambda: sidecar.exists() and sidecar.read_text()).split("tiles: ")[1].split()[1]
    assert path.read_text().split('"csv">')[1].split(",")[row * SIZE[1] + col] == picked


def test_facing_gaps_are_offered_as_a_tunnel_and_levels_join_the_file(start, tmp_path):
    copytree(DATA / "boards", tmp_path, dirs_exist_ok=True)
    (tmp_path / "mazewright.ini").write_text(
        "[levels]\nstart=16,10\n[legend]\nwall=1\nfloor=0\ntreat=2\npellet=3\n")
    path = tmp_path / "sealed-pen.js"
    path.write_text(path.read_text() + "draw(BOARD);\n" * 20)
    editor = start(path, title="sealed-pen.js")
    editor.expect_text("Join these openings")
    editor.stop()
    run("generate", "--from", path, "--count", 2, "--seed", 1, "-o", tmp_path / "set")
    editor = start(tmp_path / "set", title="level-01.maze")
    editor.keys("ctrl+shift+a")
    editor.wait_for_window("Export All")
    editor.expect_text("The levels are added to this file")
    editor.click("Export…")
    wait(lambda: "const BOARD3 = [" in path.read_text())


def test_new_levels_take_a_mask_and_a_way_in_and_out(edit, tmp_path):
    editor, level = edit("/".join(["#" * 21, "#S" + "." * 17 + "E#", *["#" + "." * 19 + "#"] * 18,
                                   "#" * 21]))
    editor.keys("ctrl+m")
    editor.wait_for_window("Variants")
    editor.expect_text("Choose a level")
    editor.click("Variants of This Level")
    editor.expect_text("New Levels of This Size")
    editor.keys("Down", "Return")
    editor.click("A way in and out")
    editor.click("Mask")
    editor.choose_file("Choose a Mask", DATA / "mask/mask.png")
    editor.wait_for_window("Variants")
    editor.expect_text("mask.png")
    editor.click("Generate")
    editor.expect_text("21 × 21")
    editor.expect_text("Choose a level")
    editor.click("Save 12 Levels")
    (tmp_path / "set").mkdir()
    editor.choose_file("Save Levels", tmp_path / "set")
    rows = wait(lambda: list(tmp_path.glob("set/*12.maze")))[0].read_text().split("\n\n")[1].split()
    inside = {symbol: abs(r - 10) + abs(c - 10) for r, row in enumerate(rows)
              for c, symbol in enumerate(row) if symbol in "SE"}
    assert min(inside.values()) >= 9 and rows[2][:6] == "######"
