"""Levels that a game keeps as lists of cells or rectangles."""
import json
import random
import re
from pathlib import Path

import pytest
from boards import BOARD, OTHER, SMALL, read_maze, table, walls, write_maze


def options(legend):
    return [f"--legend={entry}" for entry in legend.split()]


def cells(rows, symbols):
    return [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell in symbols]


def wrapped(entries, most, indent="    "):
    return ",\n".join(indent + ", ".join(entries[i:i + most]) for i in range(0, len(entries), most))


# The order for the legend, how a cell is written, and how a list is.
FORMS = {
    "pairs.py": ("xy", "({c}, {r})", lambda name, entries: f"{name} = [{', '.join(entries)}]\n"),
    "typed.py": ("yx", "({r},{c})", lambda name, entries:
                 f"self.{name}: Set[Tuple[int, int]] = {{{','.join(entries)}}}\n"),
    "objects.js": ("xy/20", "{{ x: {x}, y: {y}, seen: false }}", lambda name, entries:
                   f"const {name} = [\n" + "".join(f"  {entry},\n" for entry in entries) + "];\n"),
    "strings.js": ("yx", '"{r}-{c}"', lambda name, entries:
                   f"let {name} = new Set([{', '.join(entries)}]);\n"),
    "Game.java": ("xy", "new Point({c}, {r})", lambda name, entries:
                  f"List<Point> {name} = new ArrayList<>(Arrays.asList(\n"
                  f"{wrapped(entries, 1)}));\n"),
    "numbers.dart": ("n/{cols}", "{n}", lambda name, entries:
                     f"static List<int> {name} = [\r\n  " + ",\r\n  ".join(entries) + "\r\n];\r\n"),
    "centres.cpp": ("xy", "{c}.5f, {r}.5f", lambda name, entries:
                    f"deque<float> {name} = {{ {', '.join(entries)} }};\n"),
    "sized.c": ("yx", "{{{r}, {c}}}", lambda name, entries:
                f"int {name}[{len(entries)}][2] = {{\n{wrapped(entries, 1)}\n}};\n"),
    "sized.rs": ("n/{cols}", "{n}", lambda name, entries:
                 f"const {name}: [u16; {len(entries)}] = [{', '.join(entries)}];\n"),
    "Added.java": ("xy/20", "NAME.add(new Tile({x}, {y}, 20));", lambda name, entries:
                   f"// {name}.add(new Tile(70, 70, 20));\n"
                   + "".join(f"    {entry}\n" for entry in entries).replace("NAME", name)),
    "calls.c": ("n/{cols}", "NAME({n});", lambda name, entries:
                f"void {name}(int cell);\n/*\n{name}(9);\n*/\n"
                + "".join(f"{entry}\r\n" for entry in entries).replace("NAME", name)),
    "level.xml": ("xy", '<NAME x="{c}" y="{r}"/>', lambda name, entries:
                  f'<all>\n<!-- <{name} x="2" y="1"/> -->\n'
                  + "".join(f"\t{entry}\n" for entry in entries).replace("NAME", name)
                  + "</all>\n"),
    "headings.txt": ("yx", "{r};{c}", lambda name, entries:
                     f"size\n23;22\n{name}:\n// row;column\n" + "\n".join(entries) + "\n\n"),
}
PLAIN = [row.replace("-", " ").replace("o", ".") for row in BOARD]
FEW = ["#######", "#P..#.#", "#.#...#", "#.  #.#", "#######"]
MORE = ["#######", "#P#...#", "#.#.#.#", "#...#.#", "#######"]


def spell(name, rows, symbols):
    return [FORMS[name][1].format(r=r, c=c, x=20 * c + 10, y=20 * r + 10, n=r * len(rows[0]) + c)
            for r, c in cells(rows, symbols)]


def program(name, rows):
    return "".join(FORMS[name][2](key, spell(name, rows, symbols))
                   for key, symbols in (("walls", "#"), ("dots", ".")))


