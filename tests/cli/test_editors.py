"""Maps from Tiled and LDtk."""
import base64
import gzip
import json
import os
import struct
import zlib
from pathlib import Path

import pytest

CSV = '<layer name="{}"><data encoding="csv">{}</data></layer>'


def tmx(body, attributes='width="3" height="2"', prologue=""):
    Path("a.tmx").write_text(f'{prologue}<map orientation="orthogonal" {attributes} '
                             f'tilewidth="8" tileheight="8">{body}</map>')
    return "a.tmx"


def packed(compression, data):
    pack = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[compression]
    return (f'<layer name="Walls"><data encoding="base64" compression="{compression}">\n'
            f'{base64.b64encode(pack(data)).decode()}\n</data></layer>')


@pytest.mark.parametrize("compression", ["", "zlib", "gzip"])
def test_flipped_tiles_are_read_in_each_encoding(rows_of, compression):
    data = struct.pack("<6I", 0x80000001, 0, 0x20000002, 0, 1, 0)
    assert rows_of(tmx(packed(compression, data))) == ["#.#", ".#."]


def test_the_rules_for_walls_apply_in_order(rows_of):
    layers = CSV.format("Wall tops", "1,0,0,0,0,0") + CSV.format("collisionMap", "0,2,0,0,0,3")
    tiles = ('<tileset firstgid="1"><tile id="2"><properties><property name="Solid" value="1"/>'
             '</properties></tile></tileset>')
    assert rows_of(tmx(layers)) == [".#.", "..#"]
    assert rows_of(tmx(tiles + layers)) == ["...", "..#"]
    assert rows_of("--layer", "Wall tops", "a.tmx") == ["#..", "..."]
    assert rows_of("--wall", 1, "--wall", 2, "a.tmx") == ["##.", "..."]


def test_names_match_by_whole_word(cli):
    names = ["ghostSpawn", "Legend", "startLocation", "Treats", "spawn", "EXIT_2"]
    objects = "".join(f'<object name="{name}" x="{i % 3 * 8}" y="{i // 3 * 8}"/>'
                      for i, name in enumerate(names))
    done = cli("convert", tmx(CSV.format("Walls", "0," * 6) + f"<objectgroup>{objects}"
                              "</objectgroup>"), "-")
    assert done.stdout.endswith("pin: 0,0 ghostSpawn\npin: 0,1 Legend\npin: 1,1 spawn\n\n"
                                "..S\n*.E\n")


def test_an_infinite_map_with_offsets_templates_and_marker_tiles(rows_of):
    Path("hero.tx").write_text('<template><object type="Player" width="8" height="8"/></template>')
    Path("set.tsj").write_text('{"tiles": [{"id": 1, "class": "goal"}]}')
    assert rows_of(tmx(
        '<tileset firstgid="1" source="set.tsj"/><layer name="a"><data encoding="csv">'
        '<chunk x="-2" y="-2" width="2" height="2">0,0,1,0</chunk>'
        '<chunk x="0" y="0" width="2" height="2">2,0,0,0</chunk></data></layer>'
        '<group offsetx="-8"><objectgroup><object template="hero.tx" x="0" y="0"/></objectgroup>'
        '</group>', 'infinite="1"')) == ["#..", ".SE"]


def test_a_neighbour_that_is_a_pipe_is_not_opened(cli):
    os.mkfifo("set.tsx")
    done = cli("check", tmx('<tileset source="set.tsx"/>' + CSV.format("Walls", "0," * 6)))
    assert "note: the tileset “set.tsx” could not be read" in done.stderr


@pytest.mark.parametrize("arguments, cause", [
    ((packed("zlib", bytes(20_000_000)),), "more than the 6 tiles"),
    ((packed("gzip", bytes(8)),), "only 2 of its 6"),
    ((CSV.format("a", "1,x"),), "damaged"),
    ((CSV.format("a", "1"), 'width="99999" height="1"'), "16384"),
    ((CSV.format("a", "1"), 'width="16000" height="16000"'), "limit"),
    (("<group>" * 100000,), "nested"),
    ((CSV.format("a", "&e;"), 'width="1" height="1"',
      '<!DOCTYPE map [<!ENTITY e SYSTEM "one.txt">]>'), "the entity “e”"),
    (("<layer",), "a.tmx:1:"),
    (("",), "no tile layer")], ids=lambda value: value if isinstance(value, str) else "")
def test_a_bad_map_is_refused_with_its_cause(cli, arguments, cause):
    Path("one.txt").write_text("1")
    done = cli("check", tmx(*arguments))
    assert done.returncode == 2 and cause in done.stderr


def ldtk_level(name, cells):
    entities = [{"__identifier": kind, "__grid": [x, 0], "px": [x * 8, 0]}
                for kind, x in (("PlayerStart", 0), ("Exit", 2))]
    return {"identifier": name, "layerInstances": [
        {"__type": "Entities", "__gridSize": 8, "entityInstances": entities},
        {"__type": "IntGrid", "__identifier": "Ground", "layerDefUid": 1, "__gridSize": 8,
         "__cWid": 3, "__cHei": 1, "intGridCsv": cells}]}


def test_every_level_of_every_world_is_checked(cli, rows_of):
    Path("game").mkdir()
    Path("game/b.ldtkl").write_text(json.dumps(ldtk_level("B", [0, 1, 0])))
    values = [{"value": 1, "identifier": "water"}, {"value": 2, "identifier": "Solid"}]
    Path("game.ldtk").write_text(json.dumps({
        "jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 1, "intGridValues": values}]},
        "levels": [], "worlds": [
            {"identifier": "Sea", "levels": [ldtk_level("A", [0, 2, 0])]},
            {"identifier": "Sky", "levels": [
                {"identifier": "B", "layerInstances": None, "externalRelPath": "game/b.ldtkl"},
                {"identifier": "C", "layerInstances": None, "externalRelPath": "lost.ldtkl"}]}]}))
    found = cli("check", "--json", "game.ldtk").objects
    assert [(level["level"], level["status"]) for level in found] == [
        ("Sea/A", "unsolvable"), ("Sky/B", "solvable"), ("Sky/C", "error")]
    assert rows_of("--level", "B", "game.ldtk") == rows_of("game/b.ldtkl") == ["S.E"]
    assert "--level" in cli("convert", "game.ldtk", "a.maze").stderr


@pytest.mark.parametrize("comment", ["// Ours.\n" * 100, "/* Two\nlines. */ ", "# Ours.\n"],
                         ids=["slashes", "block", "hash"])
@pytest.mark.parametrize("name, document", [
    ("a.ldtk", {"jsonVersion": "1.5.3", "levels": [], "defs": [[1, 0], [0, 1]]}),
    ("a.tmj", {"tilewidth": 8, "layers": [{"data": [[1, 0], [0, 1]]}]}),
])
def test_a_comment_does_not_hide_that_a_file_is_a_map(cli, comment, name, document):
    Path(name).write_text(json.dumps(document, indent=1))
    without = cli("check", name).stderr
    Path(name).write_text(comment + json.dumps(document, indent=1))
    done = cli("check", name)
    assert done.returncode == 2
    fault = f"{name}:1: this is not valid JSON: “#”" if comment[0] == "#" else without
    assert fault in done.stderr


def test_a_comment_before_any_other_object_leaves_it_readable(rows_of):
    Path("a.js").write_text('// Ours.\n{"grid": [[1, 0], [0, 1]]}')
    assert rows_of("--wall", 1, "a.js") == ["#.", ".#"]
