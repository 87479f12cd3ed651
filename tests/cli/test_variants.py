"""Variants of a game's own level: their kind, what they keep, and their art."""
import json
import re
import shutil
from itertools import combinations, product
from pathlib import Path
from string import ascii_letters
from xml.etree import ElementTree

import pytest

DATA = Path(__file__).parents[1] / "data/variants"
BOARD = "--legend wall=1 --legend floor=0 --legend treat=2 --legend pellet=3 --start 16,10".split()
WRAP = ["--wrap", "left-right"]
STEPS = [(0, -1), (0, 1), (-1, 0), (1, 0)]


def numbers(path):
    lines = (line.strip(" [],") for line in Path(path).read_text().splitlines())
    return [[int(value) for value in line.split(",")] for line in lines if line[:1].isdigit()]


def vary(cli, source, *options, count=4):
    """The variants as the game's files, with nothing said to the export but where they go."""
    done = cli("generate", "--from", source, *options, "--count", count, "--seed", 1, "-o", "v")
    assert done.returncode == 0, done.stderr
    done = cli("export", "v", "out")
    assert done.returncode == 0 and "guess" not in done.stderr, done.stderr
    return sorted(Path("out").glob("level-*"))


def classic_rows(cli, seed=3):
    return cli("generate", "--algorithm", "classic", "--seed", seed).stdout.split("\n\n")[1].split()


@pytest.fixture(autouse=True)
def samples(cli):
    shutil.copytree(DATA, ".", dirs_exist_ok=True)


def test_a_board_without_pins_stays_a_board_of_its_kind(cli):
    rows = classic_rows(cli)
    Path("board.txt").write_text("\n".join(rows) + "\n")
    source = cli("analyze", "--json", *WRAP, "board.txt").objects[0]
    files = vary(cli, "board.txt", *WRAP, count=6)
    assert len({path.read_text() for path in files}) == 6
    for path in files:
        own = cli("analyze", "--json", *WRAP, path).objects[0]
        walls = [re.sub("[^#]", ".", row) for row in path.read_text().split()]
        assert (own["dead_ends"], own["end"], own["start"]) == (0, None, source["start"])
        assert abs(own["loops"] - source["loops"]) <= 3
        assert abs(own["treats"] - source["treats"]) <= source["treats"] // 8
        assert walls == [row[::-1] for row in walls]
        assert [row[0] for row in walls] == [row[0].replace("*", ".") for row in rows]
        assert sum(a != b for pair in zip(rows, walls) for a, b in zip(*pair) if "#" in a + b) > 80
        # The pen has the only thin walls.
        assert sum(row.count(".#.") for row in walls) == sum(
            re.sub("[^#]", ".", row).count(".#.") for row in rows)


def test_a_small_board_that_is_mirrored_both_ways_gives_twelve_variants(cli):
    half = ["###############", "#****#***#****#", "#*##*#*#*#*##*#", "#*************#"]
    Path("board.txt").write_text("\n".join([*half, "#*##*##S##*##*#", *half[::-1], ""]))
    boards = [path.read_text().split() for path in vary(cli, "board.txt", count=12)]
    assert len(set(map(tuple, boards))) == 12
    assert all(row == row[::-1] for rows in boards for row in rows)
    order = ("generate", "--from", "board.txt", "--seed", 1, "--count")
    assert "only from left to right" in cli(*order, 40, "-o", "many").stderr
    assert "only from left to right" not in cli(*order, 12, "-o", "few").stderr


SMALL_BOARD = ["###################", "#****#*******#****#", "#*##*#*#####*#*##*#",
               "#*****************#", "#*#*##*##-##*##*#*#", "#*#****#GGG#****#*#",
               "#*#*##*#####*##*#*#", "#*****************#", "#*##*#*#####*#*##*#",
               "#****#***S***#****#", "###################"]
SMALL_LEGEND = "--legend wall=# --legend treat=* --legend start=S --legend ghost=G".split() + [
    "--legend", "gate=-"]


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("order", [[], ["--ramp"], ["--difficulty", "5..95"]])
def test_the_variants_of_a_small_board_stand_apart(cli, rows_of, order, seed):
    Path("board.txt").write_text("\n".join([*SMALL_BOARD, ""]))
    cli("generate", "--from", "board.txt", *SMALL_LEGEND, *order, "--count", 8, "--seed", seed,
        "-o", "v")
    boards = [[cell in "#-" for cell in "".join(rows)]
              for rows in (SMALL_BOARD, *map(rows_of, Path("v").glob("*.maze")))]
    assert len(boards) == 9
    assert min(sum(a != b for a, b in zip(*pair)) for pair in combinations(boards, 2)) >= (
        4 if order else 8)


@pytest.mark.parametrize("order", [[], ["--algorithm", "classic"], ["--ghost-home", "1,1"]])
@pytest.mark.parametrize("inside, door, way", [("#", "#", "."), ("#", "#", "*"), ("*", "*", "*")])
def test_a_pen_that_only_the_walls_show_stays_with_the_way_round_it(cli, order, inside, door, way):
    rows = classic_rows(cli)
    pen = [way * 10, f"{way}###{door * 2}###{way}", *[f"{way}#{inside * 6}#{way}"] * 3,
           f"{way}{'#' * 8}{way}", way * 10]
    top = next(r for r, row in enumerate(rows) if row[10:18] == "#......#") - 2
    rows[top:top + 7] = [row[:9] + own + row[19:] for row, own in zip(rows[top:], pen)]
    Path("board.txt").write_text("\n".join(rows) + "\n")
    for path in vary(cli, "board.txt", *WRAP, *order):
        own = path.read_text().split()
        assert [row[9:19] for row in own[top:top + 7]] == pen and own != rows


