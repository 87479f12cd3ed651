"""Ways in which games store a grid that the file does not spell out: flat, as bits, as colours."""
import json
import random
from pathlib import Path

import pytest
from mazes import backtracker
from PIL import Image, PngImagePlugin

STEPS = {"left": (0, -1), "right": (0, 1), "top": (-1, 0), "bottom": (1, 0)}


def board(cli, seed=3, size="31x28"):
    text = cli("generate", "--algorithm", "classic", "--seed", seed, "--size", size).stdout
    return ["".join("#" if symbol == "#" else "." for symbol in row)
            for row in text.split("\n\n")[1].split()]


def walls_of(rows):
    return ["".join("#" if symbol == "#" else "." for symbol in row) for row in rows]


def closed_maze(down, across, seed):
    rows = [f"#{row[1:-1]}#" for row in walls_of(backtracker(down, across, seed))]
    return ["#" * len(rows[0]), *rows[1:-1], "#" * len(rows[0])]


def flip(rows, r, c):
    row = rows[r]
    return rows[:r] + [row[:c] + ("." if row[c] == "#" else "#") + row[c + 1:]] + rows[r + 1:]


def apply(cli, rows, path, *options):
    header = f"mazewright 2\nsize: {len(rows)}x{len(rows[0])}\n\n"
    Path("new.maze").write_text(header + "\n".join(rows) + "\n")
    return cli("apply", *options, "new.maze", path)


def wrapped(values, count):
    return "".join(f"  {', '.join(values[i:i + count])},\n" for i in range(0, len(values), count))


FLAT = {
    "one-line.txt": "".join,
    "commas.csv": ",".join,
    "column.txt": lambda values: "\n".join(values) + "\n",
    "bare.json": lambda values: f"[{','.join(values)}]",
    "keyed.json": lambda values: f'{{"name": "a", "tiles": [{", ".join(values)}]}}',
    "commented.json": lambda values: (
        f'{{"homes": [[1, 1], [2, 1]], // ghosts\n"cells": [{",".join(values)}]}}\n/* 1: wall */'),
    "tuple.py": lambda values: f"SPEED = 2\nMAZE = ({', '.join(values)})\nLIVES = [1, 2]\n",
    "formatted.js": lambda values: f"const layout = [\n{wrapped(values, 26)}];\n",
    "halves.c": lambda values: f"int maze[] = {{\n{wrapped(values, 14)}}};\n",
    "string.java": lambda values: f'class A {{\n  String maze = "{"".join(values)}";\n}}\n',
}


def flatten(name, rows):
    return FLAT[name](["1" if symbol == "#" else "0" for symbol in "".join(rows)])


@pytest.mark.parametrize("name", FLAT)
def test_a_grid_without_rows_is_read_and_written_at_its_width(cli, rows_of, name):
    rows = board(cli)
    Path(name).write_text(flatten(name, rows))
    assert walls_of(rows_of(name, "--wall=1", "--wrap=both")) == rows
    assert "28 cells long" in cli("check", name, "--wall=1").stderr
    assert apply(cli, flip(rows, 2, 2), name, "--wall=1", "--wrap=both").returncode == 0
    assert Path(name).read_text() == flatten(name, flip(rows, 2, 2))
    assert apply(cli, rows + rows[-1:], name, "--wall=1", "--wrap=both").returncode == 2


@pytest.mark.parametrize("seed", range(12))
def test_the_width_is_the_true_one_and_no_multiple(cli, rows_of, seed):
    generator = random.Random(seed)
    size = generator.randint(7, 16), generator.randint(7, 16)
    rows = backtracker(*size, seed) if seed % 2 else board(cli, seed, f"{2 * size[0] + 2}x30")
    Path("a.txt").write_text(flatten("one-line.txt", rows))
    assert walls_of(rows_of("a.txt", "--wall=1", "--wrap=both")) == walls_of(rows)


@pytest.mark.parametrize("seed", range(12))
def test_a_level_of_one_row_stays_one(rows_of, seed):
    generator = random.Random(seed)
    row = "S" + "".join(generator.choice("#..") for _ in range(60 * (seed + 1) - 2)) + "E"
    Path("a.txt").write_text(row + "\n")
    assert rows_of("a.txt") == [row]


