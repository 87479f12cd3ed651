"""Writing levels back into a game's own files."""
import base64
import difflib
import gzip
import json
import os
import random
import re
import shutil
import struct
import subprocess
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from tiled_maps import resave, sides

DATA = Path(__file__).parents[1] / "data"
SAMPLES = {case["file"]: case["options"] for case in map(json.loads, reversed(
    (DATA / "expected.jsonl").read_text().splitlines()))
    if case["expect"].get("status") != "error" and not case["file"].endswith(".maze")}
# Pictures, drawings and lists of rooms have no value for each cell.
UNWRITABLE = (r"^pictures/|\.(png|jpg|gif)$|^rooms/(?!wall-bits)|micromouse|plus-and|box-drawing"
              r"|old-intgrid")
BOARD = ["#########", "#S**#***#", "#*#*#*#*#", "#*#***#*#", "#*#####*#", "#*******#",
         "#########"]


def split(text):
    head, body = text.split("\n\n")
    return head, body.split()


def write_level(rows, *lines):
    Path("l.maze").write_text("\n".join(
        ["mazewright 2", f"size: {len(rows)}x{len(rows[0])}", *lines, "", *rows, ""]))
    return "l.maze"


def put(rows, row, col, symbol):
    return rows[:row] + [rows[row][:col] + symbol + rows[row][col + 1:]] + rows[row + 1:]


def edit(head, rows, options, generator):
    """Changes a few cells, and in every other level moves the start."""
    taken = {tuple(map(int, pair)) for pair in re.findall(r"(\d+),(\d+)", head)}
    cells = [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row)
             if (r, c) not in taken and symbol not in "SE"
             and ("--sides" not in options or (r + c) % 2)]
    text = "".join(rows)
    kinds = ("#*" if "treat=space" in options else
             "#.*" if "*" in text and "--sides" not in options else "#.")
    *changed, start = generator.sample(cells, generator.randint(2, min(5, len(cells))))
    for r, c in changed:
        rows = put(rows, r, c, generator.choice(kinds.replace(rows[r][c], "")))
    if "S" in text and "--start" not in options and generator.random() < 0.5:
        rows = put([row.replace("S", kinds[1]) for row in rows], *start, "S")
    return rows


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_keeps_its_bytes_and_takes_random_edits(cli, name):
    shutil.copytree((DATA / name).parent, "game")
    path, options = Path("game", Path(name).name), SAMPLES[name]
    original = path.read_bytes()
    Path("l.maze").write_text(cli("convert", *options, path, "-").stdout)
    head, rows = split(Path("l.maze").read_text())
    assert cli("apply", *options, "l.maze", path).returncode == 0
    assert path.read_bytes() == original
    for seed in range(3):
        wanted = edit(head, rows, options, random.Random(seed))
        Path("l.maze").write_text("\n".join([head, "", *wanted, ""]))
        done = cli("apply", *options, "l.maze", path)
        if re.search(UNWRITABLE, name):
            assert (done.returncode, path.read_bytes()) == (2, original)
            assert "written into" in done.stderr
            return
        assert done.returncode == 0, done.stderr
        assert split(cli("convert", *options, path, "-").stdout) == (head, wanted)
        path.write_bytes(original)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_array_keeps_its_encoding_comments_and_neighbours(cli, encoding):
    def program(middle):
        return ("// Größe\r\nint first[][4] = {\r\n  {1, 1, 1, 1},\r\n  {1, 0, 0, 1},\r\n"
                "  {1, 1, 1, 1} };\r\nint second[][4] = {\r\n  {1, 1, 1, 1}, /* top */\r\n"
                f"  {{1,  {middle}, 0, 1}},\r\n  {{1, 1, 1, 1}} }};\r\n").encode(encoding)

    Path("a.c").write_bytes(program(0))
    cli("apply", "--wall", 1, "--level", "second", write_level(["####", "##.#", "####"]), "a.c")
    assert Path("a.c").read_bytes() == program(1)


@pytest.mark.parametrize("rows, lines, cause", [
    (put(put(BOARD, 1, 2, "."), 5, 7, "."), ["teleporter: 1,2 5,7"],
     "no code for a teleporter at 1,2"),
    (BOARD + ["#########"], [], "fixed at 7x9"),
    (BOARD, ["wrap: both"], "wraps"),
])
def test_what_a_file_cannot_hold_is_refused(cli, rows, lines, cause):
    text = "level = [\n" + "".join(f'    "{row}",\n' for row in BOARD) + "]\n"
    Path("a.py").write_text(text)
    done = cli("apply", write_level(rows, *lines), "a.py")
    assert (done.returncode, Path("a.py").read_text()) == (2, text)
    assert cause in done.stderr


