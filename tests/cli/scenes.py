"""Writes small projects as Godot, Unity and PICO-8 would, and reads their cells back.

A level is rows of # . * S E and G, which is a ghost. Its top left cell is at CORNER.
"""
import base64
import re
import struct
from pathlib import Path

from PIL import Image

Cell = tuple[int, int]
CORNER = (-3, -2)
SIZE = 16
GODOT_FORMS = ("3", "4.0", "4.3", "4.3-numbers")
WALL_COLOUR = (200, 30, 90)


def find(rows: list[str], symbols: str) -> list[Cell]:
    """As x and y, with y pointing down."""
    return [(x + CORNER[0], y + CORNER[1]) for y, row in enumerate(rows)
            for x, symbol in enumerate(row) if symbol in symbols]


def write_sheet(path: Path) -> None:
    """A floor tile, and a wall tile to its right."""
    sheet = Image.new("RGB", (2 * SIZE, SIZE), (10, 20, 30))
    sheet.paste(WALL_COLOUR, (SIZE, 0, 2 * SIZE, SIZE))
    sheet.save(path)


def pack_godot(rows: list[str], form: str) -> str:
    """Tile 1, or 0:1:0, is the wall. Those of the top row are flipped."""
    data = bytearray()
    for x, y in find(rows, "#.*SEG"):
        is_wall = rows[y - CORNER[1]][x - CORNER[0]] == "#"
        is_flipped = y == CORNER[1]
        data += (struct.pack("<hhII", x, y, is_wall | is_flipped << 31, 0) if form == "3" else
                 struct.pack("<hhHHHH", x, y, 0, is_wall, 0, is_flipped << 14))
    words = ", ".join(map(str, struct.unpack(f"<{len(data) // 4}i", data)))
    if form == "3":
        return f"cell_size = Vector2( 16, 16 )\nformat = 1\ntile_data = PoolIntArray( {words} )"
    if form == "4.0":
        return f"format = 2\nlayer_0/tile_data = PackedInt32Array({words})"
    text = (f'"{base64.b64encode(bytes(2) + data).decode()}"' if form == "4.3"
            else ", ".join(map(str, bytes(2) + data)))
    return f"tile_map_data = PackedByteArray({text})"


def unpack_godot(text: str) -> dict[Cell, bytes]:
    found = re.search(r"(?:tile_data|tile_map_data) = (\w+)\((.*?)\)", text)
    assert found
    if '"' in found[2]:
        data = base64.b64decode(found[2])[2:]
    elif found[1] == "PackedByteArray":
        data = bytes(map(int, found[2].split(",")))[2:]
    else:
        data = b"".join(struct.pack("<i", int(word)) for word in found[2].split(","))
    return {(x, y): rest for x, y, rest in struct.iter_unpack("<hh8s", data)}


GODOT_3_TILES = """[gd_resource type="TileSet" load_steps=3 format=2]

[ext_resource path="res://art/sheet.png" type="Texture" id=1]

[sub_resource type="ConvexPolygonShape2D" id=1]
points = PoolVector2Array( 0, 0, 16, 0, 16, 16, 0, 16 )

[resource]
0/name = "sheet.png 0"
0/texture = ExtResource( 1 )
0/region = Rect2( 0, 0, 16, 16 )
0/shapes = [  ]
1/name = "sheet.png 1"
1/texture = ExtResource( 1 )
1/region = Rect2( 16, 0, 16, 16 )
1/shapes = [ {
"autotile_coord": Vector2( 0, 0 ),
"shape": SubResource( 1 )
} ]
"""
GODOT_4_TILES = """[gd_resource type="TileSet" load_steps=3 format=3 uid="uid://tiles"]

[ext_resource type="Texture2D" path="res://art/sheet.png" id="1_a"]

[sub_resource type="TileSetAtlasSource" id="Atlas_a"]
texture = ExtResource("1_a")
0:0/0 = 0
0:0/0/physics_layer_0/linear_velocity = Vector2(0, 0)
1:0/0 = 0
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)

[resource]
physics_layer_0/collision_layer = 1
sources/0 = SubResource("Atlas_a")
"""


