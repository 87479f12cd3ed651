import os
import pty
import subprocess
from pathlib import Path

import pytest

BOARD = Path(__file__).parents[2] / "data/examples/tunnels.maze"
PROGRAM = Path(os.environ["MW_BUILD"]) / "src/cli/mazewright-cli"


def rate(cli, *arguments):
    return cli("playtest", "--json", "--games", 200, *arguments).objects[0]["clear_rate"]


def test_json_has_the_promised_keys(cli):
    [result] = cli("playtest", "--json", "--lives", 1, BOARD).objects
    assert (result["file"], result["status"], result["games"]) == (str(BOARD), "solvable", 1000)
    assert 5 < result["clear_rate"] < 95 and 1 < result["clear_rate_margin"] < 3.2
    assert result["median_steps"] > result["treats"]
    assert result["median_steps"] <= 8 * result["median_seconds"] < 1.1 * result["median_steps"]
    assert len(result["players"]) == 4
    assert sum(result["players"].values()) / 4 == pytest.approx(result["clear_rate"])
    lost = round(1000 - result["clear_rate"] * 10) - result["cut_off"]
    assert sum(count for _, _, count in result["deaths"]) == lost


def test_the_seed_decides_and_the_number_of_cores_does_not(cli):
    command = ["playtest", "--json", "--games", "200", BOARD]
    core = min(os.sched_getaffinity(0))
    alone = subprocess.run([PROGRAM, *command], capture_output=True, text=True, check=True,
                           preexec_fn=lambda: os.sched_setaffinity(0, [core]))
    assert alone.stdout == cli(*command).stdout != cli(*command, "--seed", 2).stdout


def test_the_gate(cli):
    assert cli("playtest", "--games", 50, "--clear-rate", "1..100", BOARD).returncode == 0
    done = cli("playtest", "--games", 50, "--clear-rate", "..1", BOARD)
    assert done.returncode == 1 and "outside --clear-rate" in done.stdout


@pytest.mark.parametrize("rows, status, cleared", [
    ("S.E", 0, 100), ("S#E", 1, 0), ("S..", 1, 0), ("..E", 1, None)])
def test_a_level_without_ghosts_is_played_too(cli, rows, status, cleared):
    done = cli("playtest", "--json", "-", stdin=rows)
    assert (done.returncode, done.objects[0]["clear_rate"]) == (status, cleared)


def test_options_beat_the_level_which_beats_the_project(cli):
    Path("a.maze").write_text(BOARD.read_text())
    Path("b.maze").write_text(BOARD.read_text().replace("size:", "game-options: lives=3\nsize:"))
    expected = [rate(cli, "--ghost-speed", 120, "--lives", lives, "a.maze") for lives in (1, 2, 3)]
    assert expected == sorted(set(expected))
    Path("mazewright.ini").write_text("[game]\nghost-speed=120\nlives=2\n")
    assert [rate(cli, "--lives", 1, "b.maze"), rate(cli, "a.maze"), rate(cli, "b.maze")] == expected


@pytest.mark.parametrize("option", ["--games=0", "--lives=0", "--lives=1.5", "--ghost-speed=fast",
                                    "--mistakes=101", "--mistakes=nan", "--ghosts=clever",
                                    "--speed=0", "--ghost-count=65", "--medals=130,120,200",
                                    "--medals=130", "--ghost-home=3", "--ghost-home=1,1;x"])
def test_a_bad_option_is_named(cli, option):
    done = cli("playtest", option, BOARD)
    assert done.returncode == 2 and option.split("=")[0] in done.stderr


def test_a_bad_option_in_a_level_is_a_warning(cli):
    done = cli("check", "--strict", "-",
               stdin="mazewright 1\nsize: 1x2\ngame-options: haste=3\n\nSE\n")
    assert done.returncode == 1 and "“haste” is none of" in done.stderr


def test_progress_is_shown_on_a_terminal():
    reader, terminal = pty.openpty()
    with subprocess.Popen([PROGRAM, "playtest", "--games", "1000000", BOARD],
                          stderr=terminal) as process:
        shown = os.read(reader, 200)
        process.kill()
    assert b"% " in shown
