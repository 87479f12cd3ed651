"""One game and one difficulty, from the options to the exports."""
import json
import re
import subprocess
from pathlib import Path

import pytest

LEGEND = "[legend]\nwall=1\nfloor=0\ntreat=2\nstart=3\n"
ROWS = ["111111111", "132222221", "121121121", "122202221", "121121121", "122222221", "111111111"]


def board(cli, path="a.maze", *lines):
    text = cli("generate", "--algorithm", "classic", "--size", "22x21", "--seed", 4).stdout
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(text.replace("size:", "".join(f"{line}\n" for line in lines) + "size:"))
    return path


def game_file():
    Path("mazewright.ini").write_text(LEGEND)
    Path("game.csv").write_text("".join(",".join(row) + "\n" for row in ROWS))
    return "game.csv"


def analyze(cli, *arguments):
    return cli("analyze", "--json", *arguments).objects


def test_the_difficulty_is_what_the_default_playtest_loses(cli):
    [rated], [played] = analyze(cli, board(cli)), cli("playtest", "--json", "a.maze").objects
    assert rated["rated_by"] == "bots"
    assert rated["difficulty"] == pytest.approx(100 - played["clear_rate"])
    assert rated["difficulty_margin"] == pytest.approx(played["clear_rate_margin"], abs=0.051)
    assert f"{round(rated['difficulty'])} of 100 bots lose" in cli("analyze", "a.maze").stdout
    Path("mazewright.ini").write_text("[game]\nghost-speed=120\n")
    assert analyze(cli, "a.maze")[0]["difficulty"] > rated["difficulty"] + 10


def test_gates_allow_for_the_margin(cli):
    [rated] = analyze(cli, board(cli))
    near, far = (f"{rated['difficulty'] + rated['difficulty_margin'] * share:.1f}.."
                 for share in (0.8, 1.2))
    for limits, status in ((near, 0), (far, 1)):
        assert cli("check", "--difficulty", limits, "a.maze").returncode == status
        board(cli, "b.maze", f"target: {limits}")
        assert cli("check", "--strict", "b.maze").returncode == status


def test_only_a_drop_beyond_chance_breaks_a_rise(cli):
    board(cli, "set/a.maze", "game-options: mistakes=2.3")
    board(cli, "set/b.maze")
    first, second = (level["difficulty"] for level in analyze(cli, "set"))
    Path("set/levels.order").write_text("a.maze\nb.maze\n" if first > second
                                        else "b.maze\na.maze\n")
    assert first != second and cli("check", "--rising", "set").returncode == 0
    board(cli, "set/c.maze", "game-options: ghost-speed=40")
    assert "c.maze: solvable" in (done := cli("check", "--rising", "set")).stdout
    assert done.returncode == 1 and "easier than" in done.stdout


def test_a_level_without_ghosts_or_beyond_the_limit_says_that_its_shape_is_rated(cli):
    [bare] = analyze(cli, game_file())
    assert (bare["rated_by"], bare["difficulty_margin"]) == ("shape", None)
    assert "--ghost-home" in bare["notes"][-1]
    Path("mazewright.ini").unlink()
    cli("generate", "--size", "131x131", "--seed", 1, "-o", "large.maze")
    [large] = analyze(cli, "--ghost-home", "65,65", "large.maze")
    assert large["rated_by"] == "shape" and "limit on work" in large["notes"][-1]


def test_ghosts_that_the_code_places_are_played_against_and_never_written(cli):
    before = Path(game_file()).read_text()
    [given] = analyze(cli, "--ghost-home", "3,4", "--ghost-home", "5,7", "game.csv")
    Path("mazewright.ini").write_text(LEGEND + "[levels]\nghost-homes=3,4; 5,7\n")
    assert analyze(cli, "game.csv") == [given] and given["rated_by"] == "bots"
    cli("convert", "game.csv", "edit.maze")
    edit = Path("edit.maze").read_text()
    assert "pin: 5,7 ghost" in edit
    Path("edit.maze").write_text(edit.replace("#S**", "#S.*"))
    assert cli("apply", "edit.maze", "game.csv").returncode == 0
    assert Path("game.csv").read_text() == before.replace("1,3,2", "1,3,0")
    Path("edit.maze").write_text(edit.replace("pin: 5,7", "pin: 5,6"))
    done = cli("apply", "edit.maze", "game.csv")
    assert done.returncode == 2 and "places them in code" in done.stderr
    assert "outside the grid" in cli("check", "--ghost-home", "9,9", "game.csv").stderr