def test_a_flat_array_that_lacks_a_value_is_refused(cli):
    values = ["1" if symbol == "#" else "0" for symbol in "".join(board(cli))]
    lines = wrapped(values, 28).splitlines(keepends=True)
    lines[9] = lines[9].replace("1, ", "", 1)
    Path("a.c").write_text(f"int maze[] = {{\n{''.join(lines)}}};\n")
    done = cli("check", "a.c", "--wall=1")
    assert done.returncode == 2 and "row 9 (line 11) has a length of 27" in done.stderr


def test_a_list_of_flat_levels_holds_each(cli, rows_of):
    levels = [board(cli, seed) for seed in (1, 2, 3)]
    lines = "".join(f"  {flatten('bare.json', rows)},\n" for rows in levels)
    Path("a.js").write_text(f"const levels = [\n{lines}];\n")
    for number, rows in enumerate(levels, 1):
        assert walls_of(rows_of("a.js", "--wall=1", "--wrap=both", "--level", number)) == rows


def test_the_legend_chooses_the_array_that_has_its_walls(rows_of):
    rows = backtracker(3, 4, 1)
    sprite = "".join(f"  {[(r * c) % 3 for c in range(24)]},\n" for r in range(24))
    maze = "".join(f"  {[7 if symbol == '#' else 8 for symbol in row]},\n" for row in rows)
    Path("a.py").write_text(f"SPRITE = [\n{sprite}]\nMAZE = [\n{maze}]\n")
    assert walls_of(rows_of("a.py", "--legend=wall=7")) == walls_of(rows)


@pytest.mark.parametrize("name, template, row", [
    ("width.txt", "17\n{}", "{}\n"),
    ("size.txt", "11\n17\n{}", "{}\n"),
    ("starts.txt", "11 17\n8.5 9\n1 1\n{}", "{}\n"),
    ("homes.txt", "17x11\n3,1\n5,7\n{}", "{}\n"),
    ("lives.txt", "3\n{}2\n1,1\n5,7\n", "{}\n"),
    ("commas.dat", "{}\n", "{},"),
    ("bars.js", 'const rows = "{}".split("|");\n', "{}|"),
    ("margin.scala", 'val n = 1\nval maze = """\n{}  """.stripMargin\n', "    |{}\n"),
    ("raw.cpp", 'int n = 1;\nconst char *maze = R"({})";\n', "{}\n"),
    ("rows.xml", '<?xml version="1.0"?>\n<game><name>The first</name>\n{}</game>\n',
     '  <row kind="a">{}</row>\n'),
    ("text.xml", '<map id="1">\n  <cells>\n{}  </cells>\n</map>\n', "    {}\n"),
    ("page.html", '<!DOCTYPE html>\n<meta charset="utf-8"><p>Don\'t stop&nbsp;now\n<script>\n'
                  "const maze = [\n{}];\nif (a < b) go();\n</script>\n", '  "{}",\n'),
    ("page.xhtml", '<?xml version="1.0"?>\n<html><script>\nmaze = [\n{}];\n</script></html>\n',
     '  "{}",\n'),
    ("game.vue", "<template>\n<canvas/>\n</template>\n<script>\nconst maze = [\n{}];\n</script>\n",
     '  "{}",\n'),
    ("macro.h", "#ifndef A\n#define A\n#define MAZE \\\n{}\n#endif\n", '"{}" \\\n'),
    ("japanese.cpp", "// 迷路。\nconst char *maze[] = {{\n{}}};\n", '  "{}",\n'),
])
def test_what_stands_around_the_rows_is_kept(cli, rows_of, name, template, row):
    def spell(rows):
        return template.format("".join(map(row.format, rows))).encode("shift_jis")

    rows = closed_maze(5, 8, 1)
    Path(name).write_bytes(spell(rows))
    assert rows_of(name) == rows
    assert apply(cli, flip(rows, 2, 2), name).returncode == 0
    assert Path(name).read_bytes() == spell(flip(rows, 2, 2))


@pytest.mark.parametrize("separator", ["", " ", ","])
def test_numbers_around_a_matrix_are_set_aside_but_a_cut_row_is_not(cli, rows_of, separator):
    rows = closed_maze(5, 8, 1)
    lines = [separator.join("1" if symbol == "#" else "0" for symbol in row) for row in rows]
    Path("a.txt").write_text("\n".join(["11 17", "1 1", *lines, "4", ""]))
    assert rows_of("a.txt", "--wall=1") == rows
    for size in [], ["11 17"]:
        for cut in lines[:-1], lines[:-1] + [lines[-1][:3]]:
            Path("a.txt").write_text("\n".join(size + cut) + "\n")
            is_noticed = cli("convert", "a.txt", "b.maze", "--wall=1").returncode == 2
            assert is_noticed == (bool(size) or len(cut) == 11)