def art(rows):
    return [sides(rows, r, c) if symbol == "#" else 0
            for r, row in enumerate(rows) for c, symbol in enumerate(row)]


def data(gids, form):
    if form == "csv":
        return '<data encoding="csv">\n' + ",".join(map(str, gids)) + "\n</data>"
    if form == "xml":
        return "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in gids) + "</data>"
    pack = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[form]
    text = base64.b64encode(pack(struct.pack(f"<{len(gids)}I", *gids))).decode()
    return f'<data encoding="base64" compression="{form}">\n   {text}\n  </data>'


def read_art(path):
    element = ElementTree.parse(path).find("layer[@name='Art']/data")
    if element.get("encoding") != "base64":
        return [int(tile.get("gid", 0)) for tile in element] or list(
            map(int, element.text.split(",")))
    unpack = {"": bytes, "zlib": zlib.decompress, "gzip": gzip.decompress}
    raw = unpack[element.get("compression")](base64.b64decode(element.text))
    return list(struct.unpack(f"<{len(raw) // 4}I", raw))


def game_map(form="csv", wang=False):
    """Walls stand twice, as art and as rectangles, and treats are objects."""
    ids = iter(range(1, 999))

    def objects(pattern):
        return "".join(f'  <object id="{next(ids)}" x="{8 * run.start()}" y="{8 * r}" '
                       f'width="{8 * len(run[0])}" height="8"/>\n'
                       for r, row in enumerate(BOARD) for run in re.finditer(pattern, row))

    terrain = "".join(f'<wangtile tileid="{bits}" wangid="' + ",".join(
        f"{bits >> side & 1},0" for side in range(4)) + '"/>' for bits in range(1, 16))
    terrain = f'<wangsets><wangset name="w" type="edge" tile="-1"><wangcolor name="wall" ' \
        f'color="#ff0000" tile="-1" probability="1"/>{terrain}</wangset></wangsets>'
    Path("game").mkdir(exist_ok=True)
    Image.new("RGB", (32, 32), "blue").save("game/tiles.png")
    Path("game/map.tmx").write_text(
        '<map version="1.8" orientation="orthogonal" width="9" height="7" tilewidth="8" '
        'tileheight="8" nextobjectid="100">\n <!-- keep me -->\n <properties>\n'
        '  <property name="music" value="a.ogg"/>\n </properties>\n'
        ' <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="16" columns="4">'
        f'<image source="tiles.png" width="32" height="32"/>{terrain * wang}</tileset>\n'
        f' <layer name="Art" width="9" height="7">{data(art(BOARD), form)}</layer>\n'
        f' <objectgroup name="Walls">\n{objects("#+")} </objectgroup>\n'
        f' <objectgroup name="Player">\n{objects("S")} </objectgroup>\n'
        f' <objectgroup name="Pills">\n{objects("[*]")} </objectgroup>\n</map>\n')
    return Path("game/map.tmx")


@pytest.mark.parametrize("form", ["csv", "xml", "", "zlib", "gzip"])
def test_a_map_changes_in_art_and_in_collision_and_nowhere_else(cli, rows_of, form):
    path = game_map(form)
    before = path.read_text().splitlines()
    wanted = put(BOARD, 4, 4, "*")
    assert cli("apply", write_level(wanted), path).returncode == 0
    assert rows_of(path) == wanted
    tiles = read_art(path)
    assert [bool(gid) for gid in tiles] == [symbol == "#" for symbol in "".join(wanted)]
    assert sum(a != b for a, b in zip(tiles, art(BOARD))) <= 3
    gone = [line for line in difflib.ndiff(before, path.read_text().splitlines()) if line[0] == "-"]
    assert len(gone) == 3, "the next id, the tiles, and the rectangle that was cut"
    ids = [element.get("id") for element in ElementTree.parse(path).iter("object")]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("wang", [False, True])
def test_a_shape_that_the_map_lacks_is_a_guess_unless_a_wang_set_has_it(cli, wang):
    path = game_map(wang=wang)
    wanted = put(put(BOARD, 4, 4, "*"), 3, 1, "#")
    done = cli("apply", write_level(wanted), path)
    assert ("guess" in done.stderr, read_art(path) == art(wanted)) == (not wang, wang)


