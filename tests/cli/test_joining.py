"""export --into: levels that join a game's one file."""
import json
import re
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from ldtk_projects import write_project

OWN = [["#######", "#S..#.#", "#.#...#", "#...#E#", "#######"],
       ["#######", "#S#...#", "#.#.#.#", "#...#E#", "#######"]]
NEW = [["#######", "#S....#", "#.###.#", "#....E#", "#######"],
       ["#######", "#S#..E#", "#.#.###", "#.....#", "#######"]]


def strings(rows, indent="  "):
    return "".join(f'{indent}"{row}",\n' for row in rows)


def digits(rows):
    return ",\n".join("    {" + ", ".join(str(".#SE".index(c)) for c in row) + "}" for row in rows)


# Each gives the whole file for any levels, as its author would have written it.
FORMS = {
    "declared.js": lambda levels: "// Levels\n" + "\n".join(
        f"const LEVEL{i + 1} = [\n{strings(rows)}];\n"
        for i, rows in enumerate(levels)) + "go();\n",
    "list.py": lambda levels: "LEVELS = [\n" + "".join(
        f"    [\n{strings(rows, ' ' * 8)}    ],\n" for rows in levels) + "]\nrun(LEVELS)\n",
    "objects.js": lambda levels: "export default [\n" + ",\n".join(
        f'  {{\n    name: "Cave {i + 1}",\n    grid: [\n{strings(rows)}    ],\n    speed: 3\n  }}'
        for i, rows in enumerate(levels)) + "\n];\n",
    "keyed.lua": lambda levels: "return {\n" + "".join(
        f"  map{i + 1} = {{\n{strings(rows)}  }},\n" for i, rows in enumerate(levels)) + "}\n",
    "sized.c": lambda levels: f"const int levels[{len(levels)}][5][7] = {{\n" + ",\n".join(
        f"  {{\n{digits(rows)}\n  }}" for rows in levels) + "\n};\n",
    "long.py": lambda levels: "".join(
        f'maze_{i + 1:02} = """\n' + "\n".join(rows) + '\n"""\n' for i, rows in enumerate(levels)),
    "list.json": lambda levels: '{"levels": [\n' + ",\n".join(
        " " + json.dumps({"grid": rows, "name": f"Hall {i + 1}"})
        for i, rows in enumerate(levels)) + '\n], "v": 1}\n',
    "keyed.json": lambda levels: "{\n" + ",\n".join(
        f' "a{i + 1}": {json.dumps(rows)}' for i, rows in enumerate(levels)) + "\n}\n",
    "titled.txt": lambda levels: "\n".join(
        f"; Level {i + 1}\n" + "\n".join(rows) + "\n" for i, rows in enumerate(levels)),
    "counted.txt": lambda levels: f"{len(levels)}\n" + "".join(
        "5 7\n" + "\n".join(rows) + "\n" for rows in levels),
    "windows.txt": lambda levels: "\r\n".join("\r\n".join(rows) + "\r\n" for rows in levels),
}


def write_campaign(levels):
    shutil.rmtree("set", ignore_errors=True)
    Path("set").mkdir()
    for i, rows in enumerate(levels):
        Path(f"set/{i}.maze").write_text("mazewright 1\nsize: 5x7\n\n" + "\n".join(rows) + "\n")


def join(cli, name, levels, *options):
    write_campaign(levels)
    return cli("export", "set", "--into", name, *options)


@pytest.mark.parametrize("n_own", [1, 2])
@pytest.mark.parametrize("name", FORMS)
def test_levels_are_added_as_the_file_spells_its_own_and_replaced(cli, name, n_own):
    own = OWN[:n_own]
    Path(name).write_bytes(FORMS[name](own).encode())
    for levels in NEW, NEW[::-1] + NEW, NEW[:1]:
        done = join(cli, name, levels)
        assert done.returncode == 0, done.stderr
        assert Path(name).read_bytes().decode().split() == FORMS[name](own + levels).split()
        assert n_own == 1 or Path(name).read_bytes().decode() == FORMS[name](own + levels)
        index = json.loads(Path(name + ".index.json").read_text())["levels"]
        assert [entry["level"] for entry in index] == [
            level["level"] for level in cli("check", "--json", name).objects[n_own:]]