@pytest.mark.parametrize("count, settings", [("", ""), ("3\n", ""), ("", "01 30\n")])
def test_grids_below_their_sizes_need_no_line_between_them(cli, rows_of, count, settings):
    def spell():
        return count + "".join(f"{size}\n{settings}" + "\n".join(rows) + "\n"
                               for size, rows in zip(["11 17", "9 13", "13 15"], levels))

    levels = [closed_maze(5, 8, 1), closed_maze(4, 6, 2), closed_maze(6, 7, 3)]
    Path("a.txt").write_text(spell())
    assert [rows_of("a.txt", "--level", number) for number in (1, 2, 3)] == levels
    del levels[1][3]
    Path("a.txt").write_text(spell())
    assert "gives the size 9x13" in cli("convert", "a.txt", "-", "--level=2").stderr


def test_a_nearly_empty_grid_below_its_size_is_read_whole(rows_of):
    rows = ["...#.", ".....", "#....", "#....", "....#", ".....", "..#..", ".....", "....#"]
    Path("a.txt").write_text("5 9\n" + "\n".join(rows).replace(".", " ").replace("#", "B") + "\n")
    assert rows_of("--legend", "wall=B", "a.txt") == rows


def test_spaces_inside_a_border_of_digits_are_floor(rows_of):
    rows = ["00000000", "0p  g  0", "0    0 0", "0    0 0", "0  g   0", "0 0000 0", "0   g  0",
            "00000000"]
    Path("a.txt").write_text("\n".join(rows) + "\n")
    assert rows_of("--legend", "wall=0", "a.txt") == walls_of(
        [row.replace("0", "#") for row in rows])


def test_a_legend_finds_named_objects_by_their_class(rows_of):
    Path("a.tmx").write_text(
        '<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">'
        '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"/>'
        '<layer name="a" width="4" height="1"><data encoding="csv">1,0,0,0</data></layer>'
        '<objectgroup name="b"><object id="1" name="ana" type="Hero" x="8" y="0"/>'
        '<object id="2" name="first" type="Food" x="16" y="0"/>'
        '<object id="3" name="last" type="Food" x="24" y="0"/></objectgroup></map>')
    assert rows_of("--legend=wall=1", "--legend=start=name:Hero", "--legend=treat=name:Food",
                   "--legend=end=name:last", "a.tmx") == ["#S*E"]


def test_digits_that_stand_in_the_corners_of_a_grid_are_cells(rows_of):
    rows = closed_maze(5, 8, 1)
    Path("a.txt").write_text("\n".join(["17x12", *rows, "3" + " " * 15 + "4", ""]))
    assert rows_of("a.txt", "--legend=wall=#") == rows + ["." * 17]


@pytest.mark.parametrize("template, line", [("{}", "{}\n"), ("L = [\n{}];\n", ' "{}",\n')])
def test_each_line_with_commas_between_its_rows_is_a_level(cli, rows_of, template, line):
    def spell():
        return template.format("".join(line.format(",".join(rows)) for rows in levels))

    levels = [closed_maze(5, 8, seed) for seed in (1, 2, 3)]
    Path("a.dat").write_text(spell())
    assert [rows_of("a.dat", "--level", number) for number in (1, 2, 3)] == levels
    levels[1] = flip(levels[1], 2, 2)
    assert apply(cli, levels[1], "a.dat", "--level=2").returncode == 0
    assert Path("a.dat").read_text() == spell()


@pytest.mark.parametrize("wall, floor", [("1.000000e+00", "0.000000e+00"), ("granite", "meadows")])
def test_long_values_are_no_rows(rows_of, wall, floor):
    rows = closed_maze(2, 2, 1)
    Path("a.csv").write_text("".join(
        ",".join(wall if symbol == "#" else floor for symbol in row) + "\n" for row in rows))
    assert rows_of("a.csv", "--wall", "1" if wall[0] == "1" else wall) == rows


