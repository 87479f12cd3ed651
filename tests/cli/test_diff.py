"""What differs between two levels."""
import os
import random
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from scenes import write_godot

ROWS = ["#########", "#S.*....#", "#.#.#.#.#", "#...*..E#", "#########"]


def write(name, rows=ROWS, keys=""):
    Path(name).write_text(f"mazewright 2\nsize: {len(rows)}x{len(rows[0])}\n{keys}\n"
                          + "\n".join(rows) + "\n")


def put(rows, row, col, symbol):
    return [line[:col] + symbol + line[col + 1:] if y == row else line
            for y, line in enumerate(rows)]


def list_changes(cli, *arguments):
    done = cli("diff", "--json", *arguments)
    changes = done.objects[0]["changes"]
    assert done.returncode == bool(changes)
    return [(change["what"], change["cell"], change["from"], change["to"]) for change in changes]


def test_the_same_level_in_another_format_is_no_change(cli):
    write("old.maze")
    cli("convert", "old.maze", "new.tmx")
    assert list_changes(cli, "old.maze", "new.tmx") == []
    assert cli("diff", "old.maze", "new.tmx").stdout == "old.maze and new.tmx are the same level\n"


@pytest.mark.parametrize("rows, keys, kinds", [
    (put(ROWS, 2, 2, "."), "", ["wall"]),
    (put(ROWS, 1, 3, "."), "", ["treat"]),
    (put(put(ROWS, 3, 7, "."), 1, 7, "E"), "", ["marker"]),
    (ROWS, "pin: 1,6 ghost\n", ["pin"]),
    (ROWS, "pin: 1,6 pellet\n", ["pin"]),
    (ROWS, "key: 1,6 red\n", ["fixture"]),
    (ROWS + ROWS[-1:], "", ["size"]),
    (ROWS, "name: Hall\n", ["setting"]),
    (ROWS, "wrap: left-right\n", ["setting"]),
    (ROWS, "game-options: ghost-speed=80\n", ["setting"]),
    (ROWS, "their-own: line\n", ["setting"]),
])
def test_everything_that_a_level_holds_counts(cli, rows, keys, kinds):
    write("old.maze")
    write("new.maze", rows, keys)
    forth, back = (list_changes(cli, *files)
                   for files in (("old.maze", "new.maze"), ("new.maze", "old.maze")))
    assert sorted({change[0] for change in forth}) == kinds
    assert {change[2:] for change in forth} == {change[:1:-1] for change in back}


@pytest.mark.parametrize("seed", range(5))
def test_the_changed_walls_and_treats_are_those_that_differ(cli, seed):
    generator = random.Random(seed)
    old, new = (["S" + "#" * 68 + "E"] + ["".join(generator.choices("#.*", k=70)) for _ in range(5)]
                for _ in range(2))
    write("old.maze", old)
    write("new.maze", new)
    changes = list_changes(cli, "old.maze", "new.maze")
    for what, symbol in ("wall", "#"), ("treat", "*"):
        assert [cell for kind, cell, *_ in changes if kind == what] == [
            [y, x] for y in range(6) for x in range(70)
            if (old[y][x] == symbol) != (new[y][x] == symbol)]


def test_a_border_round_a_level_changes_its_size_alone(cli):
    write("old.maze")
    write("new.maze", ["#" * 11, *(f"#{row}#" for row in ROWS), "#" * 11])
    assert [change[0] for change in list_changes(cli, "old.maze", "new.maze")] == ["size"]


def test_the_figures_are_those_of_the_other_commands(cli):
    write("old.maze", keys="pin: 1,7 ghost\n")
    write("new.maze", put(ROWS, 2, 3, "#"), "pin: 1,7 ghost\n")
    result = cli("diff", "--json", "old.maze", "new.maze").objects[0]
    for name, figures in ("old.maze", result["before"]), ("new.maze", result["after"]):
        known = {**cli("record", "--json", name).objects[0],
                 **cli("analyze", "--json", name).objects[0]}
        for key in "status", "par", "difficulty", "rated_by", "record_seconds", "medals":
            assert figures[key] == known[key]
    assert result["before"] != result["after"]


def test_opened_and_closed_walls_differ_without_colour(cli):
    write("plain.maze")
    write("walled.maze", put(ROWS, 1, 5, "#"))
    pictures = []
    for old in "plain.maze", "walled.maze":
        for new in "plain.maze", "walled.maze":
            cli("diff", old, new, "--picture", "changes.png", "--force")
            pictures.append(Image.open("changes.png").convert("L").tobytes())
    assert len(set(pictures)) == 4


@pytest.mark.parametrize("arguments, cause", [
    (["old.maze"], "the old file and the new one"),
    (["old.maze", "gone.maze"], "gone.maze"),
    (["old.maze", "old.maze", "--picture", "changes.txt"], ".png, .svg or .pdf"),
    (["old.maze", "new.png", "--picture", "new.png", "--force"], "one of the two levels"),
])
def test_misuse_is_an_error_and_harms_nothing(cli, arguments, cause):
    write("old.maze")
    cli("convert", "old.maze", "new.png")
    before = Path("new.png").read_bytes()
    done = cli("diff", *arguments)
    assert done.returncode == 2 and cause in done.stderr
    assert Path("new.png").read_bytes() == before


def test_git_difftool_reads_the_old_copy_with_the_projects_files(cli):
    def git(*arguments):
        return subprocess.run(["git", "-c", "user.name=A", "-c", "user.email=a@example.com",
                               *arguments], check=True, capture_output=True, text=True).stdout

    scene = write_godot(Path("game"), ROWS)
    git("init")
    git("add", ".")
    git("commit", "-m", "A level")
    write("edit.maze", put(ROWS, 1, 5, "#"))
    assert cli("apply", "edit.maze", scene).returncode == 0
    program = Path(os.environ["MW_BUILD"]) / "src/cli/mazewright-cli"
    git("config", "difftool.mazewright.cmd", f'{program} diff --as "$MERGED" "$LOCAL" "$REMOTE"')
    assert "1 wall closed" in git("difftool", "--no-prompt", "--tool", "mazewright")


@pytest.mark.parametrize("character", ["\ufffe", "\uffff", "\U0001fffe", "\ufdd0"])
def test_any_name_can_be_printed(cli, character):
    Path("set").mkdir()
    write("set/a.maze", keys=f"name: A{character}B\n")
    write("old.maze")
    assert cli("analyze", "set", "--report", "set.pdf").returncode == 0
    assert cli("diff", "old.maze", "set/a.maze", "--picture", "changes.pdf").returncode == 1
    for name in "set.pdf", "changes.pdf":
        assert Path(name).read_bytes().rstrip().endswith(b"%%EOF")


def test_a_loss_is_named_in_words(cli):
    write("old.maze", keys="game-options: lives=1\ntarget: 10..20\ntheir-own: line\n")
    said = cli("convert", "old.maze", "new.txt").stderr
    assert all(words in said for words in ("game options", "difficulty target", "header line"))
    assert "game-options" not in said