def test_ghosts_side_by_side_keep_a_pen_with_several_doors(cli):
    rows = classic_rows(cli)
    top = next(r for r, row in enumerate(rows) if row[10:18] == "#......#") - 1
    pen = ["##.##.##", "##.##.##", "##GGGG##", "##.##.##", "##.##.##"]
    rows[top:top + 5] = [row[:10] + own + row[18:] for row, own in zip(rows[top:], pen)]
    Path("board.txt").write_text("\n".join(rows) + "\n")
    for path in vary(cli, "board.txt", *WRAP, *SMALL_LEGEND):
        assert [row[11:17] for row in path.read_text().split()[top + 1:top + 4]] == [
            row[1:7] for row in pen[1:4]]


def test_an_empty_room_with_ghosts_gets_no_dead_ends(cli):
    Path("room.txt").write_text("\n".join(
        ["#" * 19, "#S" + "*" * 16 + "#", *["#" + "*" * 17 + "#"] * 6, "#" + "*" * 16 + "G#",
         "#" * 19, ""]))
    vary(cli, "room.txt", *SMALL_LEGEND)
    assert [level["dead_ends"] for level in cli("analyze", "--json", "v").objects] == [0] * 4


@pytest.mark.parametrize("ghost", [(8, 12), (14, 22)])
def test_a_hall_with_a_few_walls_stays_one_and_its_walls_move(cli, ghost):
    walls = {(4, 4 + i) for i in range(5)} | {(6 + i, 16) for i in range(4)} | {(12, 14), (12, 15)}
    symbols = {(2, 2): "S", ghost: "G", **dict.fromkeys(walls, "#")}
    Path("board.txt").write_text("".join(
        "".join(symbols.get((r, c), "*" if 0 < r < 15 and 0 < c < 23 else "#") for c in range(24))
        + "\n" for r in range(16)))
    for path in vary(cli, "board.txt", *SMALL_LEGEND, count=12):
        rows = path.read_text().split()
        own = {(r, c) for r, c in product(range(1, 15), range(1, 23)) if rows[r][c] == "#"}
        assert 6 <= len(own) <= 18 and len(own & walls) < 6


def test_a_cramped_board_gets_new_shapes_of_wall_before_it_runs_out(cli):
    rows = ["###############", "#****#***#****#", "#*##*#*#*#*##*#", "#*************#",
            "#*##*##-##*##*#", "#****#GGG#****#", "#*##*#####*##*#", "#******S******#",
            "###############"]
    Path("board.txt").write_text("\n".join(rows) + "\n")
    files = vary(cli, "board.txt", *SMALL_LEGEND, count=12)
    assert len({path.read_text() for path in [*files, Path("board.txt")]}) == 13
    for path in files:
        assert cli("analyze", "--json", *SMALL_LEGEND, path).objects[0]["dead_ends"] == 0


def test_the_corner_of_a_hall_is_no_pen(cli):
    rows = ["#" * 21, *["#" + "." * 19 + "#"] * 9, "#" * 21]
    rows[1] = "#S*" + rows[1][3:]
    rows[6] = "#.........#####.....#"
    rows[9] = "#..........#.......G#"
    Path("board.txt").write_text("\n".join(rows) + "\n")
    done = cli("generate", "--from", "board.txt", *SMALL_LEGEND)
    assert "keep: start, pins\n" in done.stderr


def test_a_level_that_is_kept_whole_has_no_variants(cli):
    Path("board.txt").write_text("\n".join([*SMALL_BOARD, ""]))
    done = cli("generate", "--from", "board.txt", *SMALL_LEGEND, "--algorithm", "alike", "--keep",
               "0,0,11x19")
    assert done.returncode == 1 and "only 0 different levels" in done.stderr


def test_an_unsolvable_source_is_pointed_out(cli):
    Path("board.txt").write_text("\n".join([*SMALL_BOARD, ""]).replace("GGG", "G*G"))
    assert "itself is unsolvable" in cli("generate", "--from", "board.txt", *SMALL_LEGEND).stderr
    Path("board.txt").write_text("\n".join([*SMALL_BOARD, ""]))
    assert "unsolvable" not in cli("generate", "--from", "board.txt", *SMALL_LEGEND).stderr


@pytest.mark.parametrize("mark", ["//", "#", ";"])
def test_a_board_in_letters_is_read_whole_below_its_key(cli, mark):
    rows, codes = fill_sealed(classic_rows(cli, 5)), {}
    letters = [letter for letter in ascii_letters if letter not in "DSeo"]
    lettered = ["".join(codes.setdefault(shape, letters[len(codes) % len(letters)]) if shape
                        else {"#": "o", "*": "D", ".": "e", "S": "S"}[symbol]
                        for shape, symbol in zip(*pair))
                for pair in zip(draw_outlines(lambda r, c: rows[r][c] == "#", 31, 28), rows)]
    Path("map.txt").write_text("\n".join(
        [f"{mark} {letter} = Wall piece (double, rounded)" for letter in letters]
        + ["o" * 28] * 3 + lettered))
    done = cli("convert", "map.txt", "-", "--to", "txt", "--legend", "treat=D", "--legend",
               "start=S", "--legend", "floor=e", "--legend", f"wall=o,{','.join(letters)}")
    assert done.stdout.split() == ["#" * 28] * 3 + rows, done.stderr


SIDES = {(0, -1): 1, (-1, 0): 2, (0, 1): 4, (1, 0): 8}


def room_board(cli):
    """A classic board with a room for each cell. Its blocks are sealed rooms, drawn in outline."""
    rows = fill_sealed(classic_rows(cli))
    rows = ["#" + row[1:-1] + "#" for row in rows]

    def value(r, c):
        return 16 * (rows[r][c] == "*") + sum(
            bit for (dr, dc), bit in SIDES.items()
            if not (0 <= r + dr < 31 and 0 <= c + dc < 28)
            or (rows[r][c] == "#") != (rows[r + dr][c + dc] == "#"))

    start = next((r, row.index("S")) for r, row in enumerate(rows) if "S" in row)
    return [[value(r, c) for c in range(28)] for r in range(31)], start