def test_xml_may_have_an_element_for_each_cell(cli, rows_of):
    def spell(rows):
        names = {"#": "WallTile", ".": "PathTile", "S": "PacTile", "E": "7"}
        return "<level>\n<size><width>17</width></size>\n" + "".join(
            "<row>\n" + "".join(f" <cell>{names[symbol]}</cell>\n" for symbol in row) + "</row>\n"
            for row in rows) + "</level>\n"

    rows = closed_maze(5, 8, 1)
    legend = ["--legend=wall=WallTile", "--legend=start=PacTile", "--legend=end=7"]
    Path("a.xml").write_text(spell(rows))
    assert rows_of("a.xml", *legend) == rows
    assert apply(cli, flip(rows, 2, 2), "a.xml", *legend).returncode == 0
    assert Path("a.xml").read_text() == spell(flip(rows, 2, 2))
    Path("a.xml").write_text(spell(rows[:4] + [rows[4][1:]] + rows[5:]))
    assert "row 4" in cli("check", "a.xml", *legend).stderr
    Path("a.xml").write_text(spell(rows).replace("PathTile", "Path Tile", 1))
    assert "“Path Tile”" in cli("check", "a.xml", *legend).stderr
    Path("a.xml").write_text(spell(rows).replace("<cell>PathTile</cell>", "<cell/>", 1))
    assert "“<cell/>”" in cli("check", "a.xml", *legend).stderr
    assert apply(cli, flip(rows, 2, 2), "a.xml", *legend).returncode == 0
    assert rows_of("a.xml", *legend) == flip(rows, 2, 2)
    Path("a.oel").write_text('<level width="32" height="32"><Walls>11\n10</Walls></level>')
    assert "Ogmo" in cli("check", "a.oel").stderr


def test_many_levels_of_rows_in_xml_are_not_one_of_cells(rows_of):
    levels = [closed_maze(size, 4, size) for size in range(3, 9)]
    Path("a.xml").write_text("<all>" + "".join(
        "<level>" + "".join(f"<row>{row}</row>" for row in rows) + "</level>"
        for rows in levels) + "</all>")
    assert rows_of("a.xml", "--level=6") == levels[5]


def test_a_row_of_xml_that_is_too_short_is_named(cli):
    rows = [",".join(row) for row in closed_maze(5, 8, 1)]
    rows[4] = rows[4][2:]
    Path("a.xml").write_text("<a>\n" + "".join(f"<b>{row}</b>\n" for row in rows) + "</a>\n")
    assert "a.xml:6: row 4 (line 6) has a length of 16" in cli("check", "a.xml").stderr


@pytest.mark.parametrize("bar", ["|", " | "])
def test_bars_between_all_cells_are_separators(cli, rows_of, bar):
    def spell(rows):
        lines = [["11", "9"]] + [row.replace("#", "W").replace(".", "V") for row in rows]
        return "".join(bar.join(line) + "\n" for line in lines)

    rows = closed_maze(4, 5, 1)
    Path("a.txt").write_text(spell(rows))
    assert rows_of("a.txt", "--legend=wall=W") == rows
    assert apply(cli, flip(rows, 2, 2), "a.txt", "--legend=wall=W").returncode == 0
    assert Path("a.txt").read_text() == spell(flip(rows, 2, 2))
    lines = spell(rows).splitlines()[1:]
    Path("a.txt").write_text("\n".join([*lines[:2], "", *lines[2:], ""]))
    assert len(rows_of("a.txt", "--legend=wall=W", "--level=1")) == 2


def digits(row):
    return ", ".join("01"[symbol == "#"] for symbol in row)


SPELT = {
    "indexed.java": ("1", lambda rows: "void load() {\n" + "".join(
        f"  map[{i}] = new int[] {{ {digits(row)} }};\n" for i, row in enumerate(rows)) + "}\n"),
    "pushed.cpp": ("1", lambda rows: "".join(
        f"map.push_back({{{digits(row)}}});\n" for row in rows)),
    "named.py": ("1", lambda rows: "".join(
        f"row{i + 1} = [{digits(row)}]\n" for i, row in enumerate(rows)) + "run(row1)\n"),
    "calls.py": ("W", lambda rows: "maze = [\n" + "".join(
        f"  [{digits(row).replace('1', 'W').replace('0', 'E(Item.DOT)')}],\n" for row in rows)
        + "]\n"),
    "objects.js": ("new Wall()", lambda rows: "maze = [\n" + "".join(
        f"  [ {digits(row).replace('1', 'new Wall()').replace('0', 'null')} ],\n" for row in rows)
        + "]\n"),
    "joined.cs": ("#", lambda rows: 'level = "' + ';" +\n  "'.join(rows) + '";\n'),
    "codes.txt": ("tr", lambda rows: "".join(
        " ".join("tr" if symbol == "#" else "p" for symbol in row) + "\n" for row in rows)),
    "sized.txt": ("1", lambda rows: f"{len(rows)} {len(rows[0])} 40\n" + "".join(
        digits(row).replace(",", "") + "\n" for row in rows)),
    "bytes.dat": ("1", lambda rows: "".join("\0\1"[symbol == "#"] for symbol in "".join(rows))),
}