def legend(name, rows):
    order = FORMS[name][0].format(cols=len(rows[0]))
    return [*options(f"wall=list:walls:{order} treat=list:dots:{order}"),
            "--start", "{},{}".format(*cells(rows, "P")[0])]


def apply(cli, arguments, rows, name):
    write_maze("edit.maze", rows)
    return cli("apply", *arguments, "edit.maze", name)


@pytest.mark.parametrize("name", FORMS)
def test_the_lists_are_one_level(cli, name):
    Path(name).write_text(program(name, PLAIN))
    assert read_maze(cli("convert", *legend(name, PLAIN), name, "-").stdout) == PLAIN


@pytest.mark.parametrize("name", FORMS)
def test_an_edit_is_written_as_the_game_would(cli, name):
    Path(name).write_text(program(name, FEW + FEW[1:]))
    after = MORE + [row.replace("P", " ") for row in MORE[1:]]
    done = apply(cli, legend(name, FEW), after, name)
    assert Path(name).read_bytes().decode() == program(name, after), done.stderr
    assert ("see to the code" in done.stderr) == name.startswith("sized")


@pytest.mark.parametrize("name", ["objects.js", "numbers.dart"])
def test_variants_are_written_as_lists(cli, name):
    Path(name).write_text(program(name, PLAIN))
    cli("generate", *legend(name, PLAIN), "--from", name, "--count", 3, "--seed", 1, "-o", "set")
    done = cli("export", "set", "out")
    assert done.returncode == 0 and "guess" not in done.stderr, done.stderr
    variants = [read_maze(path.read_text()) for path in sorted(Path("set").glob("*.maze"))]
    assert len(variants) == 3 and all(walls(rows) != walls(PLAIN) for rows in variants)
    assert [path.read_bytes().decode() for path in sorted(Path("out").glob("*" + Path(name).suffix))
            ] == [program(name, rows) for rows in variants]


def test_random_edits_leave_a_valid_program(cli):
    chance = random.Random(1)
    for _ in range(25):
        before, after = ([["#" if r in (0, 7) or c in (0, 8) or chance.random() < share else " "
                           for c in range(9)] for r in range(8)]
                         for share in (chance.random(), chance.random()))
        entries = [f"({c}, {r})" for r, c in cells(before, "#")]
        if chance.random() < 0.5:
            chance.shuffle(entries)
        gaps = [", ", ",", " , ", ",\n  ", ",  # note\n  ", ",\n\n  # heading\n  "]
        text = "walls = [" + chance.choice(["", "\n  ", " # first\n  "]) + "".join(
            entry + chance.choice(gaps) for entry in entries[:-1]) + entries[-1] + chance.choice(
            ["", ",", "\n", ",\n", "  # last\n", ",  # last\n"]) + "]\n"
        Path("game.py").write_text(text)
        done = apply(cli, options("wall=list:walls:xy"), ["".join(row) for row in after], "game.py")
        written = Path("game.py").read_text()
        names = {}
        exec(written, names)
        assert sorted((r, c) for c, r in names["walls"]) == cells(after, "#"), done.stderr
        assert written.count("# heading") == text.count("# heading")


def test_a_long_line_is_wrapped_as_the_others_are(cli):
    Path("game.js").write_text(f"walls = [\n{wrapped(spell('numbers.dart', FEW, '#'), 8)}\n]\n")
    full = [FEW[0], "#P#####", "#.#####", *FEW[3:]]
    apply(cli, options("wall=list:walls:n/7 treat=space") + ["--start", "1,1"],
          [row.replace(" ", ".") for row in full], "game.js")
    lines = [re.findall(r"\d+", line) for line in Path("game.js").read_text().splitlines()]
    assert sum(lines, []) == spell("numbers.dart", full, "#") and max(map(len, lines)) == 8


THIN = """\
walls = [[0, 0, 6, 120],    # left
         [0, 0, 180, 6],
         [0, 120, 186, 6],
         [180, 0, 6, 126],
         [60, 60, 12, 6],   # stub
         [114, 60, 72, 6]]
"""
THIN_ROWS = ["#######", "#     #", "# # ###", "#     #", "#######"]


