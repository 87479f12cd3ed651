"""A game's own files: legends, projects, and finding the grid."""
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

DATA = Path(__file__).parents[1] / "data"
CODES = "4,5,5,5,6\n7,0,1,2,7\n8,5,9,5,3\n"
PROJECT = ("[levels]\nfiles=*.csv\n\n"
           "[legend]\nwall=3..8\ngate=9\nstart=0\ntreat=1\npellet=2\n")
ROOM = ["#####", "#S.E#", "#####"]


def legend(*lists):
    return [word for item in lists for word in ("--legend", item)]


def test_a_range_takes_in_the_characters_that_draw_boxes(cli):
    done = cli("convert", *legend("wall=─..╬", "start=O", "treat=•"), "-", "-",
               stdin="╔═══╗\n║O│•║\n║•••║\n╚═══╝\n")
    assert done.stdout.split("\n\n")[1].split() == ["#####", "#S#*#", "#***#", "#####"]


def test_a_legend_gives_every_meaning(cli):
    done = cli("convert", *legend("wall=w", "start=W", "end=E", "treat=space", "pellet=comma",
                                  "gate=-", "ghost=a..b", "pin:fruit=f"), "-", "-",
               stdin="wwwwwwwwww\nwW ,abfSEw\nwww-wwwwww\n")
    assert done.stdout.split("\n\n")[1].split() == ["#" * 10, "#S**....E#", "#" * 10]
    for line in ("gate: 2,3", "pin: 1,3 capsule", "pin: 1,4 ghost", "pin: 1,5 ghost",
                 "pin: 1,6 fruit"):
        assert line in done.stdout
    assert "does not name them: “S”" in done.stderr


@pytest.mark.parametrize("options, cause", [
    (legend("walls=1"), "“walls” is none of"), (legend("wall"), "MEANING=VALUES"),
    (legend("wall=9..3"), "neither a value nor a range"), (legend("wall=3-9"), "neither"),
    (legend("wall=#..%"), "neither"), (legend("wall=╬..─"), "neither"),
    (legend("wall=1", "treat=1"), "two meanings"), (legend("wall=1,,2"), "empty value"),
    (["--wall", "30,40"], "given as 30,40"), (["--level", "2"], "is called “2”"),
    (["--layer", "Walls", "--wall", "5"], "no layer"),
    (["--sides", "left=1,top=1,right=4,bottom=8"], "--sides")])
def test_options_that_cannot_be_meant_are_errors(cli, options, cause):
    done = cli("check", *options, "-", stdin=CODES)
    assert done.returncode == 2 and cause in done.stderr


def test_a_project_governs_the_folders_below_and_options_override_it(cli):
    Path("levels/late").mkdir(parents=True)
    Path("mazewright.ini").write_text(PROJECT)
    Path("levels/late/a.csv").write_text(CODES)
    Path("levels/readme.txt").write_text("Not a level")
    Path("levels/b.maze").write_text("mazewright 1\nsize: 1x2\n\nSE\n")
    found = cli("check", "--json", "levels").objects
    assert [(level["status"], level["treats"]) for level in found] == [
        ("solvable", 0), ("solvable", 2)]
    [level] = cli("check", "--json", *legend("wall=1,3..8"), "levels/late").objects
    assert (level["status"], level["treats"]) == ("unsolvable", 1)


def test_a_project_gives_house_rules(cli):
    Path("mazewright.ini").write_text(PROJECT + "[levels]\nrules=no-dead-ends\n")
    Path("a.csv").write_text(CODES)
    done = cli("check", ".")
    assert done.returncode == 1 and "no-dead-ends" in done.stdout + done.stderr


@pytest.mark.parametrize("line", [
    "[legends]", "wal=1", "wall", "treat=2", "wall=1 2 3", "<<<<<<< HEAD", "[levels]\nwrap=up",
    "[levels]\nrules=tidy", "[levels]\nfile=*.csv", "[game]\nlives=many",
    "[levels]\nfiles=*.csv # sheets", "[levels]\nfiles=*.csv *.txt"])
def test_a_mistake_in_the_project_is_an_error_with_its_line(cli, line):
    text = PROJECT + line + "\n"
    Path("mazewright.ini").write_text(text)
    Path("a.csv").write_text(CODES)
    for target in (".", "a.csv"):
        done = cli("check", target)
        assert done.returncode == 2 and f"mazewright.ini:{text.count(chr(10))}: " in done.stderr


@pytest.mark.parametrize("text", [
    "{0}\n\n{1}\n", "Cellar\n{0}\nVault\n{1}\n", "; 1\n\n{0}\n\n; 2\n\n{1}\n",
    'first = """\n{0}\n"""\nprint(first[0])\nsecond = """\n{1}\n"""\n'])
def test_grids_apart_are_several_levels(cli, rows_of, text):
    Path("a.txt").write_text(text.format("\n".join(ROOM), "#####\n#S#E#\n#####"))
    assert [level["status"] for level in cli("check", "--json", "a.txt").objects] == [
        "solvable", "unsolvable"]
    assert rows_of("--level", 1, "a.txt") == ROOM
    assert "--level" in cli("convert", "a.txt", "-").stderr


def test_a_row_of_letters_is_not_taken_for_a_title(rows_of):
    rows = ["XXXXXXXXXXXXXX", "X............X", "X.XXXXXXXXXX.X", "X............X",
            "PTTTT.HHHHTTTP", "X............X", "XXXXXXXXXXXXXX"]
    Path("a.txt").write_text("\n".join(rows))
    assert len(rows_of(*legend("wall=X"), "a.txt")) == len(rows)


def test_thick_walls_are_not_taken_for_doubled_cells(rows_of):
    Path("a.txt").write_text("XXXXXXXX\nX XXXX X\nXX  XX X\nXXXXXXXX\n")
    assert rows_of("a.txt")[1] == "#.####.#"


@pytest.mark.parametrize("suffix", ["maze", "txt", "csv", "json", "tmx", "tmj", "h"])
def test_a_merge_conflict_is_named_in_every_text_format(cli, suffix):
    cli("convert", "-", f"a.{suffix}", stdin="\n".join(ROOM))
    with open(f"a.{suffix}", "a") as file:
        file.write("\n<<<<<<< HEAD\n=======\n>>>>>>> other\n")
    done = cli("check", f"a.{suffix}")
    assert done.returncode == 2 and "conflict" in done.stderr


@pytest.mark.parametrize("cell_size", [1, 3, 8, 16, 25])
@pytest.mark.parametrize("algorithm", ["empty", "backtracker", "rooms", "cave", "arcade", "random"])
def test_our_own_pictures_read_back(cli, rows_of, algorithm, cell_size):
    assert cli("generate", "--algorithm", algorithm, "--seed", 3, "-o", "a.maze").returncode == 0
    cli("convert", "--cell-size", cell_size, "a.maze", "a.png")
    assert rows_of("a.png") == rows_of("a.maze")


def test_maps_have_the_fields_that_tiled_writes(cli):
    for name in ("a.tmx", "a.tmj"):
        cli("convert", "--cell-size", 24, "-", name, stdin="\n".join(ROOM))
        assert cli("check", "--json", name).objects[0]["steps"] == 2
    xml, tree = ElementTree.parse("a.tmx").getroot(), json.loads(Path("a.tmj").read_text())
    assert xml.get("tiledversion") and tree["tiledversion"]
    assert (xml.get("tilewidth"), tree["tileheight"]) == ("24", 24)
    assert tree["layers"][1]["draworder"] == "topdown"