@pytest.mark.parametrize("name", SPELT)
def test_other_spellings_of_rows_are_read_and_written(cli, rows_of, name):
    wall, spell = SPELT[name]
    rows = closed_maze(7, 9, 1)
    Path(name).write_text(spell(rows))
    assert walls_of(rows_of("--legend", f"wall={wall}", name)) == rows
    edited = flip(flip(rows, 2, 2), 3, 3)
    done = apply(cli, edited, name, "--legend", f"wall={wall}")
    assert Path(name).read_text() == spell(edited), done.stderr


def test_statements_that_count_from_the_start_again_are_another_level(rows_of):
    levels = [closed_maze(5, 5, seed) for seed in (1, 2)]
    Path("Game.java").write_text("".join(
        f"map[{i}] = new int[] {{ {digits(row)} }};\n"
        for rows in levels for i, row in enumerate(rows)))
    assert walls_of(rows_of("--wall", 1, "--level", 2, "Game.java")) == levels[1]


@pytest.mark.parametrize("old, new, cause", [
    ("map[5]", "map[9]", "Game.java:7: “9”"),
    ("map[5] = new int[] { 1,", "map[5] = new int[] {", "row 5"),
])
def test_a_statement_out_of_turn_or_too_short_is_named(cli, old, new, cause):
    Path("Game.java").write_text(SPELT["indexed.java"][1](closed_maze(5, 5, 1)).replace(old, new))
    assert cause in cli("check", "--wall", 1, "Game.java").stderr


@pytest.mark.parametrize("index", [1, 2, 7, 12, 14])
def test_a_row_that_is_set_in_another_way_does_not_cut_the_grid_short(cli, index):
    rows = closed_maze(7, 5, 1)
    text = SPELT["indexed.java"][1](rows)
    Path("Game.java").write_text(text.replace(
        f"map[{index}] = new int[] {{ {digits(rows[index])} }}", f"map[{index}] = solid"))
    done = cli("convert", "--wall", 1, "--level", 1, "Game.java", "-")
    assert done.returncode == 2 and "does not belong in an array of rows" in done.stderr


def test_no_level_is_added_to_statements(cli):
    text = SPELT["indexed.java"][1](closed_maze(5, 5, 1))
    Path("Game.java").write_text(text)
    cli("generate", "--size", "11x11", "--count", 2, "-o", "set")
    done = cli("export", "--legend", "wall=1", "set", "--into", "Game.java")
    assert "statements of their own" in done.stderr and Path("Game.java").read_text() == text


def test_bytes_are_no_level_without_a_legend(cli):
    Path("level.dat").write_text(SPELT["bytes.dat"][1](closed_maze(7, 9, 1)))
    assert "binary file" in cli("check", "level.dat").stderr


def test_codes_of_two_letters_are_cells(rows_of):
    rows = closed_maze(4, 5, 1)
    lines = [" ".join("WL" if symbol == "#" else "EE" for symbol in row) for row in rows]
    Path("a.txt").write_text("11 9\n" + "\n".join(lines) + "\n")
    assert rows_of("a.txt", "--legend=wall=WL") == rows


def test_double_lines_of_dos_are_known(rows_of):
    Path("a.txt").write_bytes("╔════╗\n║S..E║\n╚════╝\n".encode("cp437"))
    assert rows_of("a.txt", "--wall=═..╬") == ["######", "#S..E#", "######"]


def test_the_row_of_the_ghosts_letters_is_no_title(rows_of):
    rows = ["1" * 21] + ["1" + "p" * 19 + "1", "1p" * 10 + "1"] * 5 + ["1" * 21]
    rows[5] = "00000p001IPB100p00000"
    Path("a.txt").write_text("12 21\n" + "\n".join(rows) + "\n")
    assert len(rows_of("a.txt", "--legend=wall=1")) == 12