def test_thin_walls_have_the_cells_whose_posts_they_cover(cli):
    Path("game.py").write_text(THIN)
    assert read_maze(cli("convert", *options("wall=list:walls:xywh/30"), "game.py", "-").stdout
                     ) == THIN_ROWS


def test_new_thin_walls_are_as_thin_and_meet_the_old(cli):
    Path("game.py").write_text(THIN)
    apply(cli, options("wall=list:walls:xywh/30"),
          ["#######", "# #   #", "# #  ##", "#     #", "#######"], "game.py")
    assert Path("game.py").read_text() == THIN.replace(
        "[114, 60, 72, 6]", "[60, 0, 6, 66],\n         [150, 60, 36, 6]")


def test_rectangles_of_whole_cells_are_cut_and_merged(cli):
    def text(*inner):
        border = [(-8, 0, 64, 8), (0, 32, 56, 8), (0, 8, 8, 24), (48, 8, 8, 24)]
        entries = [f"new Wall({x}, {y}, {w}, {h}, BLUE)" for x, y, w, h in [*border, *inner]]
        return "Wall[] walls = {\n" + wrapped(entries, 1) + "\n};\n"

    Path("Game.java").write_text(text((16, 16, 24, 8)))
    apply(cli, options("wall=list:walls:xywh/8"),
          ["#######", "# ##  #", "# ##  #", "#     #", "#######"], "Game.java")
    assert Path("Game.java").read_text() == text((16, 8, 16, 16))


def beside_grid(rows):
    return {"maze": [[int(cell == "#") for cell in row] for row in rows],
            "dots": [[c, r] for r, c in cells(rows, ".")],
            "power": [{"x": c, "y": r} for r, c in cells(rows, "o")],
            "player": {"x": cells(rows, "P")[0][1], "y": cells(rows, "P")[0][0]}}


BESIDE = options("wall=1 treat=list:dots:xy pellet=list:power:xy start=list:player:xy")
MOVED = ["#######", "#.#..P#", "#.#.#.#", "#...#o#", "#######"]
HOLDERS = {
    "game.json": lambda levels: json.dumps([beside_grid(rows) for rows in levels], indent=1),
    "game.js": lambda levels: "const levels = " + table([
        "{\n" + ",\n".join(f"{key}: {table(value) if key == 'maze' else json.dumps(value)}"
                           for key, value in beside_grid(rows).items()) + "\n}"
        for rows in levels]),
}


@pytest.mark.parametrize("name", HOLDERS)
def test_lists_beside_a_grid_go_with_their_level(cli, name):
    Path(name).write_text(HOLDERS[name]([BOARD, SMALL]))
    assert read_maze(cli("convert", *BESIDE, "--level", 2, name, "-").stdout) == SMALL
    done = apply(cli, [*BESIDE, "--level", 2], MOVED, name)
    assert done.returncode == 0, done.stderr
    assert read_maze(cli("convert", *BESIDE, "--level", 2, name, "-").stdout) == MOVED
    assert Path(name).read_text().startswith(HOLDERS[name]([BOARD])[:-3])


@pytest.mark.parametrize("name", HOLDERS)
def test_a_level_is_added_with_its_lists(cli, name):
    Path(name).write_text(HOLDERS[name]([SMALL, SMALL]))
    Path("set").mkdir()
    write_maze("set/new.maze", OTHER)
    done = cli("export", *BESIDE, "set", "--into", name)
    assert read_maze(cli("convert", *BESIDE, "--level", 3, name, "-").stdout) == OTHER, done.stderr


