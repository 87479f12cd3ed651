"""Scenes of Godot and Unity, and PICO-8 cartridges."""
import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from scenes import (CORNER, GODOT_FORMS, UNITY_HEADER, find, pack_godot, unity_object, unpack_godot,
                    write_cartridge, write_godot, write_unity)

DATA = Path(__file__).parent.parent / "data/engines"
ROWS = ["#########", "#S.*#..G#", "#.#.#.#.#", "#*#...#*#", "#.###.#.#", "#....*.E#", "#########"]
PLAIN = [row.replace("G", ".") for row in ROWS]
SPRITES = ["--legend", "treat=2", "--legend", "start=3", "--legend", "end=4"]


def write(form, rows=ROWS):
    folder = Path("game")
    return write_unity(folder, rows) if form == "unity" else write_godot(folder, rows, form)


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def write_level(rows):
    pins = "".join(f"pin: {y - CORNER[1]},{x - CORNER[0]} ghost\n" for x, y in find(rows, "G"))
    Path("edit.maze").write_text(f"mazewright 1\nsize: {len(rows)}x{len(rows[0])}\n{pins}\n"
                                 + "\n".join(rows).replace("G", ".") + "\n")


def shuffle(seed, symbols="SEG"):
    """Another level within the same border."""
    random = Random(seed)
    treats = random.choice((0, 1, 6))
    cells = random.choices("#.*", (4, 6, treats), k=35 - len(symbols)) + list(symbols)
    random.shuffle(cells)
    return [ROWS[0], *("#" + "".join(cells[7 * i:7 * i + 7]) + "#" for i in range(5)), ROWS[0]]


def error_of(cli, *arguments):
    done = cli("check", "--json", *arguments)
    assert done.returncode == 2
    return done.objects[0]["error"]


@pytest.mark.parametrize("arguments", [
    ["godot3.tscn"], ["godot40.tscn"], ["godot43.tscn"],
    ["--wall", "1", "--legend", "start=2", "--legend", "end=3", "tiny.p8"]])
def test_the_samples_have_their_answers(cli, arguments):
    answer, = cli("check", "--json", *arguments[:-1], DATA / arguments[-1]).objects
    assert [answer[key] for key in ("rows", "cols", "walls", "steps")] == [5, 7, 23, 6]


@pytest.mark.parametrize("form", [*GODOT_FORMS, "unity"])
def test_collision_shapes_are_walls_and_nodes_are_objects(cli, form):
    done = cli("convert", write(form), "-")
    assert done.stdout.split("\n\n")[1].split() == PLAIN
    assert re.findall("pin: (.*)", done.stdout) == ["1,7 ghost"]
    assert done.stderr == ""


@pytest.mark.parametrize("form, wall", [("3", "0"), ("4.0", "0:0:0"), ("4.3", "Walls/0:0:0"),
                                        ("unity", "0"), ("unity", "name:Grass")])
def test_a_legend_names_tiles_by_the_engines_values(cli, form, wall):
    answer, = cli("check", "--json", "--legend", f"wall={wall}", write(form, PLAIN)).objects
    # The start and the end clear their cells.
    assert answer["walls"] == len(find(PLAIN, ".*"))


@pytest.mark.parametrize("value, count", [("name:Coin", 0), ("name:Coin2", 3), ("name:coin", 0),
                                          ("layer:Coins", 0)])
def test_a_legend_names_objects_by_name_scene_or_parent(cli, value, count):
    assert cli("check", "--json", "--legend", f"floor={value}",
               write("3")).objects[0]["treats"] == count


@pytest.mark.parametrize("name", ["Food", "Coin", "Enemy"])
def test_a_node_with_pieces_all_over_the_board_is_only_their_group(cli, name):
    scene = write("3")
    wanted = cli("convert", scene, "-").stdout
    Path(scene).write_text(Path(scene).read_text().replace("Coins", name))
    assert cli("convert", scene, "-").stdout == wanted