@pytest.mark.parametrize("order", [[], ["--treats", "same"]])
def test_rooms_with_walls_as_bits_get_variants_that_the_file_can_hold(cli, order):
    rooms, (row, col) = room_board(cli)
    rooms[1][1] |= 32
    Path("map.csv").write_text("".join(",".join(map(str, line)) + "\n" for line in rooms))
    options = ["--sides", "left=1,top=2,right=4,bottom=8,treat=16", "--start",
               f"{2 * row + 1},{2 * col + 1}"]
    source = cli("analyze", "--json", "map.csv", *options).objects[0]
    for path in vary(cli, "map.csv", *options, *order):
        own, found = numbers(path), cli("analyze", "--json", path, *options).objects[0]
        assert own != rooms and own[1][1] & 48 == 48
        assert (found["status"], found["dead_ends"]) == ("solvable", source["dead_ends"])
        assert abs(found["treats"] - source["treats"]) <= (0 if order else source["treats"] // 6)
        # No block has a wall through it.
        assert sum(line.count(15) for line in own) < 12


def test_one_cell_without_a_dot_leaves_no_new_corridor_bare(cli):
    corridor = "#" + "*" * 21 + "#"
    blocks = ["#*" + "####*" * 4 + "#"] * 3
    rows = ["#" * 23, corridor, *blocks, corridor, *blocks, corridor, *blocks, corridor, "#" * 23]
    rows[5], rows[13] = "#***.****.****.****.**#", "#**********S**********#"
    Path("board.txt").write_text("\n".join(rows) + "\n")
    for path in vary(cli, "board.txt", count=6):
        assert all("." not in row for r, row in enumerate(path.read_text().split()) if r != 5)


def test_dots_on_every_other_cell_stay_so(cli):
    rows = ["".join("." if cell == "*" and (r + c) % 2 else cell for c, cell in enumerate(row))
            for r, row in enumerate(classic_rows(cli))]
    Path("board.txt").write_text("\n".join(rows) + "\n")
    for path in vary(cli, "board.txt", *WRAP):
        own = path.read_text().split()
        cells = [((r + c) % 2, own[r][c]) for r, c in product(range(8), range(28))]
        assert (1, "*") not in cells and cells.count((0, ".")) <= 4 and own != rows


def list_places(rows, width):
    """The top left cells of where a player of that width can stand."""
    return {(r, c) for r in range(len(rows) - width + 1) for c in range(len(rows[0]) - width + 1)
            if not any("#" in row[c:c + width] for row in rows[r:r + width])}


@pytest.mark.parametrize("width, has_line", [(2, False), (3, False), (3, True)])
def test_wide_corridors_keep_their_width_and_their_line_of_dots(cli, width, has_line):
    maze = cli("generate", "--size", "17x17", "--braid", 100, "--seed", 4).stdout
    maze = maze.split("\n\n")[1].split()
    lines = [i for i in range(17) for _ in range(width if i % 2 else 1)]
    rows = ["".join("#" if maze[r][c] == "#" else "*" for c in lines) for r in lines]
    places = list_places(rows, width)
    rows = ["".join("S" if r == c == 2 else "." if has_line and symbol == "*"
                    and (r - 1, c - 1) not in places else symbol for c, symbol in enumerate(row))
            for r, row in enumerate(rows)]
    Path("board.txt").write_text("\n".join(rows) + "\n")
    for path in vary(cli, "board.txt"):
        own = path.read_text().split()
        free = list_places(own, width)
        cells = {(r, c): symbol for r, row in enumerate(own) for c, symbol in enumerate(row)}
        assert len(free ^ places) > len(places) // 5 and not list_places(own, width + 1)
        assert {(r + y, c + x) for r, c in free for y, x in product(range(width), repeat=2)} == {
            cell for cell, symbol in cells.items() if symbol != "#"}
        assert all(len(free & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}) > 1
                   for r, c in free)
        assert not has_line or free == {
            (r - 1, c - 1) for (r, c), symbol in cells.items() if symbol in "*S"}


def test_dots_on_every_third_cell_of_wide_corridors_stay_so_far_apart(cli):
    maze = cli("generate", "--size", "17x17", "--braid", 100, "--seed", 4).stdout
    rows = ["".join(3 * ("#" if symbol == "#" else ".") for symbol in row)
            for row in maze.split("\n\n")[1].split() for _ in range(3)]
    Path("board.txt").write_text("".join(
        "".join("S" if r == c == 4 else "*" if r % 3 == c % 3 == 1 and symbol == "." else symbol
                for c, symbol in enumerate(row)) + "\n" for r, row in enumerate(rows)))
    for path in vary(cli, "board.txt"):
        own = path.read_text().split()
        line = {(r + 1, c + 1) for r, c in list_places(own, 3)}
        dots = {(r, c) for r, c in product(range(51), repeat=2) if own[r][c] == "*"}
        assert dots <= line and len(dots) > len(line) / 5
        assert not dots & {(r + dr * far, c + dc * far)
                           for r, c in dots for dr, dc in STEPS for far in (1, 2)}


def test_a_maze_that_is_drawn_three_times_as_large_stays_a_maze(cli):
    maze = cli("generate", "--size", "13x13", "--seed", 4).stdout.split("\n\n")[1].split()
    rows = ["".join(3 * ("#" if symbol == "#" else "*") for symbol in row)
            for row in maze for _ in range(3)]
    Path("maze.txt").write_text("\n".join(rows).replace("*", "S", 1) + "\n")
    for path in vary(cli, "maze.txt"):
        own = path.read_text().split()
        assert len(list_places(own, 3) ^ list_places(rows, 3)) > 20 and not list_places(own, 4)