@pytest.mark.parametrize("index, row", [(0, "icccccckicccccck"), (4, "  a BBRRIICC b  ")])
def test_a_row_that_the_legend_spells_is_no_title(rows_of, index, row):
    rows = ["a" * 16] + ["a" + "." * 14 + "b", "a. " + "a" * 10 + " .b"] * 4 + ["a" * 16]
    rows[index] = row
    Path("a.txt").write_text("\n".join(rows) + "\n")
    assert len(rows_of("a.txt", "--legend=wall=a..l", "--legend=floor=.,B,R,I,C")) == 10


@pytest.mark.parametrize("wall, floor", [("Tile::Wall", "Tile::Way"), ("KINDS[0]", "KINDS[12]")])
def test_cells_may_be_names_and_one_row_may_be_wrapped(cli, rows_of, wall, floor):
    def spell(rows):
        lines = ["{" + "".join((wall if symbol == "#" else floor) + (
            "}" if c == 14 else ",\n" if r == 3 and c % 5 == 4 else ", ")
            for c, symbol in enumerate(row)) for r, row in enumerate(rows)]
        return "void f() {\n  map = {\n" + ",\n".join(lines) + "\n  };\n}\n"

    rows = [row.replace("S", ".").replace("E", ".") for row in closed_maze(5, 7, 1)]
    Path("a.cpp").write_text(spell(rows))
    assert rows_of("a.cpp", f"--legend=wall={wall}") == rows
    assert apply(cli, flip(rows, 3, 2), "a.cpp", f"--legend=wall={wall}").returncode == 0
    assert Path("a.cpp").read_text().split() == spell(flip(rows, 3, 2)).split()


def test_spaces_in_one_long_string_of_digits_are_cells(rows_of):
    rows = [row.replace("S", ".").replace("E", ".") for row in closed_maze(7, 9, 1)]
    cells = "".join(rows).replace("#", "1").replace(".", " ", 2).replace(".", "0")
    Path("a.cpp").write_text(f'int n = 1;\nconst char *map = "{cells}";\n')
    assert rows_of("a.cpp", "--legend=wall=1") == rows


def to_rooms(rows, bits, are_open=False, extra=0):
    return [[extra + sum(bit for bit, (dr, dc) in zip(bits, STEPS.values())
                         if (rows[r + dr][c + dc] == "#") != are_open)
             for c in range(1, len(rows[0]), 2)] for r in range(1, len(rows), 2)]


@pytest.mark.parametrize("seed", range(10))
def test_the_bits_of_rooms_are_found_and_written(cli, rows_of, seed):
    bits = random.Random(seed).sample([1, 2, 4, 8], 4)
    rows = closed_maze(6 + seed, 9, seed)
    Path("a.json").write_text(json.dumps(to_rooms(rows, bits, seed % 2 == 1)))
    assert rows_of("a.json") == rows
    sides = ",".join(f"{side}={bit}" for side, bit in zip(STEPS, bits)) + ",open" * (seed % 2)
    assert sides in cli("check", "a.json").stderr
    assert rows_of("a.json", "--sides", sides) == rows
    assert apply(cli, flip(rows, 3, 4), "a.json").returncode == 0
    assert json.loads(Path("a.json").read_text()) == to_rooms(flip(rows, 3, 4), bits, seed % 2 == 1)


@pytest.mark.parametrize("extra, values", [(16, "16"), (16, "16..31"), (0, "0..15")])
def test_a_legend_names_the_rooms_with_treats(cli, extra, values):
    text = cli("generate", "--size=17x21", "--braid=100", "--seed=1").stdout
    rooms = to_rooms(text.split("\n\n")[1].split(), [1, 4, 2, 8], extra=extra)
    Path("a.json").write_text(json.dumps(rooms))
    options = [f"--legend=treat={values}", "--start=1,1"]
    assert cli("analyze", "--json", "a.json", *options).objects[0]["treats"] == 79
    cli("generate", "--from=a.json", *options, "--count=3", "--seed=1", "-o", "v")
    assert cli("export", "v", "out").returncode == 0
    for path in Path("out").glob("level-*"):
        assert json.loads(path.read_text()) != rooms
        assert cli("check", path, *options).returncode == 0