def test_the_c_list_still_compiles(cli):
    Path("sized.c").write_text(FORMS["sized.c"](OWN))
    join(cli, "sized.c", NEW)
    assert subprocess.run(["cc", "-Werror", "-fsyntax-only", "sized.c"]).returncode == 0


def test_an_added_level_that_was_edited_is_not_replaced_unasked(cli):
    path = Path("objects.js")
    path.write_text(FORMS["objects.js"](OWN))
    join(cli, path, NEW)
    edited = "speed: 9".join(path.read_text().rsplit("speed: 3", 1))
    path.write_text(edited)
    done = join(cli, path, NEW[:1])
    assert done.returncode == 2 and "--force" in done.stderr and path.read_text() == edited
    assert join(cli, path, NEW[:1], "--force").returncode == 0
    assert path.read_text() == FORMS["objects.js"](OWN + NEW[:1])


def test_a_level_that_the_game_put_in_between_stays(cli):
    path = Path("list.py")
    path.write_text(FORMS["list.py"](OWN[:1]))
    join(cli, path, NEW)
    path.write_text(FORMS["list.py"](OWN + NEW))
    assert join(cli, path, NEW[1:]).returncode == 0
    assert path.read_text() == FORMS["list.py"](OWN + NEW[1:])


def test_a_file_of_one_level_is_refused(cli):
    cli("convert", "-", "map.tmx", stdin="\n".join(OWN[0]))
    done = join(cli, "map.tmx", NEW)
    assert done.returncode == 2 and "only one level" in done.stderr


def find_values(node, key):
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    own = [node[key]] if isinstance(node, dict) and key in node else []
    return own + [value for child in children for value in find_values(child, key)]


@pytest.mark.parametrize("is_apart", [False, True])
def test_new_levels_of_an_ldtk_project_have_ids_and_places_of_their_own(cli, is_apart):
    write_project(Path("game.ldtk"), OWN[0], {(1, 2): "chest"}, Random(1), is_apart, True)
    for path in Path().rglob("*.ldtk*"):
        path.write_text(re.sub('"iid": ?"(first|second)"', lambda found:
                               f'{found[0]}, "uid": {len(found[1])}', path.read_text()))
    before = json.loads(Path("game.ldtk").read_text())
    Path("set").mkdir()
    for name in "a", "b":
        cli("convert", "--level", 1, "game.ldtk", f"set/{name}.maze")
    done = cli("export", "set", "--into", "game.ldtk")
    assert done.returncode == 0, done.stderr
    text = Path("game.ldtk").read_text()
    project, n_own = json.loads(text), len(before["levels"])
    levels = [json.loads(Path(level["externalRelPath"]).read_text())
              if level.get("externalRelPath") else level for level in project["levels"]]
    assert project["levels"][:n_own] == before["levels"] and len(levels) == n_own + 2
    for key in "iid", "uid", "identifier", "worldX":
        new = find_values(levels[n_own:], key)
        assert len(set(new) - set(find_values(levels[:n_own], key))) == len(new) >= 2
    for level in levels[n_own:]:
        assert set(find_values(level, "entityIid")) <= set(find_values(level, "iid"))
        assert set(find_values(level, "levelId")) <= {level["uid"]}
    listed = find_values(project.get("toc"), "entityIid")
    assert len(set(listed)) == 3 * len(set(find_values(before.get("toc"), "entityIid")))
    assert set(listed) <= set(find_values(levels, "iid"))
    assert cli("export", "set", "--into", "game.ldtk").returncode == 0
    assert Path("game.ldtk").read_text() == text
    Path("set/b.maze").unlink()
    cli("export", "set", "--into", "game.ldtk")
    assert len(cli("check", "--json", "game.ldtk").objects) == n_own + 1
    assert len(list(Path().glob("game/*.ldtkl"))) in (0, n_own + 1)
