import json
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

NAME = 'Tom & "Jerry\'s" <b>*/ ??/ \\ ü'
LEVEL = (f"mazewright 1\nname: {NAME}\nsize: 3x5\nnotes: one\nnotes: two\nsymmetry: both\n"
         "pin: 2,1 exit <sign>\npin: 0,3 ghost\n\nS#*..\n.#.#E\n*..#.\n")


def tool(*command):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": os.getcwd()}
    return subprocess.run(command, env=environment, check=True, capture_output=True, text=True,
                          timeout=120).stdout


def export(cli, *arguments):
    assert cli("convert", "-", *arguments, stdin=LEVEL).returncode == 0


def as_maze(cli, name):
    return sorted(cli("convert", name, "-").stdout.splitlines())


@pytest.mark.parametrize("ours", ["a.tmx", "a.tmj"])
@pytest.mark.parametrize("theirs", ["tmx", "json"])
def test_tiled_opens_renders_and_writes_back_the_same_level(cli, ours, theirs):
    export(cli, ours)
    tool("tiled", "--export-map", theirs, ours, "back")
    assert as_maze(cli, "back") == sorted(LEVEL.splitlines())
    tool("tmxrasterizer", ours, "a.png")
    image = Image.open("a.png").convert("RGB")
    assert image.getpixel((24, 8)) == (0x3b, 0x3f, 0x52)
    assert image.getpixel((3, 8)) == (0x14, 0x80, 0x4a)


def test_json_has_named_keys_and_a_row_on_each_line(cli):
    export(cli, "a.json")
    level = json.loads(Path("a.json").read_text())
    assert (level["name"], level["end"]) == (NAME, {"row": 1, "col": 4})
    assert '\n    ".#.#E",\n' in Path("a.json").read_text()
    assert as_maze(cli, "a.json") == sorted(LEVEL.splitlines())


def test_csv_has_no_trailing_separator(cli):
    export(cli, "a.csv")
    assert Path("a.csv").read_text().startswith("S,#,*,.,.\n")


@pytest.mark.parametrize("wall, floor", [(True, False), (False, True), (1, 0), (0, 1)])
def test_bare_matrices_go_either_way_round(cli, wall, floor):
    export(cli, "a.json", "--to", "matrix", "--wall-as", json.dumps(wall))
    assert repr(json.loads(Path("a.json").read_text())[1]) == repr([floor, wall] * 2 + [floor])
    export(cli, "1 a.h", "--wall-as", json.dumps(wall))
    Path("game.c").write_text(
        '#include <stdio.h>\n#include "1 a.h"\n'
        'int main(void) { printf("%s %d", LEVEL_1_A_NAME, level_1_a_cells[0][1]); }\n')
    tool("cc", "-std=c99", "-Wall", "-Werror", "game.c")
    assert tool("./a.out") == f"{NAME} {int(wall)}"


def test_svg_and_pdf_are_vectors_that_carry_the_name(cli):
    export(cli, "a.svg", "--route")
    assert ElementTree.parse("a.svg").find("{*}title").text == NAME
    assert "<image" not in Path("a.svg").read_text()
    export(cli, "a.pdf")
    assert "Tom &" in tool("pdftotext", "a.pdf", "-")


def test_the_route_is_drawn_only_when_asked_for(cli):
    export(cli, "plain.png")
    cli("convert", "--route", "-", "route.png", stdin=LEVEL.replace("*", "."))
    assert Image.open("plain.png").getpixel((8, 24)) == (255, 255, 255)
    assert Image.open("route.png").getpixel((8, 24)) == (0x0f, 0x3f, 0x9e)


def test_a_setting_that_the_format_would_ignore_is_refused(cli):
    assert "--route does not apply" in cli("convert", "--route", "-", "a.csv", stdin=LEVEL).stderr


def test_a_thumbnail_can_show_the_route(cli):
    for name, options in {"plain.png": [], "route.png": ["--route"]}.items():
        cli("convert", "--fit", 90, *options, "-", name, stdin="S.......E")
    middles = [Image.open(name).getpixel((45, 5)) for name in ("plain.png", "route.png")]
    assert middles[0] != middles[1]


def test_a_large_drawing_shows_every_treat_and_stays_small(cli):
    rows = ["#" * 200, *["#" + "*" * 99 + "." + "*" * 98 + "#"] * 60, "#" * 200]
    Path("a.txt").write_text("\n".join(rows))
    assert cli("convert", "--cell-size", 8, "a.txt", "a.svg").returncode == 0
    assert Path("a.svg").stat().st_size < 200 * 62 * 3
    assert cli("convert", "--to", "txt", "a.svg", "-").stdout.split() == rows


def test_a_location_that_is_not_local_is_named_as_such(cli):
    for arguments in (["check", "sftp://example.invalid/a.maze"],
                      ["convert", "-", "smb://example.invalid/a.maze"]):
        assert "not the path of a local file" in cli(*arguments, stdin="S.E").stderr
