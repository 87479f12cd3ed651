"""Dots that a game keeps in a file of their own."""
import json
from pathlib import Path

import pytest
from boards import BOARD, OTHER, SMALL, read_maze, table, walls, write_maze


def text(grid):
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


def dots(rows):
    return [[{".": 1, "o": 2}.get(cell, 0) for cell in row] for row in rows]


# What the legend calls the file, where it is, how it is written, and what its first copy is called.
GAMES = [
    ("*.dots", "game/walls.dots", text, "level-01.dots"),
    ("food.py", "game/food.py", lambda grid: f"FOOD = {table(grid)}\nrun()\n", "level-01-food.py"),
    ("../more/*.json", "more/walls.json", lambda grid: json.dumps({"grid": grid}),
     "level-01-dots.json"),
]


def write_game(game, *levels):
    name, path, spell, _ = game
    for folder in "game", "more":
        Path(folder).mkdir(exist_ok=True)
    Path("game/walls.txt").write_text("\n".join(text(walls(rows)) for rows in levels))
    Path(path).write_text("\n".join(spell(dots(rows)) for rows in levels))
    return [f"--legend={entry}" for entry in
            f"wall=1 floor=0 gate=2 start=3 treat=file:{name}:1 pellet=file:{name}:2".split()]


def snapshot(*folders):
    return {path: path.read_text() for folder in folders for path in Path(folder).iterdir()}


@pytest.mark.parametrize("game", GAMES)
def test_an_edit_reaches_both_files(cli, game):
    write_game(game, OTHER)
    wanted = snapshot("game", "more")
    legend = write_game(game, SMALL)
    assert read_maze(cli("convert", *legend, "game/walls.txt", "-").stdout) == SMALL
    write_maze("edit.maze", OTHER)
    done = cli("apply", *legend, "edit.maze", "game/walls.txt")
    assert snapshot("game", "more") == wanted, done.stderr


@pytest.mark.parametrize("game", GAMES)
def test_each_variant_gets_its_own_file(cli, game):
    legend = write_game(game, BOARD)
    before = snapshot("game", "more")
    cli("generate", *legend, "--from", "game/walls.txt", "--count", 2, "--seed", 1, "-o", "set")
    done = cli("export", "set", "out")
    rows = read_maze(Path("set/level-01.maze").read_text())
    assert dots(rows) != dots(BOARD) and snapshot("game", "more") == before
    assert Path("out", game[3]).read_text() == game[2](dots(rows)), done.stderr
    assert read_maze(cli("convert", *legend, "out/level-01.txt", "-").stdout) == rows
    assert list(json.loads(Path("out/index.json").read_text())["levels"][0]["companions"]) == [
        game[3]]


def test_a_copy_that_was_edited_is_not_replaced(cli):
    legend = write_game(GAMES[0], SMALL)
    Path("set").mkdir()
    export = ("export", *legend, "--like", "game/walls.txt", "set", "out")
    for rows in SMALL, OTHER:
        write_maze("set/a.maze", rows)
        assert cli(*export).returncode == 0 and Path("out/a.dots").read_text() == text(dots(rows))
    Path("out/a.dots").write_text(text(dots(OTHER)).replace("2", "1"))
    before = snapshot("out")
    for order in export, ("apply", *legend, "set/a.maze", "game/walls.txt", "-o", "out/a.txt"):
        done = cli(*order)
        assert done.returncode == 2 and "a.dots" in done.stderr and snapshot("out") == before
    assert cli(*export, "--force").returncode == 0
    assert Path("out/a.dots").read_text() == text(dots(OTHER))


def test_the_levels_of_the_two_files_pair_up(cli):
    write_game(GAMES[0], SMALL, OTHER)
    wanted = snapshot("game")
    legend = write_game(GAMES[0], SMALL, SMALL)
    write_maze("edit.maze", OTHER)
    done = cli("apply", *legend, "--level", 2, "edit.maze", "game/walls.txt")
    assert snapshot("game") == wanted, done.stderr
    Path("set").mkdir()
    write_maze("set/a.maze", OTHER)
    done = cli("export", *legend, "set", "--into", "game/walls.txt")
    assert "in several files" in done.stderr and snapshot("game") == wanted


@pytest.mark.parametrize("contents, cause", [
    (None, "the legend names “walls.dots”"),
    (text(dots(BOARD)), "“walls.dots” is 17x19, but the level is 5x7"),
    (text(dots(SMALL)).replace("2 0", "2"), "walls.dots:2: row 1"),
])
def test_a_file_that_does_not_fit_is_named(cli, contents, cause):
    legend = write_game(GAMES[0], SMALL)
    Path("game/walls.dots").unlink()
    if contents is not None:
        Path("game/walls.dots").write_text(contents)
    done = cli("check", *legend, "game/walls.txt")
    assert done.returncode == 2 and cause in done.stdout + done.stderr, done.stderr