def test_a_board_with_teleporters_keeps_its_dots_and_its_outside(cli):
    rows = [row.replace(".", "*") for row in fill_sealed(classic_rows(cli))]
    tunnel = next(r for r, row in enumerate(rows) if row[0] != "#")
    rows = ["#" + ("T" + row[2:-2] + "T" if r == tunnel else row[1:-1]) + "#"
            for r, row in enumerate(rows)]
    margin = ["G" + "." * 37] + ["." * 38] * 4
    rows = margin + ["....." + row + "....." for row in rows] + margin
    Path("board.txt").write_text("\n".join(rows) + "\n")
    for path in vary(cli, "board.txt", *SMALL_LEGEND, "--legend", "teleporter=T"):
        own = path.read_text().split()
        assert own[:6] + own[-6:] == rows[:6] + rows[-6:] and own != rows
        assert [row[:6] + row[-6:] for row in own] == [row[:6] + row[-6:] for row in rows]
        assert "." not in "".join(row[5:-5] for row in own[5:-5])


def spell_ways(rows):
    """As a game of nodes and paths has it: for dots, bare floor and pellets in turn."""
    def spell(r, c):
        upright = [rows[r + step][c] != "#" for step in (-1, 1)]
        level = [rows[r][(c + step) % 28] != "#" for step in (-1, 1)]
        course = {(2, 0): 0, (0, 2): 1}.get((sum(level), sum(upright)), 2)
        return {"*": "..+", ".": "-|n", "o": "ppP", "S": "SSS"}[rows[r][c]][course]
    return ["".join("X" if symbol == "#" else spell(r, c) for c, symbol in enumerate(row))
            for r, row in enumerate(rows)]


@pytest.mark.parametrize("seed", [3, 5])
def test_codes_for_nodes_and_paths_follow_the_new_ways(cli, seed):
    rows = fill_sealed(classic_rows(cli, seed))
    rows[3] = rows[3].replace("*", "o", 1)
    Path("map.txt").write_text("\n".join(spell_ways(rows)) + "\n")
    legend = [f"--legend={line}"
              for line in "wall=X treat=.,+ floor=-,|,n pellet=p,P start=S".split()]
    for path in vary(cli, "map.txt", *legend, *WRAP):
        own = path.read_text().split()
        plain = [row.translate(str.maketrans("X.+-|npP", "#**...oo")) for row in own]
        assert own == spell_ways(plain) and plain != rows


