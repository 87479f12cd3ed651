import os
from pathlib import Path

import pytest


def test_an_arcade_campaign_rises_and_is_not_overwritten(cli):
    order = ("generate", "--algorithm", "arcade", "--size", "22x21", "--count", 5, "--ramp",
             "--seed", 1, "-o", "set")
    assert cli(*order).returncode == 0
    found = cli("analyze", "--json", "set").objects
    scores = [level["difficulty"] for level in found]
    assert scores == sorted(set(scores)) and scores[-1] - scores[0] > 10
    assert all(level["dead_ends"] == 0 for level in found)
    assert "--force" in cli(*order).stderr


def test_a_seed_gives_the_same_bytes_on_one_core_as_on_all(cli):
    order = ("generate", "--difficulty", "30..32", "--count", 4, "--seed", 7, "-o")
    cli(*order, "all")
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        cli(*order, "one")
    finally:
        os.sched_setaffinity(0, cores)
    levels = [[path.read_text() for path in sorted(Path(f).iterdir())] for f in ("all", "one")]
    assert levels[0] == levels[1] and len(set(levels[0])) == 4


def test_a_fresh_seed_is_recorded(cli):
    first = cli("generate").stdout
    assert cli("generate", "--seed", first.split("seed: ")[1].split()[0]).stdout == first


def test_an_impossible_order_names_the_nearest_and_writes_nothing(cli):
    done = cli("generate", "--size", "7x7", "--difficulty", "90..", "--count", 3, "-o", "set")
    assert done.returncode == 1 and "the nearest has a difficulty of" in done.stderr
    assert not os.listdir()


def test_kept_rectangles_and_locks_survive(cli):
    rows = ["S" + "." * 8, *["." * 9] * 5, "." * 8 + "E"]
    locks = "\n[locks]\n" + "." * 9 + "\nxx.......\n" + ("." * 9 + "\n") * 5
    Path("a.maze").write_text("mazewright 1\nsize: 7x9\n\n" + "\n".join(rows) + "\n" + locks)
    text = cli("generate", "--from", "a.maze", "--keep", "2,3,3x3", "--steps", "14..").stdout
    made = text.split("\n\n")[1].split()
    assert text.endswith(locks) and [row[3:6] for row in made[2:5]] == ["..."] * 3


@pytest.mark.parametrize("arguments, cause", [
    (["--algorithm", "arcade", "--size", "9x9"], "at least 15x15"), (["--braid", 101], "0 to 100"),
    (["--keep", "0,0,1x1"], "--from"), (["--count", 2], "folder"), (["--size", "9"], "ROWSxCOLS")])
def test_a_wrong_order_is_explained(cli, arguments, cause):
    done = cli("generate", *arguments)
    assert done.returncode == 2 and cause in done.stderr
