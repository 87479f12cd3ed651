"""Legends that name keys, doors, teleporters and arrows."""
from pathlib import Path

import pytest

from scenes import write_cartridge

DATA = Path(__file__).parent.parent / "data/engines"
LEGEND = "wall=# floor=. start=S end=E key:red=K door:red=D teleporter=1..3 one-way:left=<"
OPTIONS = [part for entry in LEGEND.split() for part in ("--legend", entry)]
GAME = "#########\n#S.K#1.2#\n#1#2#.<.#\n#...#.DE#\n#########\n"


def edit(cli, *changes, options=OPTIONS, game="game.txt"):
    text = cli("convert", *options, game, "-").stdout
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path("edit.maze").write_text(text)
    return cli("apply", *options, "edit.maze", game)


def test_a_key_behind_its_own_door_is_found(cli):
    answer, = cli("check", "--json", *OPTIONS, DATA / "vault.txt").objects
    assert answer["status"] == "unsolvable" and "red" in answer["reason"]


def test_a_project_names_them_too(cli):
    Path("game.txt").write_text(GAME)
    Path("mazewright.ini").write_text("[legend]\n" + LEGEND.replace(" ", "\n"))
    assert sorted(cli("convert", "game.txt", "-").stdout.split("\n\n")[0].splitlines()[2:]) == [
        "door: 3,6 red", "key: 1,3 red", "one-way: 2,6 left",
        "teleporter: 1,5 2,1", "teleporter: 1,7 2,3"]


@pytest.mark.parametrize("rows, count", [("#S1E#", "1 cell"), ("S111E", "3 cells")])
def test_a_teleporter_has_two_ends(cli, rows, count):
    assert f"“1” stands on {count}" in cli("check", *OPTIONS, "-",
                                           stdin=f"#####\n{rows}\n#####\n").stderr


@pytest.mark.parametrize("meaning", ["key", "key:", "one-way:north", "teleporter:1"])
def test_a_meaning_needs_its_argument(cli, meaning):
    assert "one-way:DIRECTION" in cli("check", "--legend", f"{meaning}=K",
                                      DATA / "vault.txt").stderr


@pytest.mark.parametrize("changes, rows", [
    ([("key: 1,3", "key: 3,1")], "#S..#1.2# #1#2#.<.# #K..#.DE#"),
    ([("1,7 2,3", "1,7 3,3")], "#S.K#1.2# #1#.#.<.# #..2#.DE#"),
    ([("teleporter: 1,5 2,1\n", "")], "#S.K#..2# #.#2#.<.# #...#.DE#"),
    ([("key:", "teleporter: 3,1 3,5\nkey:")], "#S.K#1.2# #1#2#.<.# #3..#3DE#"),
    ([("1,5 2,1", "1,5 1,7"), ("1,7 2,3", "2,1 2,3")], "#S.K#1.1# #2#2#.<.# #...#.DE#"),
])
def test_they_are_written_back_in_the_games_values(cli, changes, rows):
    Path("game.txt").write_text(GAME)
    assert edit(cli, *changes).returncode == 0
    assert Path("game.txt").read_text().split()[1:-1] == rows.split()


def test_a_piece_without_a_value_is_refused(cli):
    Path("game.txt").write_text(GAME)
    assert "no code for a one-way cell at 2,6" in edit(cli, ("2,6 left", "2,6 up")).stderr
    assert Path("game.txt").read_text() == GAME


def test_tiles_are_pieces(cli):
    options = ["--legend", "start=3", "--legend", "end=4", "--legend", "teleporter=2"]
    write_cartridge(Path("game.p8"), ["#######", "#S*#*E#", "#..#..#", "#######"])
    assert cli("check", "--json", *options, "game.p8").objects[0]["steps"] == 2
    assert edit(cli, ("1,2 1,4", "1,2 2,4"), options=options, game="game.p8").returncode == 0
    right = write_cartridge(Path("right.p8"), ["#######", "#S*#.E#", "#..#*.#", "#######"])
    assert Path("game.p8").read_text() == right.read_text()


def test_objects_are_pieces(cli):
    options = ["--legend", "key:red=name:Brass", "--legend", "door:red=name:Lock"]
    scene = (DATA / "godot43.tscn").read_text() + "".join(
        f'\n[node name="{name}" type="Area2D" parent="."]\nposition = Vector2({x}, {y})\n'
        for name, x, y in (("Lock", 72, 40), ("Brass", 88, 24)))
    Path("game.tscn").write_text(scene)
    assert cli("check", *options, "game.tscn").returncode == 1
    assert edit(cli, ("key: 1,5", "key: 3,1"), options=options, game="game.tscn").returncode == 0
    assert Path("game.tscn").read_text() == scene.replace("(88, 24)", "(24, 56)")
    assert cli("check", *options, "game.tscn").returncode == 0