@pytest.mark.parametrize("name, kind", [
    ("SmallPellet7", "treat"), ("PowerPellet", "capsule"), ("Enemy2", "ghost"), ("Inky", "ghost"),
    ("RedGhostScatterTarget", "RedGScatterTarget"), ("HouseExit", "HouseExit"), ("Fruit", "Fruit")])
def test_what_a_name_makes_of_a_node(cli, name, kind):
    scene = write("4.3")
    change(scene, "Blinky", name)
    head, rows = cli("convert", scene, "-").stdout.split("\n\n")
    assert re.findall("pin: 1,7 (.*)", head) == ([] if kind == "treat" else [kind])
    assert (rows.split()[1][7] == "*") == (kind in ("treat", "capsule"))


def test_layers_with_other_tile_sets_share_values(cli, rows_of):
    scene = write("3", PLAIN)
    dots = 'cell_size = Vector2( 16, 16 )\nformat = 1\ntile_data = PoolIntArray( 65534, 1, 0 )'
    change(scene, '[node name="Coins"', f'[node name="More" type="TileMap" parent="."]\n'
           f'position = Vector2( 16, -16 )\n{dots}\n\n[node name="Coins"')
    for value in ("More/1", "layer:More"):
        assert rows_of("--legend", "wall=1", "--legend", f"treat={value}", scene)[1] == "#S**#...#"


def test_a_tile_that_is_not_walkable_is_a_wall(rows_of):
    scene = write("4.0")
    tiles = Path("game/art/tiles.tres")
    change(tiles, "1:0/0/physics_layer_0/polygon_0/points", "1:0/0/unused")
    change(tiles, "0:0/0/physics_layer_0/linear_velocity = Vector2(0, 0)",
           "0:0/0/custom_data_0 = true")
    change(tiles, "sources/0",
           'custom_data_layer_0/name = "walkable"\ncustom_data_layer_0/type = 1\nsources/0')
    assert rows_of(scene) == PLAIN


def test_an_inherited_scene_has_its_bases_tile_set_and_nodes(cli, rows_of):
    write("3")
    edited = [*PLAIN[:2], "#.#.....#", *PLAIN[3:]]
    heir = Path("game/levels/two.tscn")
    heir.write_text('[gd_scene format=2]\n\n[ext_resource path="res://levels/one.tscn" id=1]\n\n'
                    '[node name="Two" instance=ExtResource( 1 )]\n\n'
                    '[node name="Walls" parent="." index="0"]\n'
                    f'{pack_godot(edited, "3").splitlines()[-1]}\n')
    assert rows_of(heir) == edited
    write_level(ROWS)
    assert cli("apply", "edit.maze", heir).returncode == 0 and rows_of(heir) == PLAIN
    write_level([ROWS[0], "#.S*#..G#", *ROWS[2:]])
    assert "inherits from" in cli("apply", "edit.maze", heir).stderr


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("form", GODOT_FORMS)
def test_a_godot_scene_changes_only_where_the_level_does(cli, rows_of, form, seed):
    scene = write(form)
    before = scene.read_text()
    rows = shuffle(seed)
    write_level(rows)
    done = cli("apply", "edit.maze", scene)
    assert done.returncode == 0, done.stderr
    after = scene.read_text()
    assert rows_of(scene) == [row.replace("G", ".") for row in rows]
    old, new = unpack_godot(before), unpack_godot(after)
    assert list(old) == list(new)
    edited = set(find(ROWS, "#")) ^ set(find(rows, "#"))
    # The last bytes hold flips, which are art and follow the walls around them.
    assert {cell for cell in old if old[cell][:3] != new[cell][:3]} == edited
    assert all(any(abs(x - a) <= 1 and abs(y - b) <= 1 for a, b in edited)
               for x, y in old if old[x, y] != new[x, y])
    coins = re.findall(r'name="(Coin\d*)" parent="Coins"', after)
    assert sorted(coins) == sorted(set(re.findall(r'from="Coins/(\w+)"', after)))
    assert len(coins) == len(find(rows, "*"))

    def rest(text):
        return [line for line in text.splitlines()
                if line and not re.search("_data =|^position|Coins[/\"]", line)]
    assert rest(after) == rest(before)


