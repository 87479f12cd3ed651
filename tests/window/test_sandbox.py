"""The Flatpak, whose document portal is played by folders that hold one link each."""
from driver import wait
from game_map import GREEN, SIZE, write_map

MAP = """<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="../tilesets/set.tsx"/>
 <layer name="Grass"><data encoding="csv">2,2,2,2,2,2,2,2,2,2,2,2,2,2,2</data></layer>
 <layer name="Walls"><data encoding="csv">1,1,1,1,1,0,0,0,0,0,0,0,0,0,0</data></layer>
</map>"""


def write_game(home):
    """Only its mazewright.ini makes the maps solvable."""
    game = home / "game"
    for name in "maps", "tilesets":
        (game / name).mkdir(parents=True)
    write_map(game / "tilesets").unlink()
    (game / "tilesets/set.tsx").write_text(
        '<tileset tilewidth="8" tileheight="8"><image source="t.png" width="16"/></tileset>')
    (game / "mazewright.ini").write_text("[levels]\nstart=1,0\nend=1,4\n")
    for name in "a.tmx", "b.tmx":
        (game / "maps" / name).write_text(MAP)
    return game


def show_alone(home, path):
    alone = home / "doc" / f"{path.name}-id" / path.name
    alone.parent.mkdir(parents=True)
    alone.symlink_to(path)
    return alone


def choose_folder(editor, folder):
    editor.wait_for_window("Where Is the Game?")
    editor.keys("alt+f")
    editor.choose_file("Choose the Game’s Folder", folder)


def test_the_games_folder_is_asked_for_once(start, tmp_path):
    game = write_game(tmp_path)
    editor = start(show_alone(tmp_path, game / "maps/a.tmx"), title="Where", FLATPAK_ID="test")
    choose_folder(editor, game)
    editor.wait_for_window("a.tmx")
    editor.expect_verdict("Solvable in 4 steps")
    wait(lambda: editor.colour_at(SIZE, (1, 2)) == GREEN)
    editor.stop()
    editor = start(show_alone(tmp_path, game / "maps/b.tmx"), title="b.tmx", FLATPAK_ID="test")
    editor.expect_verdict("Solvable in 4 steps")


def test_a_folder_that_leaves_the_tilesets_out_is_asked_for_again(start, tmp_path):
    game = write_game(tmp_path)
    maps = tmp_path / "doc/id/maps"
    maps.mkdir(parents=True)
    # With one file in it, GTK 4.22's chooser would complete the folder's path to that file.
    for name in "a.tmx", "b.tmx":
        (maps / name).write_text(MAP)
    editor = start(show_alone(tmp_path, game / "maps/a.tmx"), title="Where", FLATPAK_ID="test")
    choose_folder(editor, maps)
    editor.wait_for_window("Where Is the Game?")
    editor.expect_text("needs a file that Mazewright cannot see")
    editor.keys("alt+o")
    editor.wait_for_window("a.tmx")
    editor.expect_text("maps · No mazewright.ini in sight")


def test_a_file_that_is_opened_without_its_folder_says_so(start, tmp_path):
    game = write_game(tmp_path)
    (game / "c.txt").write_text("#####\n#S.E#\n#####\n")
    editor = start(show_alone(tmp_path, game / "c.txt"), title="Where", FLATPAK_ID="test")
    editor.keys("alt+o")
    editor.wait_for_window("c.txt")
    editor.expect_text("opened without its folder, so no mazewright.ini")


def test_a_maze_file_opens_at_once(start, tmp_path):
    level = write_game(tmp_path) / "d.maze"
    level.write_text("mazewright 1\nsize: 1x3\n\nS.E\n")
    editor = start(show_alone(tmp_path, level), title="d.maze", FLATPAK_ID="test")
    editor.expect_text("Opened alone: no mazewright.ini applies")
