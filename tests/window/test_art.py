from driver import wait
from game_map import GREEN, MAP, RED, SIZE, write_map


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