def test_a_gate_wins_over_a_wall_and_both_stay(cli):
    text = "walls = [0,1,2,3,4,5,9,10,11,12,13,14]\ndoor = [2]\n"
    Path("game.py").write_text(text)
    arguments = options("wall=list:walls:n/5 gate=list:door:n/5")
    rows = ["##-##", "#   #", "#####"]
    assert read_maze(cli("convert", *arguments, "game.py", "-").stdout) == rows
    apply(cli, arguments, [rows[0], "#  ##", rows[2]], "game.py")
    assert Path("game.py").read_text() == text.replace("5,9", "5,8,9")


def test_ghosts_keep_their_places_in_the_list(cli):
    text = "walls = [0,1,2,3,4,5,9,10,14,15,16,17,18,19]\nghosts = [6, 7, 8]\n"
    Path("game.py").write_text(text)
    Path("edit.maze").write_text("mazewright 2\nsize: 4x5\npin: 2,3 ghost\npin: 1,2 ghost\n"
                                 "pin: 1,3 ghost\n\n#####\n#...#\n#...#\n#####\n")
    cli("apply", *options("wall=list:walls:n/5 ghost=list:ghosts:n/5"), "edit.maze", "game.py")
    assert Path("game.py").read_text() == text.replace("[6,", "[13,")


def test_each_list_of_walls_is_a_level(cli):
    Path("game.py").write_text("walls = []\nwalls = load(file, 2)\n" + "".join(
        program("pairs.py", rows).replace(" =", f"{i} =") for i, rows in enumerate([FEW, MORE])))
    found = cli("check", "--json", *options("wall=list:walls*:xy treat=list:dots*:xy"),
                "--start", "1,1", "game.py").objects
    assert [level["treats"] for level in found] == [9, 10]


def test_the_legend_can_give_the_rows_and_columns(cli):
    def text(rows):
        return "\n".join(f"{c + 1},{r + 1}" for r, c in cells(rows, "#"))

    before, after = ["     ", " # # ", " #   ", "     "], ["#    ", " # # ", "     ", "    #"]
    Path("level.txt").write_text(text(before))
    arguments = options("wall=list:lines:xy:1..4:1..5")
    assert cli("convert", "--to", "txt", *arguments, "level.txt", "-").stdout.split() == [
        row.replace(" ", ".") for row in before]
    apply(cli, arguments, after, "level.txt")
    assert sorted(Path("level.txt").read_text().split("\n")) == sorted(text(after).split("\n"))
    for line in "3", "#REF!,2":
        Path("level.txt").write_text(f"{line}\n{text(before)}")
        assert f"level.txt:1: “{line}” does not fit" in cli("check", *arguments, "level.txt").stderr
    Path("level.txt").write_text('"2","1"\n,\n')
    assert cli("convert", "--to", "txt", *arguments, "level.txt", "-").stdout.startswith(".#...\n")


def test_statements_in_two_functions_are_two_levels(cli):
    Path("Game.java").write_text("".join(
        f"void level{i}() {{\n{program('Added.java', rows)}}}\n"
        for i, rows in enumerate([FEW, MORE])))
    found = cli("check", "--json", *legend("Added.java", FEW), "Game.java").objects
    assert [level["treats"] for level in found] == [9, 10]


def test_a_project_may_have_grids_too(cli):
    Path("mazewright.ini").write_text("[legend]\nwall=list:walls:xy\n")
    Path("game.py").write_text(program("pairs.py", FEW))
    Path("plain.txt").write_text("#####\n#S.E#\n#####\n")
    assert walls(read_maze(cli("convert", "game.py", "-").stdout)) == walls(
        [row.replace("P", " ") for row in FEW])
    assert cli("check", "plain.txt").returncode == 0


