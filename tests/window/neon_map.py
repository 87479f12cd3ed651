"""A board as a game would keep it: a Tiled map whose wall tiles depend on their neighbours."""
import math
from pathlib import Path

from PIL import Image, ImageDraw

SIDE = 32
BLACK, BLUE, NAVY, CREAM = (4, 4, 16), (70, 130, 255), (14, 22, 70), (255, 220, 170)
MAP = """<map version="1.8" orientation="orthogonal" width="{0}" height="{1}" tilewidth="32"
 tileheight="32" nextobjectid="100">
 <tileset firstgid="1" name="neon" tilewidth="32" tileheight="32">
  <image source="neon.png" width="{2}" height="32"/>
 </tileset>
 <layer name="Board" width="{0}" height="{1}"><data encoding="csv">{3}</data></layer>
 <objectgroup name="Actors">{4}</objectgroup>
</map>
"""
PROJECT = "[levels]\nfiles=*.tmx\nwrap=left-right\n\n[legend]\nfloor=1\ntreat=2\npellet=3\ngate=4\n"


def draw_floor(radius: int, is_gate: bool = False) -> Image.Image:
    tile, middle = Image.new("RGB", (SIDE * 4, SIDE * 4), BLACK), SIDE * 2
    if radius:
        ImageDraw.Draw(tile).ellipse([middle - radius] * 2 + [middle + radius] * 2, CREAM)
    if is_gate:
        ImageDraw.Draw(tile).rectangle((0, middle - 8, SIDE * 4, middle + 8), (255, 150, 210))
    return tile.reduce(4)


def depth_in_wall(around: tuple[bool, ...], x: float, y: float) -> float:
    """How far a point is from the floor, in a tile that reaches from -1 to 1."""
    column, row = (2 if x > 0 else 0), (6 if y > 0 else 0)
    x, y = abs(x), abs(y)
    if around[3 + column] and around[row + 1]:
        return 1 if around[row + column] else math.hypot(1 - x, 1 - y)
    return 1 - math.hypot(0 if around[3 + column] else x, 0 if around[row + 1] else y)


def draw_wall(around: tuple[bool, ...]) -> Image.Image:
    steps = [(index + 0.5) / (SIDE * 2) - 1 for index in range(SIDE * 4)]
    depths = (depth_in_wall(around, x, y) for y in steps for x in steps)
    tile = Image.new("RGB", (SIDE * 4, SIDE * 4))
    tile.putdata([BLACK if depth < 0.35 else BLUE if depth < 0.6 else NAVY for depth in depths])
    return tile.reduce(4)


def write_neon_map(folder: Path, board: str) -> Path:
    """Takes the text of an arcade board's .maze file."""
    head, grid = board.split("\n\n")
    rows = grid.split()
    marks = {}
    for key, place, *name in (line.split() for line in head.splitlines()):
        if key in ("pin:", "gate:"):
            marks[tuple(map(int, place.split(",")))] = name[0] if name else "gate"
    tiles = [draw_floor(0), draw_floor(12), draw_floor(36), draw_floor(0, is_gate=True)]
    shapes: dict[tuple[bool, ...], int] = {}
    values, actors = [], ""
    for r, row in enumerate(rows):
        for c, symbol in enumerate(row):
            mark = "start" if symbol == "S" else marks.get((r, c), symbol)
            around = tuple(0 <= y < len(rows) and 0 <= x < len(row) and rows[y][x] == "#"
                           and (y, x) not in marks
                           for y in (r - 1, r, r + 1) for x in (c - 1, c, c + 1))
            if mark == "#" and around not in shapes:
                tiles.append(draw_wall(around))
                shapes[around] = len(tiles)
            values.append(shapes[around] if mark == "#"
                          else {"*": 2, "capsule": 3, "gate": 4}.get(mark, 1))
            if mark in ("start", "ghost"):
                actors += (f'<object id="{actors.count("<") + 1}" name="{mark}" x="{c * SIDE}" '
                           f'y="{r * SIDE}" width="32" height="32"/>')
    sheet = Image.new("RGB", (SIDE * len(tiles), SIDE))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (SIDE * index, 0))
    sheet.save(folder / "neon.png")
    (folder / "mazewright.ini").write_text(f"{PROJECT}wall=5..{len(tiles)}\n")
    (folder / "map.tmx").write_text(
        MAP.format(len(rows[0]), len(rows), sheet.width, ",".join(map(str, values)), actors))
    return folder / "map.tmx"
