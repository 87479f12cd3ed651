"""Small boards, as a game would draw them and as .maze files."""
import re
from collections.abc import Iterable
from pathlib import Path

BOARD = """\
###################
#o.......#.......o#
#.##.###.#.###.##.#
#.................#
#.##.#.#####.#.##.#
#....#...#...#....#
####.###.#.###.####
#....#.......#....#
#.##.#.##-##.#.##.#
#......#   #......#
#.##.#.#####.#.##.#
#....#...P...#....#
####.#.#####.#.####
#........#........#
#.##.###.#.###.##.#
#.................#
###################""".split("\n")
SMALL = ["#######", "#P..#o#", "#.#...#", "#.  #.#", "#######"]
OTHER = ["#######", "#P#...#", "#.#.#.#", "#...#o#", "#######"]


def walls(rows: list[str]) -> list[list[int]]:
    return [[{"#": 1, "-": 2, "P": 3}.get(cell, 0) for cell in row] for row in rows]


def table(grid: Iterable[object]) -> str:
    return "[\n" + ",\n".join(f"  {row}" for row in grid) + "\n]"


def write_maze(path: str, rows: list[str]) -> None:
    pins = "".join(f"pin: {r},{c} capsule\n" for r, row in enumerate(rows)
                   for c, cell in enumerate(row) if cell == "o")
    pins += "".join(f"gate: {r},{c}\n" for r, row in enumerate(rows)
                    for c, cell in enumerate(row) if cell == "-")
    cells = "\n".join(rows).translate(str.maketrans(".oP -", "**S.#"))
    Path(path).write_text(f"mazewright 2\nsize: {len(rows)}x{len(rows[0])}\n{pins}\n{cells}\n")


def read_maze(text: str) -> list[str]:
    head, cells = text.split("\n\n")
    rows = [list(row.translate(str.maketrans("*S.", ".P "))) for row in cells.split()]
    for pattern, cell in (r"pin: (\d+),(\d+) capsule", "o"), (r"gate: (\d+),(\d+)", "-"):
        for row, col in re.findall(pattern, head):
            rows[int(row)][int(col)] = cell
    return ["".join(row) for row in rows]