def test_the_bits_of_a_hall_with_blocks_are_found_by_its_treats(cli):
    blocks = {(r, c) for r in (2, 3) for c in (2, 3, 4)} | {(r, 7) for r in range(4, 9)}
    hall = {(r, c) for r in range(10) for c in range(11)} - blocks
    Path("a.json").write_text(json.dumps([[
        16 + sum(bit for bit, (dr, dc) in zip([1, 4, 2, 8], STEPS.values())
                 if (r + dr, c + dc) not in hall) if (r, c) in hall else 0
        for c in range(11)] for r in range(10)]))
    done = cli("check", "--json", "a.json", "--legend=treat=16..31", "--start=1,1")
    assert ",".join(f"{side}={bit}" for side, bit in zip(STEPS, [1, 4, 2, 8])) in done.stdout
    assert done.objects[0]["treats"] == len(hall) - 1
    done = cli("convert", "a.json", "-", "--legend=treat=16..31", "--start=0,4")
    assert done.returncode == 2 and "column is 1,9" in done.stderr


def test_numbers_that_tell_how_wall_tiles_join_are_no_rooms(cli):
    rows = backtracker(8, 8, 1)
    padded = ["." * 19] + [f".{row}." for row in rows] + ["." * 19]
    tiles = [[sum(1 << i for i, (dr, dc) in enumerate(STEPS.values())
                  if padded[r][c] == padded[r + dr][c + dc] == "#")
              for c in range(1, 18)] for r in range(1, 18)]
    Path("a.json").write_text(json.dumps(tiles))
    done = cli("check", "a.json")
    assert done.returncode == 2 and "--legend" in done.stderr


COLOURS = {"#": (0, 0, 255), "*": (255, 255, 0), ".": (0, 0, 0), "S": (255, 0, 255)}
BY_COLOUR = ["--legend=wall=#0000FF", "--legend=treat=#ffff00", "--legend=floor=#000000",
             "--legend=start=#ff00ff"]
PAINTED = ["#######", "#S**#*#", "#*#...#", "#######"]


def paint(rows, side=1, mode="RGB"):
    image = Image.new("RGB", (len(rows[0]), len(rows)))
    image.putdata([COLOURS[symbol] for symbol in "".join(rows)])
    return image.resize((image.width * side, image.height * side), Image.NEAREST).convert(mode)


@pytest.mark.parametrize("name, side, mode", [
    ("a.png", 1, "RGB"), ("a.png", 8, "RGBA"), ("a.png", 1, "P"), ("a.png", 3, "P"),
    ("a.bmp", 1, "RGB"), ("a.bmp", 3, "RGB")])
def test_a_picture_is_read_and_written_by_its_colours(cli, rows_of, name, side, mode):
    texts = PngImagePlugin.PngInfo()
    texts.add_text("Author", "Ada")
    paint(PAINTED, side, mode).save(name, pnginfo=texts)
    assert rows_of(name, *BY_COLOUR) == PAINTED
    edited = ["#######", "#*.S**#", "###.#.#", "#######"]
    assert apply(cli, edited, name, *BY_COLOUR).returncode == 0
    with Image.open(name) as image:
        assert image.mode == mode and image.tobytes() == paint(edited, side, mode).tobytes()
        assert name == "a.bmp" or image.text == {"Author": "Ada"}


@pytest.mark.parametrize("name, side, mode", [("a.png", 1, "P"), ("a.bmp", 2, "RGB")])
def test_a_small_level_on_a_large_canvas_is_read_and_written_in_its_place(cli, rows_of, name, side,
                                                                          mode):
    def draw(rows):
        blank = ["." * 120]
        return paint(blank * 3 + [f"{'.' * 5}{row:.<115}" for row in rows] + blank * 93, side, mode)

    draw(PAINTED).save(name)
    assert rows_of(name, *BY_COLOUR) == PAINTED
    assert apply(cli, flip(PAINTED, 2, 4), name, *BY_COLOUR).returncode == 0
    with Image.open(name) as image:
        assert image.tobytes() == draw(flip(PAINTED, 2, 4)).tobytes()


