"""Dots that a game keeps in a second grid."""
import json
import re
from pathlib import Path

import pytest
from boards import BOARD, OTHER, SMALL, read_maze, table, walls, write_maze

LEGEND = "wall=1 floor=0 gate=2 start=3 treat=layer:dots:1 pellet=layer:dots:2"


def options(legend=LEGEND):
    return [part for entry in legend.split() for part in ("--legend", entry)]


def dots(rows, wall=0):
    return [[{".": 1, "o": 2, "#": wall}.get(cell, 0) for cell in row] for row in rows]


def braces(grid):
    return table(grid).replace("[", "{").replace("]", "}")


def strings(grid):
    return table([f'"{"".join(map(str, row))}"' for row in grid])


def flat(grid):
    return table([str(row)[1:-1] for row in grid])


FORMS = {
    "game.py": lambda rows: f"maze = {table(walls(rows))}\ndots = {table(dots(rows))}\nrun()\n",
    "game.c": lambda rows: f"int dots[H][W] = {braces(dots(rows))};\n"
                           f"int maze[H][W] = {braces(walls(rows))};\n",
    "strings.js": lambda rows: f"let maze = {strings(walls(rows))};\n"
                               f"let dots = {strings(dots(rows))};\n",
    "flat.js": lambda rows: f"let maze = {flat(walls(rows))};\nlet dots = {flat(dots(rows))};\n",
    "walled.js": lambda rows: f"let maze = {table(walls(rows))};\n"
                              f"let dots = {table(dots(rows, wall=10))};\n",
    "game.json": lambda rows: f'{{"dots": {table(dots(rows))}, "maze": {table(walls(rows))}}}\n',
    "null.json": lambda rows: FORMS["game.json"](rows).replace("0", "null", sum(
        row.count(0) for row in dots(rows))),
}
SEVERAL = {
    "objects.js": lambda levels: "const levels = [\n" + ",\n".join(
        f"{{\nmaze: {table(walls(rows))},\ndots: {table(dots(rows))}\n}}"
        for rows in levels) + "\n];\n",
    "objects.json": lambda levels: '{"levels": [\n' + ",\n".join(
        f'{{"maze": {table(walls(rows))}, "dots": {table(dots(rows))}}}'
        for rows in levels) + "\n]}\n",
    "lists.py": lambda levels: f"mazes = {table([table(walls(rows)) for rows in levels])}\n"
                               f"dots = {table([table(dots(rows)) for rows in levels])}\n",
    "lists.json": lambda levels: json.dumps({"mazes": [walls(rows) for rows in levels],
                                             "dots": [dots(rows) for rows in levels]}),
}


@pytest.mark.parametrize("name", FORMS)
def test_the_two_grids_are_one_level(cli, name):
    Path(name).write_text(FORMS[name](BOARD))
    assert read_maze(cli("convert", *options(), name, "-").stdout) == BOARD


@pytest.mark.parametrize("name", FORMS)
def test_an_edit_reaches_both(cli, name):
    Path(name).write_text(FORMS[name](SMALL))
    write_maze("edit.maze", OTHER)
    done = cli("apply", *options(), "edit.maze", name)
    assert Path(name).read_text() == FORMS[name](OTHER), done.stderr


@pytest.mark.parametrize("name", ["game.c", "walled.js", "game.json"])
def test_variants_get_their_own_dots(cli, name):
    Path(name).write_text(FORMS[name](BOARD))
    cli("generate", *options(), "--from", name, "--count", 3, "--seed", 1, "-o", "set")
    done = cli("export", "set", "out")
    assert done.returncode == 0 and not re.search("guess|left as it is", done.stderr), done.stderr
    variants = [read_maze(path.read_text()) for path in sorted(Path("set").glob("*.maze"))]
    assert len(variants) == 3 and all(walls(rows) != walls(BOARD) for rows in variants)
    assert [path.read_text() for path in sorted(Path("out").glob("*" + Path(name).suffix))
            if path.name != "index.json"] == [FORMS[name](rows) for rows in variants]


@pytest.mark.parametrize("name", SEVERAL)
def test_each_level_has_its_own(cli, name):
    Path(name).write_text(SEVERAL[name]([SMALL, SMALL]))
    write_maze("edit.maze", OTHER)
    done = cli("apply", *options(), "--level", 2, "edit.maze", name)
    assert Path(name).read_text() == SEVERAL[name]([SMALL, OTHER]), done.stderr
    found = cli("check", "--json", *options(), name).objects
    assert [level["treats"] for level in found] == [9, 10]


def test_a_star_stands_for_their_numbers(cli):
    Path("game.py").write_text("".join(
        f"maze{i} = {table(walls(rows))}\ndots{i} = {table(dots(rows))}\n"
        for i, rows in enumerate([SMALL, OTHER])))
    found = cli("check", "--json", *options("wall=1 start=3 treat=layer:dots*"), "game.py").objects
    assert [level["treats"] for level in found] == [9, 10]


@pytest.mark.parametrize("name", SEVERAL)
def test_levels_are_added_only_where_both_grids_come_along(cli, name):
    Path(name).write_text(SEVERAL[name]([SMALL, SMALL]))
    Path("set").mkdir()
    write_maze("set/new.maze", OTHER)
    done = cli("export", *options(), "--level", 1, "--into", name, "set")
    is_added = name.startswith("objects")
    assert ("“dots” stands apart" not in done.stderr) == is_added, done.stderr
    assert Path(name).read_text() == SEVERAL[name]([SMALL, SMALL] + [OTHER] * is_added)


@pytest.mark.parametrize("text, cause", [
    (f"dots = {table(dots(SMALL)[1:])}", "“dots” is 4x7, but the level is 5x7"),
    (f"dots = {table(dots(SMALL) + [[1]])}", "dots: row 5"),
    (f"dots = {table(dots(SMALL))}\n" * 2, "do not pair up with the levels: 2 against 1"),
    (f"food = {table(dots(SMALL))}", "no grid called “dots”"),
    (f"dots = {table(dots(OTHER))}", "1 treat is inside a wall"),
    (f"dots = {table(dots(SMALL, wall=7))}", "the legend does not name “7”, “0”"),
])
def test_a_grid_that_does_not_fit_is_named(cli, text, cause):
    Path("game.py").write_text(f"maze = {table(walls(SMALL))}\n{text}\n")
    assert cause in cli("convert", *options(), "--level", 1, "game.py", "-").stderr


def test_a_project_for_maps_leaves_a_grid_of_walls_alone(cli):
    Path("mazewright.ini").write_text("[legend]\nwall=layer:walls\n")
    Path("game.json").write_text(json.dumps({"walls": ["#####", "#S.E#", "#####"]}))
    assert cli("check", "--json", "game.json").objects[0]["steps"] == 2