def test_a_node_that_is_referred_to_goes_only_by_force(cli):
    scene = write("4.3")
    change(scene, "position = Vector2(8, 8)", 'leader = NodePath("../Blinky")')
    write_level(PLAIN)
    assert "Blinky" in cli("apply", "edit.maze", scene).stderr and "../Blinky" in scene.read_text()
    assert cli("apply", "--force", "edit.maze", scene).returncode == 0
    assert "Blinky" not in scene.read_text() and 'leader = NodePath("")' in scene.read_text()


def test_a_scene_keeps_its_line_endings(cli):
    scene = write("4.3", [row.replace("E", ".") for row in ROWS])
    scene.write_bytes(scene.read_bytes().replace(b"\n", b"\r\n"))
    write_level([ROWS[0], "#S**#*.G#", *ROWS[2:]])
    assert "plain object" in cli("apply", "edit.maze", scene).stderr
    assert scene.read_bytes().count(b"\n") == scene.read_bytes().count(b"\r\n")


@pytest.mark.parametrize("form", ["4.3", "unity"])
def test_a_campaign_is_delivered_as_scenes(cli, rows_of, form):
    scene = write(form)
    assert cli("generate", "--from", scene, "--count", 2, "--seed", 1, "-o",
               "campaign").returncode == 0
    done = cli("export", "campaign", scene.parent / "new")
    assert done.returncode == 0, done.stderr
    assert ("Unity has not opened" in done.stderr) == (form == "unity")
    for name in ("level-01", "level-02"):
        copy = scene.parent / "new" / (name + scene.suffix)
        assert rows_of(copy) == rows_of(f"campaign/{name}.maze") != PLAIN
        assert "uid://level" not in copy.read_text()


def test_godot_3_loads_an_edited_scene(cli):
    scene = write("3")
    # A server build imports no pictures.
    tiles = Path("game/art/tiles.tres")
    tiles.write_text(re.sub(r".*(ext_resource|/texture).*\n", "", tiles.read_text()))
    rows = next(rows for rows in map(shuffle, range(99)) if len(find(rows, "*")) > 6)
    write_level(rows)
    assert cli("apply", "edit.maze", scene).returncode == 0
    Path("game/list.gd").write_text("""extends SceneTree
func _init():
    var level = load("res://levels/one.tscn").instance()
    var walls = level.get_node("Walls")
    for cell in walls.get_used_cells_by_id(1):
        print("# ", cell.x, " ", cell.y)
    for coin in level.get_node("Coins").get_children():
        var cell = walls.world_to_map(coin.position + coin.get_parent().position)
        if coin.is_connected("body_entered", level, "eat"):
            print("* ", cell.x, " ", cell.y)
    var start = walls.world_to_map(level.get_node("Player").position)
    print("S ", start.x, " ", start.y)
    level.free()
    quit()
""")
    done = subprocess.run([shutil.which("godot3-server"), "--path", "game", "-s", "list.gd"],
                          text=True,
                          capture_output=True, timeout=60, env={**os.environ, "HOME": os.getcwd()})
    for symbol in "#*S":
        found = re.findall(rf"(?m)^{re.escape(symbol)} (\S+) (\S+)", done.stdout)
        assert sorted((int(x), int(y)) for x, y in found) == sorted(find(rows, symbol)), done.stderr