def test_a_campaign_comes_out_in_the_games_art_and_tiled_renders_it(cli, rows_of):
    path = game_map(wang=True)
    cli("generate", "--algorithm", "classic", "--size", "19x19", "--count", 3, "--seed", 1,
        "-o", "set")
    assert cli("export", "set", "out", "--like", path).returncode == 0
    index = json.loads(Path("out/index.json").read_text())["levels"]
    assert [level["file"] for level in index] == [f"level-0{n}.tmx" for n in (1, 2, 3)]
    for level in index:
        rows = rows_of(Path("set", level["file"]).with_suffix(".maze"))
        made = Path("out", level["file"])
        # The map has no tile for a gate.
        gate = re.search(r"gate: (\d+),(\d+)", Path("set", made.stem + ".maze").read_text())
        rows = put(rows, int(gate[1]), int(gate[2]), ".")
        assert cli("analyze", "--json", made).objects[0]["tour_steps"] == level["length"]
        assert "keep me" in made.read_text() and "a.ogg" in made.read_text()
        subprocess.run(["tmxrasterizer", "--show-layer", "Art", made, "a.png"], check=True,
                       env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, capture_output=True)
        picture = Image.open("a.png").convert("RGBA")
        assert [[picture.getpixel((8 * c + 4, 8 * r + 4))[3] > 0 for c in range(19)]
                for r in range(19)] == [[symbol == "#" for symbol in row] for row in rows]
    assert cli("export", "set", "out", "--like", path).returncode == 0
    made.write_text(made.read_text().replace("a.ogg", "b.ogg"))
    assert cli("export", "set", "out", "--like", path).returncode == 2
    assert "b.ogg" in made.read_text()


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_an_infinite_map_and_tileds_json_take_edits(cli, rows_of, suffix):
    source = game_map().read_text()
    chunk = f'<chunk x="0" y="0" width="9" height="7">{",".join(map(str, art(BOARD)))}</chunk>'
    Path("game/map.tmx").write_text(re.sub(
        r'(<data encoding="csv">)[^<]*', r"\1" + chunk,
        source.replace(" next", ' infinite="1" next')))
    path = Path("game/saved." + suffix)
    resave(Path("game/map.tmx"), path)
    rows = rows_of(path)
    for seed in range(5):
        rows = edit("", rows[:6], [], random.Random(seed)) + rows[6:]
        done = cli("apply", write_level(rows, "wrap: top-bottom"), path)
        assert (done.returncode, rows_of(path)) == (0, rows), done.stderr
    assert path.read_text().count("top-bottom") == 1


def test_numeric_wall_codes_follow_their_neighbours(cli):
    def text(rows):
        codes = [code + 9 if code else 0 for code in art(rows)]
        return "".join(",".join(map(str, codes[i:i + 9])) + "\n" for i in range(0, 63, 9))

    rows = ["#########", "#.......#", "#.#####.#", "#.......#", "#.###...#", "#.......#",
            "#########"]
    Path("a.csv").write_text(text(rows))
    wanted = put(rows, 4, 5, "#")
    cli("apply", "--legend", "wall=10..25", "--legend", "floor=0", write_level(wanted), "a.csv")
    assert Path("a.csv").read_text() == text(wanted)


def test_ldtk_keeps_ids_and_fields(cli, rows_of):
    project = json.loads((DATA / "editors/value-group.ldtk").read_text())
    start = next(entity for layer in project["levels"][0]["layerInstances"]
                 for entity in layer.get("entityInstances", [])
                 if entity["__identifier"] == "Start")
    start.update(iid="kept", fieldInstances=[{"__identifier": "lives", "__value": 3}])
    Path("a.ldtk").write_text(json.dumps(project, indent=1))
    assert rows_of("a.ldtk")[1] == "#S#E#"
    assert cli("apply", write_level(["#####", "#.SE#", "#####"]), "a.ldtk").returncode == 0
    start["px"][0] += 16
    start["__grid"][0] += 1
    assert json.dumps(start) in json.dumps(json.loads(Path("a.ldtk").read_text()))


def test_with_an_output_the_model_stays_and_its_tiles_come_along(cli, rows_of):
    path = game_map()
    before, wanted = path.read_bytes(), put(BOARD, 4, 4, ".")
    assert cli("apply", write_level(wanted), path, "-o", "copy.tmx").returncode == 0
    assert (path.read_bytes(), rows_of("copy.tmx")) == (before, wanted)
    assert Path("tiles.png").exists()
