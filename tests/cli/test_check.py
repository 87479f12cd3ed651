import json
import os
import subprocess
from pathlib import Path
from threading import Timer

import pytest

DATA = Path(__file__).parents[1] / "data"
SAMPLES = [json.loads(line) for line in (DATA / "expected.jsonl").read_text().splitlines()]
BOARD = "E...\n##.#\n....\nS...\n"


@pytest.mark.parametrize("case", SAMPLES, ids=lambda case: case["file"])
def test_sample_gives_its_right_answer(cli, case):
    done = cli(case.get("command", "check"), "--json", *case["options"], DATA / case["file"])
    [answer] = done.objects
    assert {key: answer.get(key) for key in case["expect"]} == case["expect"]
    assert case.get("mentions", "") in answer.get("error", "")
    assert case.get("not_mentions", "\0") not in answer.get("error", "")
    assert answer.get("notes") or not case.get("noted")
    assert bool(answer.get("warnings")) == case.get("warned", False)
    assert done.returncode == {"solvable": 0, "error": 2}.get(answer["status"], 1)


def test_json_has_the_promised_keys(cli):
    assert cli("check", "--json", "--path", "-", stdin=BOARD).objects == [{
        "file": "-", "status": "solvable", "rows": 4, "cols": 4, "walls": 3, "start": [3, 0],
        "end": [0, 0], "steps": 7, "treats": 0, "treats_reachable": 0, "notes": [],
        "warnings": [], "diagnostics": [],
        "path": [[3, 0], [3, 1], [3, 2], [2, 2], [1, 2], [0, 2], [0, 1], [0, 0]]}]


def test_a_folder_is_checked_in_order_past_a_bad_file(cli):
    Path("set/inner").mkdir(parents=True)
    Path("set/b.maze").write_text("mazewright 1\nsize: 2x2\n\nSE\n")
    Path("set/a.maze").write_text(BOARD)
    Path("set/inner/c.maze").write_text("S#E")
    Path("set/notes.txt").write_text("ignored")
    done = cli("check", "set")
    assert done.stdout.splitlines() == [
        "set/a.maze: solvable in 7 steps",
        "set/inner/c.maze: unsolvable: the end cannot be reached",
        "3 levels: 1 solvable, 1 unsolvable, 1 unreadable"]
    assert done.stderr == "set/b.maze:4: the file ends after 1 of its 2 rows\n"
    assert done.returncode == 2


@pytest.mark.parametrize("gate, status", [("7..7", 0), ("..6", 1), ("8..", 1), ("9..3", 2)])
def test_the_steps_gate_sets_the_status(cli, gate, status):
    assert cli("check", "--steps", gate, "-", stdin=BOARD).returncode == status


def test_the_gate_means_the_tour_whichever_search_is_shown(cli):
    assert cli("check", "--steps", "5..5", "-", stdin="**SE").returncode == 0
    done = cli("check", "--json", "--algorithm=dfs", "--steps=2..2", "-", stdin="E.S\n...\n...")
    assert (done.returncode, done.objects[0]["steps"]) == (0, 6)


def test_a_start_on_a_wall_is_given_as_the_reason(cli):
    assert "start is on a wall" in cli("check", "--start", "1,0", "-", stdin=BOARD).stdout


def test_a_file_name_stays_text_in_json(cli):
    name = 'a "b"\\\tü.maze'
    Path(name).write_text(BOARD)
    assert cli("check", "--json", name).objects[0]["file"] == name


@pytest.mark.parametrize("arguments", [
    [], ["solve"], ["check"], ["check", "--start", "x", "-"], ["check", "--algorithm", "a", "-"],
    ["check", "missing.maze"], ["check", "."], ["convert", "-"], ["convert", "-", "out.doc"]])
def test_wrong_usage_exits_with_two(cli, arguments):
    done = cli(*arguments, stdin=BOARD)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr


@pytest.mark.parametrize("command", ["check", "analyze", "convert"])
def test_help_has_an_example(cli, command):
    assert f"Example:\n  mazewright-cli {command}" in cli(command, "--help").stdout


def test_convert_says_what_the_format_cannot_hold(cli):
    done = cli("convert", DATA / "seed/second-row.maze", "out.txt")
    assert Path("out.txt").read_text() == BOARD
    assert "cannot hold: name" in done.stderr


def test_convert_refuses_a_marker_on_a_wall_and_writes_nothing(cli):
    assert cli("convert", "--start", "1,0", "-", "out.maze", stdin=BOARD).returncode == 2
    assert not os.listdir()


@pytest.mark.parametrize("path", sorted(DATA.glob("fuzz/found-*")), ids=lambda path: path.name)
def test_what_the_fuzzer_found_is_refused(cli, path):
    done = cli("check", path)
    assert done.returncode == 2 and done.stderr.count("\n") == 1, done.stderr


def test_analyze_has_the_promised_keys(cli):
    [found] = cli("analyze", "--json", "-", stdin=BOARD).objects
    assert found["band"] == "trivial" and 0 < found["difficulty"] < 20
    expected = {"steps": 7, "dead_ends": 2, "junctions": 5, "unreachable": 0, "chokepoints": 4,
                "repair": [], "tour_steps": None, "tour_exact": None}
    assert {key: found[key] for key in expected} == expected
    [found] = cli("analyze", "--json", "-", stdin="S#*#E").objects
    assert (found["repair"], found["difficulty"]) == ([[0, 1], [0, 3]], None)


def test_the_difficulty_gate_and_house_rules_fail_a_level(cli):
    assert cli("check", "--difficulty", "..20", "-", stdin=BOARD).returncode == 0
    assert cli("check", "--difficulty", "20..", "-", stdin=BOARD).returncode == 1
    done = cli("check", "-", stdin=f"mazewright 1\nsize: 4x4\nrules: no-dead-ends\n\n{BOARD}")
    assert done.returncode == 1 and "1 cell breaks the rule no-dead-ends" in done.stdout


def test_a_report_shows_every_level_even_an_unreadable_one(cli):
    assert cli("analyze", "--report", "a.pdf", DATA / "seed").returncode == 2
    text = subprocess.check_output(["pdftotext", "a.pdf", "-"], text=True)
    assert "truncated.maze" in text and "Solvable in 7 steps" in text


@pytest.mark.parametrize("name", ["ghost", "Ghost", "RED_GHOST"])
def test_a_ghost_has_its_pen_however_it_is_spelled(cli, name):
    level = f"mazewright 1\nsize: 2x4\nrules: no-open-areas\npin: 0,1 {name}\n\nS..E\n....\n"
    assert cli("check", "-", stdin=level).returncode == 0
    assert cli("check", "-", stdin=level.replace(name, "bat")).returncode == 1


def test_a_large_file_that_is_cut_short_meanwhile_is_an_error_and_no_crash(cli):
    side = 3000
    text = f"mazewright 1\nsize: {side}x{side}\n\n" + ("." * side + "\n") * side
    for delay in range(0, 24, 2):
        Path("a.maze").write_text(text)
        cutting = Timer(delay / 1000, os.truncate, ("a.maze", 100))
        cutting.start()
        assert cli("check", "a.maze").returncode in (1, 2)
        cutting.join()