@pytest.mark.parametrize("extension", ["json", "tmx", "tmj"])
def test_an_export_states_the_game_and_reads_back_with_it(cli, extension):
    board(cli, "game/a.maze", "game-options: ghost-count=3 fright=4.5 medals=120, 150, 190")
    Path("game/mazewright.ini").write_text("[game]\nghost-speed=110\nghosts=hunting\n")
    done = cli("convert", "game/a.maze", f"a.{extension}")
    assert "game-options" not in done.stderr
    assert analyze(cli, f"a.{extension}")[0]["difficulty"] == analyze(
        cli, "game/a.maze")[0]["difficulty"]
    assert sorted(re.search("game-options: (.*)", cli(
        "convert", f"a.{extension}", "-", "--to", "maze").stdout)[1].split()) == [
        "fright=4.5", "ghost-count=3", "ghost-speed=110", "ghosts=hunting", "medals=120,150,190"]
    assert cli("convert", board(cli, "b.maze"), f"a.{extension}").returncode == 0


def test_the_header_states_the_game(cli):
    for speed in (80, 90):
        level = board(cli, "a.maze", f"game-options: ghost-speed={speed}")
        assert cli("convert", level, "a.h").returncode == 0
    Path("main.c").write_text('#include "a.h"\nint medals[] = A_MEDALS;\n'
                              "int main (void) { return A_GHOST_SPEED + medals[0] + A_LIVES; }\n")
    subprocess.run(["cc", "main.c"], check=True)
    assert subprocess.run(["./a.out"]).returncode == 90 + 130 + 3


def test_a_campaign_varies_its_options_and_delivers_them(cli):
    Path("mazewright.ini").write_text("[game]\nlives=2\n")
    assert cli("generate", "--algorithm", "classic", "--size", "22x21", "--count", 3, "--ramp",
               "--vary", "ghost-speed=76..100", "--vary", "fright=8..3", "--seed", 1,
               "-o", "set").returncode == 0
    assert cli("check", "--rising", "set").returncode == 0
    for _ in range(2):
        assert cli("export", "set", "out", "--to", "json").returncode == 0
    index = json.loads(Path("out/index.json").read_text())["levels"]
    assert [level["game"] for level in index] == [
        {"ghosts": "arcade", "ghost-speed": speed, "fright": fright, "lives": 2, "mistakes": 2,
         "speed": 8, "ghost-count": 3, "medals": [130, 160, 200]}
        for speed, fright in ((76, 8), (88, 5.5), (100, 3))]
    assert [level["difficulty"] for level in index] == [
        level["difficulty"] for level in analyze(cli, "set")]
    assert json.loads(Path("out/level-02.json").read_text())["game"]["ghost-speed"] == 88


@pytest.mark.parametrize("extension", ["tmx", "tmj"])
@pytest.mark.parametrize("has_properties", [True, False])
def test_copies_of_a_tiled_map_get_the_options_of_their_levels(cli, extension, has_properties):
    model = Path(f"model.{extension}")
    Path("set").mkdir()
    Path("set/a.maze").write_text("mazewright 1\nsize: 1x3\n\nS*E\n")
    cli("convert", "set/a.maze", model)
    text = model.read_text().replace("mazewright-checksum", "lives")
    model.write_text(text if has_properties else re.sub(
        r'(?s)<properties>.*?</properties>|"properties":\[.*?\],', "", text, count=1))
    Path("set/a.maze").write_text("mazewright 1\nsize: 1x3\ngame-options: lives=5 speed=9\n\nS.E\n")
    assert cli("export", "set", "out", "--like", model).returncode == 0
    copy = Path(f"out/a.{extension}").read_text()
    assert re.findall(r'"(lives|speed)".*?"(int|float)".*?value\W+(\d+)', copy) == [
        ("lives", "int", "5"), ("speed", "float", "9")]
    assert copy.count('"lives"') == 1 and cli("check", f"out/a.{extension}").returncode == 0


@pytest.mark.parametrize("text", ["ghost-speed=75", "ghosts=arcade..random", "lives=0..3",
                                  "ghost-count=pins..4", "haste=1..2", "fright=..3"])
def test_a_bad_variation_is_refused(cli, text):
    done = cli("generate", "--count", 2, "--ramp", "--vary", text, "-o", "set")
    assert done.returncode == 2 and "--vary" in done.stderr and not Path("set").exists()