@pytest.mark.parametrize("seed", range(8))
def test_a_unity_copy_has_right_counts_and_no_loose_ends(cli, rows_of, seed):
    scene = write("unity")
    before = scene.read_text()
    rows = shuffle(seed)
    write_level(rows)
    copy = scene.with_name("Two.unity")
    done = cli("apply", "edit.maze", scene, "-o", copy)
    assert "Unity has not opened" in done.stderr and scene.read_text() == before
    assert rows_of(copy) == [row.replace("G", ".") for row in rows]
    text = copy.read_text()
    used = Counter(re.findall(r"m_TileIndex: (\d)", text))
    assert re.findall(r"m_RefCount: (\d+)", text) == [str(used["0"]), str(used["1"])] * 2 + ["63"]
    ids = re.findall(r"(?m)^--- \S+ &(\d+)", text)
    assert len(ids) == len(set(ids)) and set(re.findall(r"{fileID: (\d+)}", text)) <= {"0", *ids}
    children = re.search(r"(?s)&31\n.*?m_Children:(.*?)m_Father", text)[1]
    assert sorted(re.findall(r"\d+", children)) == sorted(re.findall(r"&(\d+) stripped", text))
    assert children.strip() and children.count("fileID") == len(find(rows, "*"))


def test_a_unity_scene_itself_is_never_written(cli):
    scene = write("unity")
    before = scene.read_text()
    write_level(shuffle(1))
    for more in ([], ["--force"], ["-o", scene]):
        done = cli("apply", "edit.maze", scene, *more)
        assert done.returncode == 2 and "only copies" in done.stderr and scene.read_text() == before


@pytest.mark.parametrize("form, file, old, new, cause", [
    ("3", "levels/one.tscn", "format = 1", "mode = 1\nformat = 1", "isometric"),
    ("3", "levels/one.tscn", "format = 1", "cell_half_offset = 1\nformat = 1", "hexagonal"),
    ("3", "levels/one.tscn", "format=2", "format=1", "another version"),
    ("3", "levels/one.tscn", "PoolIntArray( ", "PoolIntArray( 7, ", "damaged"),
    ("4.3", "levels/one.tscn", 'Array("AA', 'Array("A!', "damaged"),
    ("4.3", "levels/one.tscn", "scale = ", "scale = " + "[" * 100000, "nested more than 64"),
    ("4.3", "levels/one.tscn", "art/tiles.tres", "art/gone.tres",
     "res://art/gone.tres: there is no such"),
    ("4.3", "levels/one.tscn", "art/tiles.tres", "art/sheet.png", "binary"),
    ("4.3", "art/tiles.tres", "sources/0", "tile_shape = 1\nsources/0", "isometric"),
    ("4.3", "art/tiles.tres", "sources/0", "tile_shape = 3\nsources/0", "hexagonal"),
    ("unity", "Assets/Scenes/One.unity", "m_CellLayout: 0", "m_CellLayout: 1", "hexagonal"),
    ("unity", "Assets/Scenes/One.unity", "m_CellLayout: 0", "m_CellLayout: 3", "isometric"),
    ("unity", "Assets/Scenes/One.unity", "m_CellLayout: 0", "a: &a [1]\n  b: *a", "alias"),
    ("unity", "Assets/Scenes/One.unity", "m_CellLayout: 0", "a: " + "[" * 100000,
     "nested more than 64"),
    ("unity", "Assets/Scenes/One.unity", "m_Father: {fileID: 0}", "m_Father: {fileID: 21}",
     "nested"),
    ("unity", "Assets/Scenes/One.unity", "m_TileIndex: 1", "other: 1",
     "lacks its place or its tile"),
], ids=lambda value: value[:20])
def test_what_cannot_be_read_is_refused_with_its_cause(cli, form, file, old, new, cause):
    scene = write(form)
    change(Path("game") / file, old, new)
    assert cause in error_of(cli, scene)


def test_only_files_in_the_project_are_opened(cli):
    scene = write("3")
    Path("game/art/tiles.tres").rename("outside.tres")
    Path("game/art/tiles.tres").symlink_to("../../outside.tres")
    assert "no such file in the project" in error_of(cli, scene)
    for path in ("res://../outside.tres", Path("outside.tres").resolve()):
        scene.write_text(re.sub(r'path="[^"]*tres"', f'path="{path}"', scene.read_text()))
        assert "no such file in the project" in error_of(cli, scene)


