"""Checking and exporting a whole set."""
import json
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

EXAMPLES = Path(__file__).parents[2] / "data/examples"


def write(name, row, keys=""):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(f"mazewright 1\nsize: 1x{len(row)}\n{keys}\n{row}\n")


@pytest.fixture
def folder(cli):
    write("set/a.maze", "S" + "." * 30 + "E", 'name: The "Long" <One>\n')
    write("set/w/b.maze", "S.E")
    Path("set/levels.order").write_text("# World 1\nw/b.maze\na.maze\n")


def warnings(cli):
    done = cli("check", "--json", "set")
    found = [warning for level in done.objects for warning in level["warnings"]]
    assert done.returncode == 0 and all(warning in done.stderr for warning in found)
    assert cli("check", "--strict", "set").returncode == bool(found)
    return "\n".join(found)


def test_a_set_warns_of_repeats_and_missing_files(cli, folder):
    Path("set/README.txt").write_text("These are the levels.\nDo not edit them.\n")
    Path("set/package.json").write_text('{"name": "game", "version": [1, 2]}')
    assert not warnings(cli)
    write("set/c.maze", "S.E", "name: Another\n")
    Path("set/levels.order").write_text("boss.maze\n")
    assert "repeats set/c.maze" in warnings(cli) and "boss.maze” is in" in warnings(cli)


def test_a_set_warns_of_what_it_skipped(cli, folder):
    write("other/bad.maze", "S#E")
    for name in ("set/bad.tmx", "set/bad.txt"):
        cli("convert", "other/bad.maze", name)
        assert name in warnings(cli)
        os.remove(name)
    os.symlink("../other", "set/linked")
    assert "linked folder “set/linked”" in warnings(cli)


def test_rising_goes_in_campaign_order(cli, folder):
    assert cli("check", "--rising", "set").returncode == 0
    os.remove("set/levels.order")
    done = cli("check", "--rising", "--quiet", "set/")
    assert done.returncode == 1 and len(done.stdout.splitlines()) == 2
    assert done.stdout.startswith("set/w/b.maze") and "easier than set/a.maze" in done.stdout