@pytest.mark.parametrize("bits", [2, 4, 8])
def test_a_palette_keeps_its_places(cli, bits):
    def save(rows):
        image = Image.new("P", (7, 4))
        image.putpalette([part for symbol in "S.#*" for part in COLOURS[symbol]])
        image.putdata(["S.#*".index(symbol) for symbol in "".join(rows)])
        image.save("a.png", bits=bits)
        with Image.open("a.png") as saved:
            return saved.tobytes(), saved.getpalette(), Path("a.png").read_bytes()[:33]

    wanted = save(flip(PAINTED, 2, 4))
    save(PAINTED)
    assert apply(cli, flip(PAINTED, 2, 4), "a.png", *BY_COLOUR).returncode == 0
    with Image.open("a.png") as image:
        assert (image.tobytes(), image.getpalette(), Path("a.png").read_bytes()[:33]) == wanted


@pytest.mark.parametrize("name, mode, status", [
    ("a.png", "RGB", 0), ("a.png", "P", 2), ("a.bmp", "RGB", 0), ("a.bmp", "P", 2),
    ("a.gif", "P", 2)])
def test_a_new_colour_is_written_or_refused_without_harm(cli, rows_of, name, mode, status):
    paint(PAINTED, mode=mode).save(name)
    edited = [row.replace("...", "..E") for row in PAINTED]
    options = [*BY_COLOUR, "--legend=end=#123456"]
    assert apply(cli, edited, name, *options).returncode == status
    assert rows_of(name, *options) == (PAINTED if status else edited)


def test_a_picture_names_its_colours_when_they_are_wanted(cli):
    paint(PAINTED).save("a.png")
    done = cli("check", "a.png", "--legend=wall=#000080")
    assert done.returncode == 2 and "“#0000ff”" in done.stderr


def test_variants_of_a_picture_are_pictures(cli, rows_of):
    rows = cli("generate", "--algorithm=classic", "--seed=3").stdout.split("\n\n")[1].split()
    paint(rows).save("a.png")
    cli("generate", "--from=a.png", *BY_COLOUR, "--count=2", "--seed=1", "-o", "v")
    assert cli("export", "v", "out").returncode == 0
    for number in "01", "02":
        own = rows_of(f"out/level-{number}.png", *BY_COLOUR)
        assert own == rows_of(f"v/level-{number}.maze") != rows


def test_empty_cells_are_those_of_the_layers_that_the_legend_names(cli, rows_of):
    def write(rows):
        cells = "".join(rows)
        layers = {"Picture": list(range(100, 100 + len(cells))),
                  "Dots": [2 * (symbol == "*") for symbol in cells],
                  "Ways": [int(symbol != "#") for symbol in cells]}
        size = {"width": len(rows[0]), "height": len(rows)}
        return json.dumps({
            "type": "map", "orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, **size,
            "tilesets": [], "layers": [{"type": "tilelayer", "name": name, "data": data, **size}
                                       for name, data in layers.items()]})

    rows, edited = ["#####", "#*..#", "#.#*#", "#####"], ["#####", "#*#.#", "#.*.#", "#####"]
    legend = ["--legend=wall=0", "--legend=floor=1", "--legend=treat=2"]
    Path("a.tmj").write_text(write(rows))
    assert rows_of("a.tmj", *legend) == rows
    assert apply(cli, edited, "a.tmj", *legend).returncode == 0
    assert json.loads(Path("a.tmj").read_text()) == json.loads(write(edited))


@pytest.mark.parametrize("rows, message", [
    ("[1, 1, 1],\n[1, 0],\n[1, 1, 1]", "a.json:4: row 1 (line 4) has a length of 2"),
    ("[1, 1, 1],\n7,\n[1, 1, 1]", "a.json:4: row 1 is not like"),
    ('"#####",\n"#S.E",\n"#####"', "the first on line 4"),
])
def test_a_row_of_json_is_named_by_its_line(cli, rows, message):
    Path("a.json").write_text('{\n"grid": [\n' + rows + "]}\n")
    assert message in cli("convert", "a.json", "-").stderr


@pytest.mark.parametrize("text", [
    'a = """\n#####\n#S.E#\n#####\n"""\nb = """\n######\n#S..E#\n######\n"""\n',
    "// it's two\na = [\n1,1,1,1,1,\n1,2,0,3,1,\n1,1,1,1,1];\n"
    "b = [\n1,1,1,1,1,1,\n1,2,0,0,3,1,\n1,1,1,1,1,1];\n",
])
def test_the_lines_of_a_program_may_end_in_a_carriage_return(cli, text):
    Path("game.py").write_bytes(text.replace("\n", "\r").encode())
    assert cli("check", "--json", "--level", "b", "game.py").objects[0]["steps"] == 3