def list_nodes(walls):
    """The corners and junctions among the 28 columns of a board, as indices."""
    return [i for i, is_wall in enumerate(walls) if not is_wall
            and not (walls[i - 28] and walls[i + 28])
            and not all(walls[i // 28 * 28 + (i + step) % 28] for step in (-1, 1))]


def write_board_map(rows, layer):
    size = {"type": "tilelayer", "width": 28, "height": 31}
    tileset = {"firstgid": 1, "name": "a", "tilewidth": 8, "tileheight": 8, "tilecount": 3,
               "tiles": [{"id": 2, "type": "Node"}]}
    Path("map.tmj").write_text(json.dumps({
        **size, "type": "map", "tilewidth": 8, "tileheight": 8, "nextobjectid": 999,
        "tilesets": [tileset],
        "layers": [{**size, "name": "Board", "data": ["#*".find(x) + 1 for x in "".join(rows)]},
                   {**size, "name": "Turns", **layer}]}))
    return ["--legend=wall=1", "--legend=treat=2", "--start=1,1", *WRAP]


@pytest.mark.parametrize("order", [[], ["--ramp"]])
@pytest.mark.parametrize("as_objects", [False, True])
def test_the_marks_at_which_ghosts_turn_go_with_the_junctions(cli, as_objects, order):
    rows = fill_sealed(classic_rows(cli))
    walls = [symbol == "#" for symbol in "".join(rows)]
    nodes = list_nodes(walls)
    objects = [{"id": 1 + i, "name": "Turn", "x": i % 28 * 8, "y": i // 28 * 8, "width": 8,
                "height": 8} for i in nodes]
    options = write_board_map(rows, {"type": "objectgroup", "objects": objects} if as_objects
                              else {"data": [3 * (i in nodes) for i in range(len(walls))]})
    for path in vary(cli, "map.tmj", *options, *order):
        board, turns = json.loads(path.read_text())["layers"]
        own = [value == 1 for value in board["data"]]
        marked = (sorted(turn["y"] // 8 * 28 + turn["x"] // 8 for turn in turns["objects"])
                  if as_objects else [i for i, value in enumerate(turns["data"]) if value])
        assert marked == list_nodes(own)
        assert len(set(nodes) - set(marked)) > 6


def test_traps_on_some_junctions_stay_where_they_are(cli):
    rows = fill_sealed(classic_rows(cli))
    traps = list_nodes([symbol == "#" for symbol in "".join(rows)])[::2]
    layer = {"data": [3 * (i in traps) for i in range(28 * 31)]}
    for path in vary(cli, "map.tmj", *write_board_map(rows, layer)):
        assert json.loads(path.read_text())["layers"][1]["data"] == layer["data"]


def draw_sides(rows):
    """A picture's tile for each wall, by the walls beside it; floor is blank."""
    def is_wall(r, c):
        return not (0 <= r < len(rows) and 0 <= c < len(rows[0])) or rows[r][c] == "#"

    return [[20 + sum(is_wall(r + dr, c + dc) << i for i, (dr, dc) in enumerate(STEPS))
             if symbol == "#" else 99 for c, symbol in enumerate(row)]
            for r, row in enumerate(rows)]


def test_the_legend_chooses_the_grid_and_the_others_follow_if_they_go_by_the_walls(cli):
    rows = fill_sealed(classic_rows(cli))
    ways = [[int(symbol != "#") for symbol in row] for row in rows]
    grass = [[10 + (r + c) % 3 for c in range(28)] for r in range(31)]
    Path("map.json").write_text(json.dumps({"map": draw_sides(rows), "ways": ways, "grass": grass}))
    for path in vary(cli, "map.json", "--legend=wall=0", "--legend=treat=1", "--start=1,1", *WRAP):
        own = json.loads(path.read_text())
        assert own["ways"] != ways and own["grass"] == grass
        assert own["map"] == draw_sides([["#."[value] for value in row] for row in own["ways"]])
    notes = cli("export", "v", "again").stderr
    assert "“grass” has the same size, and was left as it is" in notes and "“map” goes by" in notes


def test_a_second_level_beside_the_grid_is_not_redrawn(cli):
    grid = [[int(symbol == "#") for symbol in row] for row in fill_sealed(classic_rows(cli))]
    easier = [row[:] for row in grid]
    easier[2][2:5] = [0, 0, 0]
    Path("map.json").write_text(json.dumps({"map": grid, "easier": easier}))
    for path in vary(cli, "map.json", "--legend=wall=1", "--legend=treat=0", "--start=1,1", *WRAP):
        own = json.loads(path.read_text())
        assert own["map"] != grid and own["easier"] == easier


def test_a_margin_that_the_tunnel_leads_into_is_no_part_of_the_maze(cli):
    rows = ["." * 12 + row for row in classic_rows(cli)]
    Path("board.txt").write_text("\n".join(rows) + "\n")
    for path in vary(cli, "board.txt", *WRAP):
        own = path.read_text().split()
        walls = [re.sub("[^#]", ".", row[12:]) for row in own]
        assert [row[:13] for row in own] == [row[:13] for row in rows]
        assert walls == [row[::-1] for row in walls]
        assert sum(a != b for pair in zip(rows, own) for a, b in zip(*pair)) > 80


def test_a_pen_with_the_value_of_the_dotted_corridors_stays_sealed(cli):
    rows = classic_rows(cli)
    text = "".join(re.sub("[^#]", "0", row).replace("#", "1") + "\n" for row in rows)
    Path("board.txt").write_text(text)
    options = ["--legend=wall=1", "--legend=treat=0", "--start=1,1", *WRAP]
    sealed = [(r, c) for r, row in enumerate(fill_sealed(rows)) for c, symbol in enumerate(row)
              if symbol == "#" != rows[r][c]]
    assert len(sealed) > 10
    for path in vary(cli, "board.txt", *options):
        own = path.read_text().split()
        assert own != text.split() and set("".join(own)) == set("01")
        assert all(own[r][c] == "0" for r, c in sealed)
    assert cli("check", "v").returncode == 0


def test_wide_corridors_with_a_line_of_spaced_dots_are_not_all_kept_as_rooms(cli):
    rows = fill_sealed(classic_rows(cli))

    def draw(y, x):
        touched = [rows[r][c] for r in {y // 2, (y + 1) // 2, max(y - 1, 0) // 2} if r < 31
                   for c in {x // 2, (x + 1) // 2, max(x - 1, 0) // 2} if c < 28]
        if set(touched) == {"#"} or y in (0, 61):
            return "#"
        return "*" if y % 2 == x % 2 == 0 and rows[y // 2][x // 2] == "*" else "."

    wide = ["".join(draw(y, x) for x in range(56)) for y in range(62)]
    Path("wide.txt").write_text("\n".join(wide) + "\n")
    for path in vary(cli, "wide.txt", "--start=3,3", *WRAP):
        own = path.read_text().split()
        assert sum((a == "#") != (b == "#") for pair in zip(wide, own) for a, b in zip(*pair)) > 100


def test_the_copy_that_a_game_refills_its_level_from_gets_the_variant_too(cli):
    grid = [[int(symbol == "#") for symbol in row] for row in fill_sealed(classic_rows(cli))]
    rows = "".join(f"  {row},\n" for row in grid)
    Path("map.py").write_text(f"board = [\n{rows}]\nfull_board = [\n{rows}]\n")
    options = ["--legend=wall=1", "--legend=treat=0", "--start=1,1", *WRAP]
    for path in vary(cli, "map.py", *options):
        assert numbers(path)[:31] == numbers(path)[31:] != grid
    cli("convert", "map.py", "edited.maze", "--level=1", *options)
    Path("edited.maze").write_text(Path("edited.maze").read_text().replace("#S**", "#S*#"))
    assert cli("apply", "edited.maze", "map.py", "--level=1", *options).returncode == 0
    assert numbers("map.py")[:31] != numbers("map.py")[31:] == grid


@pytest.mark.parametrize("inside", [1, 0])
def test_a_layer_of_ground_or_an_empty_room_is_not_taken_for_the_example(cli, inside):
    grid = [[int(symbol == "#") for symbol in row] for row in fill_sealed(classic_rows(cli))]
    first = [[1] * 28] + [[1] + [inside] * 26 + [1]] * 29 + [[1] * 28]
    storeys = ("".join(f"    {row},\n" for row in rows) for rows in (first, grid))
    lists = "".join(f"  [\n{text}  ],\n" for text in storeys)
    Path("map.py").write_text(f"MAP = [\n{lists}]\n")
    done = cli("generate", "--from=map.py", "--legend=wall=1", "--legend=treat=0", "--start=1,1")
    assert done.returncode == 0 and "level 2 of 2 was taken" in done.stderr


def test_a_part_that_is_cut_off_is_joined_by_dotted_floor(cli):
    rows = ["1" * 21] + ["1" + "0" * 19 + "1", "10" + "1" * 17 + "01"] * 4 + ["1" * 21]
    rows[4] = "1" * 21
    Path("board.txt").write_text("\n".join(rows) + "\n")
    options = ["--legend=wall=1", "--legend=treat=0", "--start=7,1"]
    for path in vary(cli, "board.txt", *options):
        assert cli("check", path, *options).returncode == 0 and "0" in path.read_text().split()[1]


def test_a_treat_that_only_a_property_sets_apart_stays(cli):
    rows = fill_sealed(classic_rows(cli))
    dots = [{"id": 1 + 28 * r + c, "x": 8 * c, "y": 8 * r, "width": 8, "height": 8}
            for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol == "*"]
    for dot in dots[40::25]:
        dot["properties"] = [{"name": "worth", "type": "int", "value": 50}]
    size = {"width": 28, "height": 31}
    walls = [int(symbol == "#") for symbol in "".join(rows)]
    Path("map.tmj").write_text(json.dumps({
        "type": "map", "tilewidth": 8, "tileheight": 8, "nextobjectid": 999, "tilesets": [], **size,
        "layers": [{"type": "tilelayer", "name": "Walls", "data": walls, **size},
                   {"type": "objectgroup", "name": "Dots", "objects": dots}]}))
    for path in vary(cli, "map.tmj", "--start=1,1", *WRAP):
        own = json.loads(path.read_text())["layers"][1]["objects"]
        assert [dot for dot in own if "properties" in dot] == dots[40::25]


def test_the_inside_of_an_outlined_wall_gets_the_value_of_the_dots_if_all_floor_has_it(cli):
    def spell(rows):
        tiles = draw_sides(rows)
        for r, c in product(range(1, 30), range(1, 27)):
            if all(row[c - 1:c + 2] == "###" for row in rows[r - 1:r + 2]):
                tiles[r][c] = 99
        return tiles

    Path("map.json").write_text(json.dumps(spell(fill_sealed(classic_rows(cli)))))
    options = ["--legend=wall=20..35", "--legend=treat=99", "--start=1,1", *WRAP]
    for path in vary(cli, "map.json", *options, count=2):
        rows = Path("v", path.stem + ".maze").read_text().split("\n\n")[1].split()
        own = json.loads(path.read_text())
        assert any(rows[r][c] == "#" and own[r][c] == 99 for r, c in product(range(31), range(28)))


def test_only_the_outline_of_a_thick_wall_need_be_solid(cli):
    rows = fill_sealed(classic_rows(cli))
    tiles = draw_sides(rows)
    for r, c in product(range(1, 30), range(1, 27)):
        if all(row[c - 1:c + 2] == "###" for row in rows[r - 1:r + 2]):
            tiles[r][c] = 99
    size = {"width": 28, "height": 31}
    solid = [{"id": i, "properties": [{"name": "hard", "type": "bool", "value": True}]}
             for i in range(19, 35)]
    Path("map.tmj").write_text(json.dumps({
        "type": "map", "tilewidth": 8, "tileheight": 8, **size,
        "tilesets": [{"firstgid": 1, "name": "art", "tilecount": 99, "tiles": solid}],
        "layers": [{"type": "tilelayer", "name": "Board", "data": sum(tiles, []), **size}]}))
    options = ["--legend=wall=20..35", "--legend=treat=99", "--start=1,1", *WRAP]
    for path in vary(cli, "map.tmj", *options):
        own = json.loads(path.read_text())["layers"][0]["data"]
        walls = "".join(Path("v", path.stem + ".maze").read_text().split("\n\n")[1].split())
        assert own != sum(tiles, []) and ("#", 99) in zip(walls, own)


def test_a_picture_of_the_walls_that_the_legend_leaves_out_needs_no_guess(cli):
    rows = fill_sealed(classic_rows(cli))
    size = {"type": "tilelayer", "width": 28, "height": 31}
    Path("map.tmj").write_text(json.dumps({
        **size, "type": "map", "tilewidth": 8, "tileheight": 8, "tilesets": [], "layers": [
            {**size, "name": "Art", "data": sum(draw_sides(rows), [])},
            {**size, "name": "Ways", "data": [int(c == "#") for c in "".join(rows)]}]}))
    options = ["--legend=wall=1", "--legend=treat=0", "--start=1,1", *WRAP]
    for path in vary(cli, "map.tmj", *options, count=12):
        art, ways = (layer["data"] for layer in json.loads(path.read_text())["layers"])
        assert [tile != 99 for tile in art] == list(map(bool, ways))


def test_a_sealed_rim_around_the_board_stays_open(cli):
    rim = "." * (len(SMALL_BOARD[0]) + 2)
    Path("board.txt").write_text("\n".join([rim, *(f".{row}." for row in SMALL_BOARD), rim, ""]))
    for path in vary(cli, "board.txt", *SMALL_LEGEND):
        own = path.read_text().split()
        assert own[0] == own[-1] == rim and {row[0] + row[-1] for row in own} == {".."}


def test_the_first_level_is_the_example_for_a_file_of_several(cli):
    order = ("generate", "--from", "one-file/levels.js", "--seed", 1)
    done = cli(*order)
    assert "level 1 of 2 was taken" in done.stderr
    assert done.stdout.split("\n\n")[1] == cli(*order, "--level", 1).stdout.split("\n\n")[1]
    assert len(vary(cli, "one-file/levels.js")) == 4


@pytest.mark.parametrize("style", ["alike", "classic", "kruskal"])
@pytest.mark.parametrize("wrap", [WRAP, []])
def test_the_pen_and_the_tunnel_stay_and_nothing_is_invented(cli, style, wrap):
    source = numbers("boards/sealed-pen.js")
    for path in vary(cli, "boards/sealed-pen.js", *BOARD, *wrap, "--algorithm", style):
        rows = numbers(path)
        assert [row[6:16] for row in rows[7:14]] == [row[6:16] for row in source[7:14]]
        assert rows[7][:2] + rows[7][-2:] == [0] * 4 and rows != source
        assert sum(row.count(3) for row in rows) == 4
    assert not re.search("ghost|gate|E", Path("v/level-01.maze").read_text().replace("like", ""))


def test_what_is_lifted_may_change(cli):
    source = numbers("boards/sealed-pen.js")
    cli("generate", "--from", "boards/sealed-pen.js", *BOARD, *WRAP, "--lift", "rooms,pins,start",
        "--count", 3, "--seed", 1, "-o", "v")
    for level in cli("analyze", "--json", "v").objects:
        pellets = re.findall(r"pin: (\d+),(\d+)", Path(level["file"]).read_text())
        assert (level["status"], level["unreachable"]) == ("solvable", 0)
        assert level["start"] != [16, 10] and len(pellets) == 4
        assert any(source[int(r)][int(c)] != 3 for r, c in pellets)


def test_the_number_of_treats_is_offered_and_kept(cli):
    order = ("generate", "--from", "boards/sealed-pen.js", *BOARD, *WRAP, "--count", 6, "--seed", 1)
    count = sum(row.count(2) + row.count(3) for row in numbers("boards/sealed-pen.js"))
    assert f"number of treats, {count}, give --treats same" in cli(*order, "-o", "a").stderr
    cli(*order, "--treats", "same", "-o", "b")
    assert {level["treats"] for level in cli("check", "--json", "b").objects} == {count}


@pytest.mark.parametrize("options, names", [
    (["--start", "16,10"], ["--end", "--legend treat="]), ([], ["--start"])])
def test_a_source_that_lacks_a_goal_or_a_start_is_refused(cli, options, names):
    done = cli("generate", "--from", "boards/walls.js", "--legend", "wall=1", *WRAP, *options)
    assert (done.returncode, done.stdout) == (2, "") and all(name in done.stderr for name in names)


def test_a_value_that_stands_once_stays_within_reach(cli):
    for path in vary(cli, "entry-tile/room.csv", *"--legend wall=1,7 --legend floor=0 --legend "
                     "end=3 --start 3,2".split(), count=3):
        assert [value for row in numbers(path) for value in row].count(7) == 1
        assert numbers(path)[3][1:3] == [7, 0]


def draw_outlines(is_wall, rows, cols):
    """Each shape of wall has a tile, and the inside of a thick wall has the floor's."""
    def tile(r, c):
        around = [is_wall(r + dr, c + dc) if 0 <= r + dr < rows and 0 <= c + dc < cols else None
                  for dr, dc in product((-1, 0, 1), repeat=2)]
        for corner, sides in (0, (1, 3)), (2, (1, 5)), (6, (3, 7)), (8, (5, 7)):
            around[corner] = all(around[side] is not False for side in sides) and around[corner]
        return None if not around[4] or all(around) else tuple(around)
    return [[tile(r, c) for c in range(cols)] for r in range(rows)]


def fill_sealed(rows):
    reached = [(r, row.index("S")) for r, row in enumerate(rows) if "S" in row]
    for r, c in reached:
        reached += [(y, x % 28) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                    if rows[y][x % 28] != "#" and (y, x % 28) not in reached]
    return ["".join(symbol if (r, c) in reached else "#" for c, symbol in enumerate(row))
            for r, row in enumerate(rows)]


def test_thick_walls_get_only_shapes_that_the_game_can_draw(cli, rows_of):
    rows, codes = fill_sealed(classic_rows(cli, 5)), {}

    def encode(rows):
        return [[codes.setdefault(shape, len(codes) + 10) if shape else 2 * (symbol == "*")
                 for shape, symbol in zip(*pair)]
                for pair in zip(draw_outlines(lambda r, c: rows[r][c] == "#", 31, 28), rows)]

    Path("map.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in encode(rows)))
    start = next(f"{r},{row.index('S')}" for r, row in enumerate(rows) if "S" in row)
    n_shapes = len(codes)
    files = vary(cli, "map.csv", "--legend", "wall=10..99", "--legend", "floor=0", "--legend",
                 "treat=2", "--start", start, *WRAP, count=8)
    for path in files:
        level = fill_sealed(rows_of(f"v/{path.stem}.maze"))
        assert numbers(path) == encode(level) != encode(rows)
    assert len(codes) == n_shapes


def test_a_second_tile_for_a_corner_is_art_and_holds_no_wall_in_place(cli):
    rows, codes = fill_sealed(classic_rows(cli, 5)), {}
    values = [[codes.setdefault(shape, len(codes) + 10) if shape else 2 * (symbol == "*")
               for shape, symbol in zip(*pair)]
              for pair in zip(draw_outlines(lambda r, c: rows[r][c] == "#", 31, 28), rows)]
    corner = values[2][2]
    twins = [(r, c) for r, c in product(range(31), range(28)) if values[r][c] == corner][::3]
    for r, c in twins:
        values[r][c] = 99
    Path("map.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in values))
    files = vary(cli, "map.csv", "--legend=wall=10..99", "--legend=treat=2", "--start=1,1", *WRAP)
    assert len(twins) >= 4
    assert all(any(numbers(path)[r][c] != 99 for r, c in twins) for path in files)


def test_collision_rectangles_are_merged(cli, rows_of):
    rows = classic_rows(cli)
    runs = []
    for r, (c, end) in ((r, m.span()) for r, row in enumerate(rows)
                        for m in re.finditer("#+", row)):
        above = [run for run in runs if run[0] + run[2] == r and run[1::2] == [c, end - c]]
        runs += [] if above else [[r, c, 0, end - c]]
        (above or runs)[-1][2] += 1
    tiles = ",".join(str(1 + "#*S.".index(symbol)) for row in rows for symbol in row)
    Path("map.tmx").write_text(
        '<map orientation="orthogonal" width="28" height="31" tilewidth="8" tileheight="8">'
        f'<layer name="Art" width="28" height="31"><data encoding="csv">{tiles}</data></layer>'
        '<objectgroup name="Collision">' + "".join(
            f'<object id="{i + 1}" x="{c * 8}" y="{r * 8}" width="{w * 8}" height="{h * 8}"/>'
            for i, (r, c, h, w) in enumerate(runs)) + "</objectgroup></map>")
    legend = "--legend wall=1 --legend treat=2 --legend start=3 --legend floor=4".split()
    for path in vary(cli, "map.tmx", *legend, *WRAP):
        boxes = [[int(node.get(key)) // 8 for key in ("y", "x", "height", "width")]
                 for node in ElementTree.parse(path).iter("object")]
        covered = sorted((r + dr, c + dc) for r, c, h, w in boxes for dr, dc in product(
            range(h), range(w)))
        assert covered == [(r, c) for r, row in enumerate(rows_of(f"v/{path.stem}.maze"))
                           for c, symbol in enumerate(row) if symbol == "#"]
        assert len(boxes) <= 1.3 * len(runs)


def test_a_variant_finds_its_source_from_wherever_it_is_written(cli):
    vary(cli, "boards/sealed-pen.js", *BOARD, *WRAP, count=1)
    assert "like: ../boards/sealed-pen.js\n" in Path("v/level-01.maze").read_text()
    Path("a/b").mkdir(parents=True)
    cli("convert", "v/level-01.maze", "a/b/copy.maze")
    assert "like: ../../boards/sealed-pen.js\n" in Path("a/b/copy.maze").read_text()
    shutil.rmtree("out")
    assert vary(cli, "a/b/copy.maze", "--force", count=2)[1].suffix == ".js"
    Path("boards/sealed-pen.js").unlink()
    done = cli("export", "v", "out")
    assert done.returncode == 2 and "sealed-pen.js: " in done.stderr
    assert cli("check", "v").returncode == 0


def test_a_maze_fills_a_mask_at_any_size(cli):
    for size, scale in ([], 1), (["--size", "63x63"], 3):
        text = cli("generate", "--mask", "mask/mask.png", "--wall", "dark", "--seed", 1,
                   *size).stdout
        floor = [(r // scale, c // scale) for r, row in enumerate(text.split("\n\n")[1].split())
                 for c, cell in enumerate(row) if cell != "#"]
        found = cli("analyze", "--json", "-", stdin=text).objects[0]
        assert len(floor) > 60 * scale ** 2
        assert all(abs(r - 10) + abs(c - 10) <= 9 for r, c in floor)
        assert (found["status"], found["loops"], found["unreachable"]) == ("solvable", 0, 0)


@pytest.mark.parametrize("style", ["backtracker", "wilson", "cave", "rooms"])
def test_markers_on_the_border_are_gaps_and_a_maze_can_wrap(cli, style):
    order = ("generate", "--algorithm", style, "--size", "15x21", "--seed", 2)
    text = cli(*order, "--start", "0,4", "--end", "9,20").stdout
    found = cli("check", "--json", "-", stdin=text).objects[0]
    assert (found["status"], found["start"], found["end"]) == ("solvable", [0, 4], [9, 20])
    text = cli(*order, "--wrap", "both").stdout
    rows = text.split("\n\n")[1].split()
    found = cli("analyze", "--json", "-", stdin=text).objects[0]
    assert rows[0] == rows[-1] != "#" * 21 and {row[0] + row[-1] for row in rows} == {"##", ".."}
    assert found["unreachable"] == 0 and (found["loops"] == 0 or style in ("cave", "rooms"))


@pytest.mark.parametrize("arguments, cause", [
    (["--start", "30,1"], "21x31"), (["--algorithm", "alike"], "--from"),
    (["--treats", "same"], "--from"), (["--lift", "rooms"], "--from"),
    (["--from", "one-file/levels.js", "--level", 1, "--lift", "all"], "rooms, start"),
    (["--mask", "mask/mask.png", "--algorithm", "classic"], "not for boards")])
def test_a_wrong_order_is_explained(cli, arguments, cause):
    done = cli("generate", *arguments)
    assert done.returncode == 2 and cause in done.stderr


def test_the_style_is_named(cli):
    text = cli("generate", "--algorithm", "prim", "--size", "41x41", "--seed", 4).stdout
    Path("a.txt").write_text(text.split("\n\n")[1])
    done = cli("generate", "--from", "a.txt", "--seed", 1)
    assert re.search("walls 1 thick, .* 0 loops; .* style “(prim|kruskal)”", done.stderr)
    assert json.loads(cli("check", "--json", "-", stdin=done.stdout).stdout)["status"] == "solvable"


@pytest.mark.parametrize("rows, cols", [(16, 16), (21, 27), (24, 24)])
def test_an_empty_room_with_a_pen_gives_twelve_layouts(cli, rows, cols):
    pen = ["##  ##", "#GGGG#", "#GGGG#", "######", "", "P"]
    inside = ([""] * (rows // 2 - 3) + pen + [""] * rows)[:rows - 3] + ["."]
    lines = ["#" * cols] + [f"#{line.center(cols - 2)}#" for line in inside] + ["#" * cols]
    Path("a.txt").write_text("\n".join(lines) + "\n")
    legend = [f"--legend={line}" for line in ("wall=#", "ghost=G", "start=P", "treat=.")]
    files = vary(cli, "a.txt", *legend, count=12)
    assert len({path.read_text().replace(".", " ") for path in files}) == 12
