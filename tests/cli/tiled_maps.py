"""Tiled maps that are full of what Mazewright does not model, and a parser of its own for them."""
import base64
import json
import os
import struct
import subprocess
import zlib
from pathlib import Path
from random import Random
from typing import Any
from xml.etree import ElementTree

Cell = tuple[int, int]
Grid = dict[Cell, int]
Part = dict[str, Any]

TILE = 16
# Walls are 1 to 16, by the sides that are wall too.
FLOOR, LAVA, CRACKED, LADDER, FLOWER = range(17, 22)
FLIPPED = 0x80000000


def sides(rows: list[str], r: int, c: int) -> int:
    """A wall's tile: one more than the bits of the sides that are wall too."""
    return 1 + sum((0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] == "#") << bit
                   for bit, (y, x) in enumerate([(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]))


def encode(gids: list[int], form: str) -> str:
    if form == "csv":
        return '<data encoding="csv">\n' + ",".join(map(str, gids)) + "\n</data>"
    if form == "xml":
        return "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in gids) + "</data>"
    text = base64.b64encode(zlib.compress(struct.pack(f"<{len(gids)}I", *gids))).decode()
    return f'<data encoding="base64" compression="zlib">\n   {text}\n  </data>'


def write_map(path: Path, rows: list[str], pins: dict[Cell, str], random: Random) -> None:
    form = random.choice(["csv", "xml", "zlib"])
    cells = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    ids = iter(range(1, 999))

    def layer(number: int, name: str, gids: list[int], more: str = "") -> str:
        return (f'<layer id="{number}" name="{name}" width="{len(rows[0])}" height="{len(rows)}"'
                f'{more}>{encode(gids, form)}</layer>')

    def thing(cell: Cell, attributes: str, inside: str = "") -> str:
        return (f'  <object id="{next(ids)}" {attributes} x="{cell[1] * TILE + 2.5}" '
                f'y="{cell[0] * TILE + 1}" width="12" height="12">{inside}</object>\n')

    def properties(name: str, kind: str, value: object) -> str:
        return f'<properties><property name="{name}" type="{kind}" value="{value}"/></properties>'

    ground = [(CRACKED if random.random() < 0.08 else sides(rows, r, c)) if rows[r][c] == "#"
              else random.choice([FLOOR] * 5 + [LAVA, LADDER]) for r, c in cells]
    decor = [random.choice([0] * 6 + [FLOWER, FLOWER | FLIPPED]) for _ in cells]
    things = [thing(cell, f'name="{name}"', properties("holds", "string", f"{name} &amp; {cell}"))
              for cell, name in pins.items()]
    things += [thing((r, c), {"S": 'name="start"', "E": 'name="exit"', "*": 'type="coin"'}[symbol],
                     properties("facing", "int", r) * (symbol != "*"))
               for r, c in cells if (symbol := rows[r][c]) in "SE*"]
    triggers = [thing(random.choice(cells), f'rotation="{random.choice([0, 30])}"',
                      properties("opens", "object", random.randint(1, len(pins))) + shape)
                for shape in ("", "<ellipse/>", '<polyline points="0,0 9,20"/>',
                              "<text>It&apos;s &lt;here&gt;</text>")]
    solid = properties("collides", "bool", "true")
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n<!-- The studio\'s own <map> -->\n'
        f'<map version="1.8" orientation="orthogonal" width="{len(rows[0])}" height="{len(rows)}" '
        f'tilewidth="{TILE}" tileheight="{TILE}" nextlayerid="9" nextobjectid="999" '
        'studio=\'a>b\'>\n'
        ' <properties><property name="script">one\ntwo</property></properties>\n'
        f' <tileset firstgid="1" name="t" tilewidth="{TILE}" tileheight="{TILE}" tilecount="24" '
        'columns="24"><image source="t.png" width="384" height="16"/>'
        + "".join(f'<tile id="{number}">{solid}</tile>' for number in range(16))
        + f'<tile id="{LAVA - 1}" type="lava"/>'
        + f'<tile id="{CRACKED - 1}" type="cracked">{solid}</tile>'
        f'<tile id="{LADDER - 1}">{properties("climb", "int", 2)}</tile></tileset>\n'
        ' <imagelayer id="1" name="Sky" offsetx="3"><image source="t.png"/></imagelayer>\n'
        f' {layer(2, "Ground", ground)}\n <!-- "Decor" is Ana\'s -->\n'
        f' <group id="3" name="Above">{layer(4, "Decor", decor, " opacity=" + repr("0.5"))}\n'
        f' <objectgroup id="5" name="Triggers">\n{"".join(triggers)} </objectgroup></group>\n'
        f' <objectgroup id="6" name="Things">\n{"".join(things)} </objectgroup>\n</map>\n')


def resave(source: Path, target: Path) -> None:
    """Has Tiled itself open a map, and save it again."""
    subprocess.run(["tiled", "--export-map", "json" if target.suffix == ".tmj" else "tmx", source,
                    target], check=True, capture_output=True,
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": os.getcwd()})


def decode(text: str, compression: str | None) -> list[int]:
    raw = base64.b64decode(text)
    raw = zlib.decompress(raw) if compression else raw
    return list(struct.unpack(f"<{len(raw) // 4}I", raw))


def from_xml(element: ElementTree.Element) -> Part:
    part: Part = {**element.attrib, "tag": str(element.tag), "text": (element.text or "").strip()}
    data = element.find("data")
    if data is not None:
        element.remove(data)
        part["encoding"] = data.attrib
        part["data"] = (decode(data.text or "", data.get("compression"))
                        if data.get("encoding") == "base64" else
                        [int(gid) for gid in (data.text or "").split(",")] if data.get("encoding")
                        else [int(tile.get("gid", 0)) for tile in data])
    part["objects"] = [from_xml(child) for child in element if child.tag == "object"]
    part["layers"] = [from_xml(child) for child in element if child.tag != "object"]
    return part


def parse(path: Path) -> tuple[Part, dict[str, Grid], dict[int, Part]]:
    """All else in a map; its tiles by their layer's name; and its objects by their ids."""
    builder = ElementTree.TreeBuilder(insert_comments=True)
    rest = (json.loads(path.read_text()) if path.suffix == ".tmj" else
            from_xml(ElementTree.parse(path, ElementTree.XMLParser(target=builder)).getroot()))
    tiles: dict[str, Grid] = {}
    objects: dict[int, Part] = {}

    def take_apart(part: Part) -> None:
        if "data" in part:
            data, width = part.pop("data"), int(part.pop("width"))
            gids = decode(data, part.get("compression")) if isinstance(data, str) else data
            assert len(gids) == width * int(part.pop("height"))
            tiles[part["name"]] = {divmod(i, width): gid for i, gid in enumerate(gids)}
        for thing in part.pop("objects", []):
            assert int(thing["id"]) not in objects
            objects[int(thing["id"])] = {**thing, "layer": part.get("name")}
        for inner in part.get("layers", []):
            take_apart(inner)

    take_apart(rest)
    assert int(rest.pop("nextobjectid")) > max(objects)
    return rest, tiles, objects