def test_junit_tells_failures_from_errors_and_replaces_no_level(cli, folder):
    write("set/<&\x01>.maze", "S#E")
    Path("set/broken.maze").write_text("mazewright 9\n")
    for _ in range(2):
        assert cli("check", "--junit", "out.xml", "set").returncode == 2
    suite = ElementTree.parse("out.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["4", "1", "1"]
    assert suite.find("testcase[failure]").get("name") == "set/<& >.maze"
    assert suite.find("testcase/failure").text == "Unsolvable: the end cannot be reached"
    assert "format" in suite.find("testcase/error").text
    assert "not a JUnit" in cli("check", "--junit", "set/a.maze", "set/w/b.maze").stderr


def test_the_report_has_a_summary_and_goes_in_campaign_order(cli, folder):
    write("set/bad.maze", "S#E")
    Path("set/ghosts.maze").write_text((EXAMPLES / "tunnels.maze").read_text())
    cli("analyze", "--report", "out.pdf", "set")
    text = subprocess.check_output(["pdftotext", "-raw", "out.pdf", "-"], text=True)
    for part in ("Level Report: set", "3 passed, 1 failed", "Failed: #3", "1 · w/b.maze",
                 "2 · a.maze", "of 100 bots lose", "Page 1 of 1"):
        assert part.replace(" ", "") in text.replace(" ", "")


def test_export_writes_every_level_and_an_index(cli, folder):
    for _ in range(2):
        assert cli("export", "--to", "json", "set", "set/out").returncode == 0
    index = json.loads(Path("set/out/index.json").read_text())["levels"]
    assert [(level["file"], level["name"], level["length"]) for level in index] == [
        ("w/b.json", "b", 2), ("a.json", 'The "Long" <One>', 31)]
    for level in index:
        path = Path("set/out", level["file"])
        assert (level["difficulty"] == json.loads(path.read_text())["difficulty"]
                == cli("analyze", "--json", path).objects[0]["difficulty"])
    os.remove("set/a.maze")
    assert "“a.json” is left" in cli("export", "--to", "json", "set", "set/out").stderr


@pytest.mark.parametrize("name, row, status, cause", [
    ("set/z.maze", "S#E", 1, "z.maze: Unsolvable"), ("set/z.maze", "S?E", 2, "z.maze:4"),
    ("set/index.maze", "SE", 2, "taken by index.json"), ("out/a.json", "SE", 2, "--force"),
    ("out/index.json", "SE", 2, "--force")])
def test_export_writes_all_or_nothing(cli, folder, name, row, status, cause):
    write(name, row)
    done = cli("export", "--to", "json", "set", "out")
    assert done.returncode == status and cause in done.stderr
    assert set(Path().glob("out/**/*")) <= {Path(name)}


@pytest.mark.parametrize("row, keys, options, status", [
    ("S#E", "", [], 1), ("S.E.", "rules: no-dead-ends\n", [], 1),
    ("S..E", "target: 80..90\n", [], 0), ("S..E", "target: 80..90\n", ["--strict"], 1),
    ("S.E", "", ["--strict"], 1)])
def test_export_stops_where_check_does(cli, folder, row, keys, options, status):
    write("set/z.maze", row, keys)
    assert cli("check", *options, "set").returncode == status
    assert cli("export", "--to", "json", *options, "set", "out").returncode == status
    assert Path("out").exists() == (status == 0)
    assert cli("export", "--to", "json", "--unchecked", "set", "out").returncode == 0
    assert Path("out/z.json").exists()


def test_not_even_unchecked_leaves_out_a_level_that_cannot_be_read(cli, folder):
    write("set/z.maze", "S?E")
    assert cli("export", "--to", "json", "--unchecked", "set", "out").returncode == 2


@pytest.mark.parametrize("to", ["csv", "txt", "matrix"])
@pytest.mark.parametrize("row, line, status, length", [
    ("S.#.E", "teleporter: 0,1 0,3", 1, None), ("S...E", "teleporter: 0,1 0,3", 0, 4),
    ("S.#.E", "wrap: left-right", 1, None)])
def test_export_checks_the_levels_as_they_are_written(cli, to, row, line, status, length):
    Path("set").mkdir()
    Path("set/a.maze").write_text(f"mazewright 2\nsize: 1x5\n{line}\n\n{row}\n")
    assert cli("export", "--to", "json", "--strict", "set", "whole").returncode == 0
    done = cli("export", "--to", to, "set", "out")
    assert done.returncode == status and "in the exported file" in done.stderr
    cli("export", "--to", to, "--unchecked", "set", "out")
    assert json.loads(Path("out/index.json").read_text())["levels"][0]["length"] == length


def test_a_game_that_wraps_by_itself_needs_no_word_of_it_in_its_files(cli):
    write("set/a.maze", "S.#.E")
    Path("set/mazewright.ini").write_text("[levels]\nwrap=left-right\n")
    assert cli("export", "--to", "csv", "--strict", "set", "out").returncode == 0


@pytest.mark.parametrize("line", ["./w/b.maze", "w\\b.maze", "w//b.maze", "../set/w/b.maze"])
def test_an_order_may_spell_a_path_in_any_way(cli, folder, line):
    Path("set/levels.order").write_text(f"{line}\na.maze\n")
    assert cli("check", "--strict", "--rising", "set").returncode == 0


def test_export_never_replaces_the_levels_themselves(cli, folder):
    assert "is taken by set/" in cli("export", "--force", "--to", "maze", "set", "set").stderr


def test_a_header_compiles_with_treats_pins_and_fixtures(cli, rows_of):
    cli("convert", EXAMPLES / "two-keys.maze", "keys.h")
    assert cli("convert", EXAMPLES / "two-keys.maze", "board.h").returncode == 0
    assert cli("convert", EXAMPLES / "tunnels.maze", "board.h").returncode == 0
    Path("main.c").write_text(
        '#include <stdio.h>\n#include "board.h"\n#include "keys.h"\nint main(void) {\n'
        'for (int i = 0; i < KEYS_FIXTURE_COUNT; i++) printf("%s: %d,%d %s\\n", '
        "keys_fixtures[i].kind, keys_fixtures[i].row, keys_fixtures[i].col, "
        "keys_fixtures[i].detail);\n"
        'printf("%d %d %d %s", BOARD_TREAT_COUNT, BOARD_WRAP_LEFT_RIGHT, '
        "board_cells[board_treats[9].row][board_treats[9].col], board_pins[0].name); }\n")
    subprocess.run(["cc", "-std=c99", "-pedantic", "-Wall", "-Werror", "main.c"], check=True)
    *fixtures, last = subprocess.check_output(["./a.out"], text=True).splitlines()
    board = rows_of(EXAMPLES / "tunnels.maze")
    assert last.startswith(f"{''.join(board).count('*')} 1 0 ") and len(fixtures) > 4
    assert all(line in (EXAMPLES / "two-keys.maze").read_text()
               for line in fixtures if not line.startswith("teleporter"))
    assert len(rows_of("board.h")) == len(board)
