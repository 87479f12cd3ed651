import json
import re
import subprocess
from pathlib import Path

import pytest

BOARD = Path(__file__).parents[2] / "data/examples/tunnels.maze"
KEYS = ("record_ticks", "record_seconds", "record_proven", "moves", "medals")
GUARDED = "mazewright 1\nsize: 1x5\npin: 0,0 ghost\ngame-options: ghost-speed=0\n\n*.S.*\n"


def test_without_ghosts_the_record_is_par_in_seconds(cli):
    [result] = cli("record", "--json", "--speed", 4, "--medals", "100,150,300", "-",
                   stdin="S.*\n##E").objects
    assert [result[key] for key in KEYS] == [
        3, 0.75, True, "RRD", {"gold": 0.75, "silver": 1.125, "bronze": 2.25}]


def test_the_gate_is_on_seconds(cli):
    [result] = cli("record", "--json", BOARD).objects
    assert result["record_ticks"] == len(result["moves"]) == 8 * result["record_seconds"]
    assert result["record_proven"] == (result["record_ticks"] == result["par"])
    assert cli("record", "--seconds", f"..{result['record_seconds']}", BOARD).returncode == 0
    done = cli("record", "--seconds", f"..{result['record_seconds'] - 0.1}", BOARD)
    assert done.returncode == 1 and "outside --seconds" in done.stdout


def test_a_level_that_needs_a_death_has_no_record_and_is_warned_of(cli):
    Path("set").mkdir()
    Path("set/a.maze").write_text(GUARDED)
    done = cli("record", "--json", "set")
    assert done.returncode == 0 and [done.objects[0][key] for key in KEYS] == [None] * 5
    for command in (["record", "set"], ["export", "--to", "json", "set", "out"]):
        assert cli(*command).stderr.count("no way past the ghosts") == 1
    assert cli("record", "--seconds", "..99", "set").returncode == 1
    assert cli("record", "--strict", "--ghost-count", 0, "set").returncode == 0


def test_an_unsolvable_level_fails_and_one_beyond_the_limit_is_refused(cli):
    done = cli("record", "--json", "-", stdin="S#E")
    assert done.returncode == 1 and done.objects[0]["record_ticks"] is None
    cli("generate", "--size", "131x131", "--seed", 1, "-o", "large.maze")
    assert cli("record", "--json", "large.maze").objects[0]["record_proven"]
    done = cli("record", "--ghost-home", "65,65", "large.maze")
    assert done.returncode == 2 and "128x128" in done.stderr


def test_times_reach_the_game(cli):
    Path("set").mkdir()
    Path("set/a.maze").write_text(BOARD.read_text())
    [record] = cli("record", "--json", "set").objects
    for kind in ("json", "h", "tmj", "json", "h", "tmj"):
        assert cli("export", "--to", kind, "set", kind).returncode == 0
    for file in (json.loads(Path("json/index.json").read_text())["levels"][0],
                 json.loads(Path("json/a.json").read_text())):
        assert all(file[key] == record[key] for key in ("par", "record_seconds", "medals", "moves"))
    times = {"record": record["record_seconds"], **record["medals"]}
    header = subprocess.check_output(["cpp", "-dM", "h/a.h"], text=True)
    assert {name.lower(): float(value)
            for name, value in re.findall(r"A_(\w+)_SECONDS (.*)", header)} == times
    properties = json.loads(Path("tmj/a.tmj").read_text())["properties"]
    assert {item["name"][:-8]: item["value"]
            for item in properties if item["name"].endswith("-seconds")} == times


@pytest.mark.parametrize("name", ["a.json", "a.tmx", "a.tmj"])
def test_an_edit_of_an_export_brings_its_times_up_to_date(cli, name):
    cli("convert", "-", name, stdin="S..E\n....")
    assert cli("apply", "-", name, stdin="S.#E\n....").returncode == 0
    assert re.search(r"record.seconds\D*([\d.]+)", Path(name).read_text())[1] == "0.625"
