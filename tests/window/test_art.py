import pytest

from driver import wait
from game_map import GREEN, MAP, RED, SIZE, write_map
from scenes import WALL_COLOUR, write_cartridge, write_godot, write_unity


def test_a_map_is_painted_in_its_own_tiles_and_saved_into_its_file(start, tmp_path):
    path = write_map(tmp_path)
    editor = start(path, title="map.tmx")
    wait(lambda: editor.colour_at(SIZE, (1, 2)) == GREEN)
    editor.drag(SIZE, (1, 2))
    wait(lambda: editor.colour_at(SIZE, (1, 2)) == RED)
    editor.expect_verdict("Solvable in 6 steps")
    editor.keys("ctrl+s")
    editor.expect_text("1 cell will change")
    editor.keys("Return")
    wait(lambda: path.read_text() == MAP.format(1) and "map.tmx –" in editor.title())
    editor.keys("ctrl+z", "ctrl+s")
    wait(lambda: path.read_text() == MAP.format(0))
    editor.keys("0")
    wait(lambda: editor.colour_at(SIZE, (0, 2)) != RED)


def test_a_folder_is_exported_like_a_level_of_the_game(start, tmp_path):
    model = write_map(tmp_path)
    for name in "set", "out":
        (tmp_path / name).mkdir()
    (tmp_path / "set/a.maze").write_text("mazewright 1\nsize: 3x5\n\n#####\nS.#.E\n.....\n")
    editor = start(tmp_path / "set", title="a.maze")
    editor.keys("ctrl+shift+a")
    editor.wait_for_window("Export All")
    editor.keys("alt+f")
    editor.expect_text("Like a Level of the Game")
    editor.keys("End", "Up", "Return", "alt+h")
    editor.choose_file("Choose a Finished Level", model)
    editor.expect_text("map.tmx")
    editor.click("Export…")
    editor.choose_file("Export All Levels", tmp_path / "out")
    wait((tmp_path / "out/index.json").exists)
    assert (tmp_path / "out/a.tmx").read_text() == MAP.format(1)


@pytest.mark.parametrize("write", [write_godot, write_unity])
def test_a_scene_is_painted_in_its_own_tiles(start, tmp_path, write):
    scene = write(tmp_path / "game", ["#####", "#S.E#", "#...#", "#####"])
    before = scene.read_text()
    editor = start(scene, title=scene.name)
    wait(lambda: editor.colour_at((4, 5), (3, 0)) == WALL_COLOUR)
    editor.drag((4, 5), (1, 2))
    editor.keys("ctrl+s")
    if write is write_unity:
        editor.expect_text("Only copies of a Unity scene are written")
        assert scene.read_text() == before
    else:
        editor.expect_text("1 cell will change")
        editor.keys("Return")
        wait(lambda: scene.read_text() != before)


def test_the_preview_shows_a_cartridges_sprites_and_names_pieces(start, tmp_path):
    path = write_cartridge(tmp_path / "game.p8", ["#######", "#S*#*E#", "#######"])
    path.write_text(path.read_text().replace("00" * 17 + "01", "00" * 18))
    editor = start(path, title="game.p8")
    for value, meaning in ("17", "Wall"), ("3", "Start"), ("4", "End"):
        editor.click(f"“{value}”")
        editor.click(f"Read as: {meaning}")
    editor.expect_text("Unsolvable")
    x, y, width, height = editor.box(editor.find("“17”"))
    assert editor.screenshot().getpixel((x + width // 2, y + height // 3))[:3] == (255, 0, 77)
    editor.click("“2”")
    editor.click("Piece")
    editor.wait_for_menu()
    editor.keys("Return")
    editor.expect_text("· Solvable")