@pytest.mark.parametrize("text, value, cause", [
    ("walls = [(0, 0),\n (1, top), (2, 0)]", "xy", "game.py:2: “(1, top)” does not fit"),
    ("walls = [(0, 0), (2 * 3, 1)]", "xy", "“(2 * 3, 1)” does not fit"),
    ("walls = [(0, 0, 1, 1), (2, 3, 4, 1)]", "xy", "does not fit"),
    ("walls = [(x, 0) for x in range(9)]", "xy", "does not fit"),
    ("walls = [0, 1, 2]", "xy", "does not fit"),
    ("walls = [0, 0x10, 0x11]", "n/4", "does not fit"),
    ("walls = [0, 1, *range(5, 9)]", "n/4", "does not fit"),
    ("walls = [*border, 5, 6]", "n/4", "does not fit"),
    ("walls = [0, 1] + border", "n/4", "“+” does not fit"),
    ("walls = border + [0, 1]", "n/4", "has no list of numbers"),
    ("walls = [0, 1, 2", "n/4", "does not fit"),
    ("walls = list(range(20))", "n/4", "has no list of numbers"),
    ("wall = [0, 1]", "n/4", "has no list of numbers"),
    ("walls = []\ndraw([(1, 2), (3, 4)])", "xy", "no grid of cells"),
    ("walls = [0, 1]\nwalls.append(5)", "n/4", "game.py:2: this line adds to"),
    ("walls = [0, 1]\n\nself.walls += more", "n/4", "game.py:3: this line adds to"),
    ("walls = [(0, 0), (1280, 32)]", "xy", "if they count in pixels"),
    ("walls = [(0, 0), (99999999999999, 1)]", "xy", "does not fit"),
    ("walls = [" + "(0, 0, 1000, 1000), " * 99 + "]", "xywh", "more than 64 times"),
    ("walls.add(P(0, 0))\nfor (i : all) walls.add(P(i, 1))", "xy", "game.py:2: "),
    ("walls.add(P(0, 0))\nwalls.add(P(1, 0)) /* and\nso on */", "xy", "game.py:2: "),
    ("walls(0, 0, {\n})\nwalls(1, 0, {\n})", "xy", "game.py:1: "),
    ("walls = [(1, 1), (3, 3)]", "xy", "as in list:walls:xy:0..3:0..3"),
    ("walls = [0]", "n/1,list:w*:n/1", "“walls” has two meanings"),
    ("walls = [0]", "n", "is none of list:NAME:xy"),
    ("walls = [0]", "xy/0", "is none of list:NAME:xy"),
])
def test_what_is_not_written_out_is_refused(cli, text, value, cause):
    Path("game.py").write_text(text + "\n")
    done = cli("check", *options(f"wall=list:walls:{value}"), "game.py")
    assert done.returncode == 2 and cause in done.stdout + done.stderr, done.stderr


@pytest.mark.parametrize("text, entry, cause", [
    ('{"maze": [[1,1,1],[1,0,1],[1,1,1]], "start": [1,1]}', "start=list:start:xy", "always read"),
    ('{"maze": [[1,1,1],[1,0,1],[1,1,1]], "door": [1,1]}', "gate=list:door:xy", "beside a grid"),
    ("maze = [[1,1,1],[1,0,1],[1,1,1]]\ndots = [4]\ndots = [5]", "treat=list:dots:n/3", "pair up"),
])
def test_a_list_that_does_not_go_with_the_grid_is_refused(cli, text, entry, cause):
    Path("game.txt").write_text(text + "\n")
    done = cli("check", *options(f"wall=1 {entry}"), "game.txt")
    assert done.returncode == 2 and cause in done.stdout + done.stderr, done.stderr


@pytest.mark.parametrize("dots, rows, cause", [
    ("[]", FEW, "nothing shows how to write an entry"),
    ("[2, 1]", FEW, "is one position"),
    ("[(2, 1) /* a */, (3, 1)]", FEW, "a comma does not come straight after"),
    ("[(2, 1), (3, 1)]", [row + "#" for row in FEW], "5x7"),
])
def test_an_edit_that_a_list_cannot_hold_changes_nothing(cli, dots, rows, cause):
    text = program("pairs.py", FEW).split("dots")[0] + f"dots = {dots}\n"
    Path("game.js").write_text(text)
    done = apply(cli, legend("pairs.py", FEW), rows, "game.js")
    assert cause in done.stderr and Path("game.js").read_text() == text, done.stderr