def write_godot(folder: Path, rows: list[str], form: str = "3") -> Path:
    """The root is scaled, and the coins' parent is moved. Each coin sends a signal."""
    is_old = form == "3"
    version = 2 if is_old else 3
    marker = "Position2D" if is_old else "Marker2D"
    (folder / "art").mkdir(parents=True, exist_ok=True)
    (folder / "levels").mkdir(exist_ok=True)
    (folder / "project.godot").write_text(f"config_version={4 if is_old else 5}\n")
    write_sheet(folder / "art/sheet.png")
    (folder / "art/tiles.tres").write_text(GODOT_3_TILES if is_old else GODOT_4_TILES)
    (folder / "coin.tscn").write_text(
        f'[gd_scene format={version}]\n\n[node name="Coin" type="Area2D"]\n')

    def refer(number: int) -> str:
        return f"ExtResource( {number} )" if is_old else f'ExtResource("{number}")'

    def at(cell: Cell, shift: int = 0) -> str:
        numbers = ", ".join(str(part * SIZE + SIZE // 2 - shift) for part in cell)
        return f"position = Vector2( {numbers} )" if is_old else f"position = Vector2({numbers})"

    quote = "" if is_old else '"'
    coins = find(rows, "*")
    sections = [
        f"[gd_scene format={version}" + ("]" if is_old else ' uid="uid://level"]'),
        f'[ext_resource path="res://art/tiles.tres" type="TileSet" id={quote}1{quote}]\n'
        f'[ext_resource path="res://coin.tscn" type="PackedScene" id={quote}2{quote}]',
        '[node name="Level" type="Node2D"]\nscale = Vector2(3, 3)',
        f'[node name="Walls" type="TileMap{"Layer" if "4.3" in form else ""}" parent="."]\n'
        f"tile_set = {refer(1)}\n{pack_godot(rows, form)}",
        '[node name="Coins" type="Node2D" parent="."]\nposition = Vector2(100, 100)',
        *(f'[node name="Coin{i + 1}" parent="Coins" instance={refer(2)}]\n{at(cell, 100)}'
          for i, cell in enumerate(coins)),
        *(f'[node name="{name}" type="{marker}" parent="."]\n{at(cell)}'
          for name, symbol in (("Player", "S"), ("Exit", "E"), ("Blinky", "G"))
          for cell in find(rows, symbol)),
        '[node name="GhostManager" type="Node2D" parent="."]\nposition = Vector2(8, 8)',
        '[node name="ExitButton" type="Button" parent="."]\ntext = "Say \\"bye\\" [é]\n[now]"',
        "\n".join(f'[connection signal="body_entered" from="Coins/Coin{i + 1}" to="." method="eat"]'
                  for i in range(len(coins)))]
    (folder / "levels/one.tscn").write_text("\n\n".join(sections).strip() + "\n", "utf-8")
    return folder / "levels/one.tscn"


UNITY_HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
# GUIDs can look like numbers.
GUIDS = {"Stone.asset": "1" * 32, "Grass.asset": "0" * 16 + "e" + "0" * 15, "Coin.prefab": "c" * 32,
         "sheet.png": "d" * 32}
SHEET_META = """TextureImporter:
  spriteMode: 2
  spritePixelsToUnits: 16
  spriteSheet:
    sprites:
""" + "".join(f"    - name: sheet_{i}\n      rect: {{x: {i * SIZE}, y: 0, width: 16, height: 16}}\n"
              f"      internalID: -92233720368547757{i}1\n" for i in range(2))


def unity_object(number: int, name: str, place: tuple[float, float], father: int,
                 children: list[int]) -> str:
    listed = "".join(f"\n  - {{fileID: {child}}}" for child in children) or " []"
    return (f"--- !u!1 &{number}\nGameObject:\n  m_Component:\n"
            f"  - component: {{fileID: {number + 1}}}\n  m_Name: {name}\n"
            f"--- !u!4 &{number + 1}\nTransform:\n  m_GameObject: {{fileID: {number}}}\n"
            f"  m_LocalPosition: {{x: {place[0]}, y: {place[1]}, z: 0}}\n"
            f"  m_Children:{listed}\n  m_Father: {{fileID: {father}}}\n")


def unity_coin(number: int, place: tuple[float, float]) -> str:
    changes = "".join(
        f"    - target: {{fileID: {target}, guid: {GUIDS['Coin.prefab']},\n        type: 3}}\n"
        f"      propertyPath: {path}\n      value: {value}\n      objectReference: {{fileID: 0}}\n"
        for target, path, value in (
            (6, "m_LocalPosition.x", 40), (7, "m_LocalPosition.x", place[0]),
            (7, "m_LocalPosition.y", place[1]), (8, "m_Name", f"Shiny ({number})")))
    return (f"--- !u!1001 &{number}\nPrefabInstance:\n  m_Modification:\n"
            f"    m_TransformParent: {{fileID: 31}}\n    m_Modifications:\n{changes}"
            f"  m_SourcePrefab: {{fileID: 100100000, guid: {GUIDS['Coin.prefab']}, type: 3}}\n"
            f"--- !u!4 &{number + 1} stripped\nTransform:\n"
            f"  m_PrefabInstance: {{fileID: {number}}}\n")


def unity_tilemap(rows: list[str]) -> str:
    """Index 1 is the wall."""
    cells = sorted((-1 - y, x, rows[y - CORNER[1]][x - CORNER[0]] == "#")
                   for x, y in find(rows, "#.*SEG"))
    counts = [sum(cell[2] == kind for cell in cells) for kind in (False, True)]
    tiles = "".join(
        f"  - first: {{x: {x}, y: {y}, z: 0}}\n    second:\n      serializedVersion: 2\n"
        f"      m_TileIndex: {wall:d}\n      m_TileSpriteIndex: {wall:d}\n"
        f"      m_TileColorIndex: 0\n      m_TileObjectToInstantiateIndex: 65535\n"
        for y, x, wall in cells)
    assets = "".join(
        f"  - m_RefCount: {count}\n    m_Data: {{fileID: 11400000, guid: {GUIDS[name]}, type: 2}}\n"
        for count, name in zip(counts, ("Grass.asset", "Stone.asset")))
    sprites = "".join(
        f"  - m_RefCount: {count}\n"
        f"    m_Data: {{fileID: -92233720368547757{i}1, guid: {GUIDS['sheet.png']}, type: 3}}\n"
        for i, count in enumerate(counts))
    return (f"--- !u!1839735485 &22\nTilemap:\n  m_GameObject: {{fileID: 20}}\n  m_Tiles:\n{tiles}"
            f"  m_AnimatedTiles: {{}}\n  m_TileAssetArray:\n{assets}  m_TileSpriteArray:\n{sprites}"
            f"  m_TileColorArray:\n  - m_RefCount: {len(cells)}\n"
            "    m_Data: {r: 1, g: 1, b: 1, a: 1}\n  m_TileObjectToInstantiateArray: []\n"
            "--- !u!19719996 &23\nTilemapCollider2D:\n  m_GameObject: {fileID: 20}\n"
            "  m_IsTrigger: 0\n")


def write_unity(folder: Path, rows: list[str]) -> Path:
    """The Grid stands at 10,5."""
    assets = folder / "Assets"
    (assets / "Scenes").mkdir(parents=True, exist_ok=True)
    write_sheet(assets / "sheet.png")
    (assets / "Coin.prefab").write_text(UNITY_HEADER)
    for name, collider in (("Stone", 2), ("Grass", 0)):
        (assets / f"{name}.asset").write_text(
            f"{UNITY_HEADER}--- !u!114 &11400000\nMonoBehaviour:\n  m_Name: {name}\n"
            f"  m_ColliderType: {collider}\n")
    for name, guid in GUIDS.items():
        (assets / f"{name}.meta").write_text(
            f"fileFormatVersion: 2\nguid: {guid}\n" + (SHEET_META if name == "sheet.png" else ""))

    def at(cell: Cell) -> tuple[float, float]:
        return cell[0] + 10.5, 4.5 - cell[1]

    coins = {1000 + 2 * i: at(cell) for i, cell in enumerate(find(rows, "*"))}
    text = (UNITY_HEADER + unity_object(10, "Gitter für Ölgemälde", (10, 5), 0, [21])
            + "--- !u!156049354 &12\nGrid:\n  m_GameObject: {fileID: 10}\n"
              "  m_CellSize: {x: 1, y: 1, z: 0}\n  m_CellLayout: 0\n"
            + unity_object(20, "Maze", (0, 0), 11, []) + unity_tilemap(rows)
            + unity_object(30, "Loot", (0, 0), 0, [number + 1 for number in coins])
            + "".join(unity_coin(number, place) for number, place in coins.items())
            + "".join(unity_object(number, name, at(cell), 0, [])
                      for number, name, symbol in ((40, "Player", "S"), (50, "Exit", "E"),
                                                   (60, "Ghost_Red", "G"))
                      for cell in find(rows, symbol)))
    (assets / "Scenes/One.unity").write_text(text, "utf-8")
    return assets / "Scenes/One.unity"


def write_cartridge(path: Path, rows: list[str]) -> Path:
    """Sprite 17 is the wall and has flag 0, 2 is a dot, 3 the start and 4 the end."""
    sprites = {"#": 17, ".": 0, "*": 2, "S": 3, "E": 4}
    lines = ["", *("00" * 2 + "".join(f"{sprites[symbol]:02x}" for symbol in row) for row in rows)]
    pixels = ["0" * 128] * 8 + [("0" * 8 + "8" * 8).ljust(128, "0")] * 8
    path.write_text("\n".join([
        "pico-8 cartridge // http://www.pico-8.com", "version 41", "__lua__", "x={1,1,1}",
        "__gfx__", *pixels, "__gff__", ("00" * 17 + "01").ljust(256, "0"), "__map__",
        *(line.ljust(256, "0") for line in lines), "__sfx__", *["0001" * 42] * 9, ""]))
    return path