def test_a_scene_that_inherits_from_itself_is_read_once(cli):
    Path("loop.tscn").write_text('[gd_scene format=2]\n[ext_resource path="res://loop.tscn" id=1]\n'
                                 '[node name="Loop" instance=ExtResource( 1 )]\n')
    assert "no tiles" in error_of(cli, "loop.tscn")


@pytest.mark.parametrize("name, data, cause", [
    ("level.scn", b"RSRC\0\0\0\0\3\0\0\0", "binary file of Godot"),
    ("level.unity", b"\0\0\1\2\0\0\3\4\0\0\0\x15\0\0\5\6\0\0\0\0" + b"2021.3.4f1\0\xff",
     "Force Text"),
    ("tiles.tres", b'[gd_resource type="TileSet" format=3]\n', "open the scene"),
    ("cart.p8.png", b"\x89PNG\r\n\x1a\n", "save it there as .p8"),
    ("menu.unity", (UNITY_HEADER + unity_object(1, "Menu", (0, 0), 0, [])).encode(), "no tiles"),
    ("room.json", b'{"$GMRoom":"v1","layers":[],}', "GameMaker"),
    ("room.txt", (DATA / "room22.yy").read_bytes(), "GameMaker"),
    ("room.xml", (DATA / "old.room.gmx").read_bytes(), "GameMaker"),
    ("game.gmk", b"\x91\xd5\x12\0", "GameMaker"),
    ("ids.json", b'{"ids": [' + b",".join([b'"0d613e30-d8f1-6adf-91b7-584a2265b1f5"'] * 9) + b"]}",
     "GUIDs"),
], ids=lambda value: str(value)[:12])
def test_no_option_makes_a_level_of_what_is_none(cli, name, data, cause):
    Path(name).write_bytes(data)
    assert cause in error_of(cli, name) and cause in error_of(cli, "--wall", "0", name)


def test_a_cartridges_map_is_its_one_level(cli, rows_of):
    cartridge = write_cartridge(Path("game.p8"), PLAIN)
    assert rows_of(*SPRITES, cartridge) == PLAIN
    change(cartridge, "00" * 17 + "01", "00" * 18)
    assert "among the tiles 2, 3, 4, 17" in error_of(cli, cartridge)
    change(cartridge, "00001111", "0001111")
    assert cli("check", "--json", cartridge).objects[0]["line"] == 26


def test_a_tunnel_between_unnamed_dots_is_no_way_in_and_out(cli):
    answer, = cli("check", "--json",
                  write_cartridge(Path("game.p8"), ["#####", ".*.*.", "#####"])).objects
    assert answer["status"] == "incomplete"


@pytest.mark.parametrize("seed", range(4))
def test_a_cartridge_is_written_as_its_author_would(cli, seed):
    rows = shuffle(seed, "SE")
    write_level(rows)
    assert cli("apply", *SPRITES, "edit.maze",
               write_cartridge(Path("game.p8"), PLAIN)).returncode == 0
    assert Path("game.p8").read_text() == write_cartridge(Path("right.p8"), rows).read_text()


def test_only_the_levels_of_a_puzzlescript_game_are_levels(cli):
    game = Path(shutil.copy(DATA / "puzzlescript.txt", "."))
    change(game, "E = Goal", "E = Enemy\nX = Goal")
    game.write_text(game.read_text().replace("#E#", "#X#")
                    + "\nmessage Well done :(\n(#####\n#P.X#)\n\n#####\n#pEx# (last)\n#####\n")
    assert [answer["steps"] for answer in cli("check", "--json", game).objects] == [6, 2]
    before = game.read_text()
    write_level(["#####", "#SGE#", "#.###"])
    assert cli("apply", "--level", 2, "edit.maze", game).returncode == 0
    assert game.read_text() == before[:-6] + "#.###\n"
