"""Boards and campaigns, measured here without the generator's own code."""
import json
import os
import re
from pathlib import Path

import pytest

DATA = Path(__file__).parents[1] / "data"
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def read_rows(text):
    return text.split("\n\n")[1].split("\n[")[0].split()


def pieces(cells, around):
    left = set(cells)
    while left:
        piece = [left.pop()]
        for cell in piece:
            near = left.intersection(around(cell))
            left -= near
            piece += near
        yield set(piece)


def measure(text):
    rows = read_rows(text)
    height, width = len(rows), len(rows[0])
    cells = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}

    def around(cell):
        return [(cell[0] + r, (cell[1] + c) % width) for r, c in STEPS]

    open_cells = {cell for cell in cells if cells[cell] != "#"}
    floor = next(p for p in pieces(open_cells, around) if any(cells[c] == "S" for c in p))
    ways = {cell: len(floor.intersection(around(cell))) for cell in floor}
    inner = [piece for piece in pieces(cells.keys() - open_cells, around)
             if all(0 < r < height - 1 and 0 < c < width - 1 for r, c in piece)
             and all(near in floor | piece for cell in piece for near in around(cell))]
    walls = set().union(*inner)
    squares = ({(r + y, c + x) for y in range(3) for x in range(3)} for r, c in walls)
    return {
        "tunnels": sum((r, 0) in floor for r in range(height)),
        "junctions": sum(count > 2 for count in ways.values()),
        "corridor": max(map(len, pieces([c for c in floor if ways[c] == 2], around))) + 1,
        "piece": max(map(len, inner)),
        "slabs": len(set().union(*(square for square in squares if square <= walls))) / len(walls),
        "is_clean": min(ways.values()) > 1 and not any(
            {(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= floor for r, c in floor)}


def is_like_real_boards(board):
    return (1 <= board["tunnels"] <= 2 and 28 <= board["junctions"] <= 50
            and board["corridor"] <= 27 and board["piece"] <= 36 and board["slabs"] <= 0.25)


def generate(cli, *options):
    done = cli("generate", "--seed", 1, "-o", "set", *options)
    assert done.returncode == 0, done.stderr
    return [path.read_text() for path in sorted(Path("set").glob("*.maze"))]


@pytest.mark.parametrize("options", [("--count", 50), ("--count", 10, "--difficulty", "43..46")])
def test_classic_boards_measure_like_real_ones(cli, options):
    boards = list(map(measure, generate(cli, "--algorithm", "classic", *options)))
    assert all(board["is_clean"] for board in boards)
    assert sum(map(is_like_real_boards, boards)) >= 0.9 * len(boards)
    assert cli("check", "--strict", "set").returncode == 0


@pytest.mark.parametrize("size", ["19x19", "19x20", "20x21", "22x19", "23x40", "36x28", "45x45"])
def test_classic_works_at_any_size(cli, size):
    for text in generate(cli, "--algorithm", "classic", "--size", size, "--count", 5):
        assert measure(text)["is_clean"] and "gate:" in text and "capsule" in text
    assert cli("check", "--strict", "set").returncode == 0


@pytest.mark.parametrize("count", [0, 1, 3])
def test_tunnels_are_counted(cli, count):
    for text in generate(cli, "--algorithm", "classic", "--tunnels", count, "--count", 4):
        assert measure(text)["tunnels"] == count


@pytest.mark.parametrize("preset", ["classic", "arcade"])
def test_a_board_can_be_rotated(cli, preset):
    text = cli("generate", "--algorithm", preset, "--symmetry", "rotate", "--seed", 1).stdout
    walls = [[cell == "#" for cell in row] for row in text.split("\n\n")[1].split()]
    assert walls == [row[::-1] for row in walls[::-1]] != [row[::-1] for row in walls]
    assert ("gate:" in text) == ("wrap:" in text) == (preset == "classic")


def test_a_classic_ramp_rises_for_bots_with_another_seed(cli):
    boards = generate(cli, "--algorithm", "classic", "--size", "22x21", "--count", 4, "--ramp")
    rates = [level["clear_rate"] for level in cli("playtest", "--json", "--seed", 9, "set").objects]
    assert rates == sorted(rates, reverse=True) and all(measure(b)["is_clean"] for b in boards)
    assert cli("check", "--rising", "set").returncode == 0


def test_variants_of_a_drawn_board_keep_its_tunnel_and_pen(cli):
    source = DATA.parents[1] / "data/examples/tunnels.maze"
    original = source.read_text()
    mouth = next(r for r, row in enumerate(read_rows(original)) if row[0] != "#")
    for text in generate(cli, "--from", source, "--count", 6):
        assert "#" not in read_rows(text)[mouth][:3] + read_rows(text)[mouth][-3:]
        assert all(line in text for line in original.splitlines()
                   if line.startswith("gate:") or "ghost" in line and line.startswith("pin:"))
    assert cli("check", "--strict", "set").returncode == 0


def test_every_door_is_needed_and_traps_nobody(cli):
    for text in generate(cli, "--keys", 3, "--braid", 30, "--count", 4):
        keys = [line for line in text.splitlines() if line.startswith("key:")]
        assert len(keys) == text.count("door:") == 3
        assert cli("analyze", "--json", "-", stdin=text).objects[0]["softlock"] is False
        for key in keys:
            assert cli("check", "-", stdin=text.replace(key + "\n", "")).returncode == 1


def test_a_campaign_grows_and_rises(cli):
    levels = generate(cli, "--size", "11x11", "--grow", "23x35", "--ramp", "--count", 4)
    assert [(len(rows), len(rows[0])) for rows in map(read_rows, levels)] == [
        (11, 11), (15, 19), (19, 27), (23, 35)]
    assert cli("check", "--rising", "set").returncode == 0


def test_appending_keeps_the_old_levels_and_force_names_those_left(cli):
    first = generate(cli, "--count", 3)
    assert generate(cli, "--count", 2, "--append", "--braid", 50)[:3] == first
    assert sorted(os.listdir("set"))[-1] == "level-05.maze"
    done = cli("generate", "--count", 2, "--force", "-o", "set")
    assert "3 older levels are still in the folder, from level-03.maze on" in done.stderr


def test_a_ramp_that_cannot_reach_its_top_says_so(cli):
    done = cli("generate", "--size", "9x9", "--count", 3, "--ramp", "--difficulty", "10..95",
               "--seed", 1, "-o", "set")
    assert done.returncode == 0 and "the ramp runs only from" in done.stderr


def test_orders_keep_their_word(cli):
    rows = read_rows(cli("generate", "--from", DATA / "orders/room.maze", "--algorithm", "cave",
                         "--seed", 1).stdout)
    walls = [[symbol == "#" for symbol in row] for row in rows]
    assert walls == [row[::-1] for row in walls]
    for order in (("--from", DATA / "orders/similar.maze", "--similarity", 100),
                  ("--algorithm", "arcade", "--treats", 0),
                  ("--algorithm", "classic", "--treats", 0)):
        assert cli("check", "-", stdin=cli("generate", "--seed", 1, *order).stdout).returncode == 0


def test_the_repair_spares_locked_walls_and_is_null_where_nothing_helps(cli):
    path = DATA / "orders/locked-repair.maze"
    locks = path.read_text().split("[locks]")[1].split()
    found = json.loads(cli("analyze", "--json", path).stdout)
    assert found["repair"] and all(locks[r][c] != "x" for r, c in found["repair"])
    assert cli("analyze", "--json", DATA / "checking/repair/gate.maze").objects[0]["repair"] is None
    locked = "mazewright 1\nsize: 1x3\n\nS#E\n\n[locks]\n.x.\n"
    assert cli("analyze", "--json", "-", stdin=locked).objects[0]["repair"] is None


def test_variants_of_a_games_map_keep_its_margins_thin_walls_and_mirror(cli, rows_of):
    half = ["..........", "##########", "#********#", "#*##*###*#", "#*********", "#*##*#*###",
            "#****#***#", "####*###.#", "####*#....", "####*#.###", "....*..#..", "####*#.###",
            "####*#....", "####*#.###", "#********#", "#*##*###*#", "#*********", "#*##*#*###",
            "#****#***#", "#*######*#", "#*********", "##########", "..........", ".........."]
    rows = [row + row[-2::-1] for row in half]
    rows[16] = rows[16][:9] + "S" + rows[16][10:]
    Path("a.maze").write_text("mazewright 2\nsize: 24x19\nwrap: left-right\ngate: 9,9\n\n"
                              + "\n".join(rows) + "\n")
    cli("generate", "--from", "a.maze", "--algorithm", "classic", "--count", 4, "--seed", 1,
        "-o", "set")
    assert cli("check", "--strict", "set").returncode == 0
    for number in range(1, 5):
        walls = [re.sub("[^#]", ".", row) for row in rows_of(f"set/level-0{number}.maze")]
        assert walls[:2] + walls[-3:] == rows[:2] + rows[-3:]
        assert walls == [row[::-1] for row in walls] != [row.replace("*", ".") for row in rows]
        assert (walls[10][:4], walls[10][7:12]) == ("....", "#...#")
        assert sum(row.count(".#.") for row in walls) > 10
