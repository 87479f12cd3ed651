import io
import random
import struct
import zlib
from pathlib import Path

import pytest
from mazes import backtracker
from PIL import Image, ImageDraw, ImageOps


def pixels(rows, wall="black", floor="white"):
    image = Image.new("RGB", (len(rows[0]), len(rows)), floor)
    ImageDraw.Draw(image).point(
        [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"], wall)
    return image


def thin_walls(rows, pitch, line, outer=0):
    down, across = len(rows) // 2, len(rows[0]) // 2
    image = Image.new("RGB", (across * pitch + line + 40, down * pitch + line + 40), "white")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            grow = outer * (y in (0, 2 * down) or x in (0, 2 * across))
            left, top = 20 + x // 2 * pitch, 20 + y // 2 * pitch
            if cell == "#":
                ImageDraw.Draw(image).rectangle(
                    (left - grow, top - grow, left + x % 2 * pitch + line - 1 + grow,
                     top + y % 2 * pitch + line - 1 + grow), "black")
    return image


def maze(seed):
    generator = random.Random(seed)
    return backtracker(generator.randint(4, 20), generator.randint(4, 20), seed)


@pytest.mark.parametrize("scale", [1, 2, 3, 4.5, 7.3, 12, 31])
@pytest.mark.parametrize("name", ["a.png", "a.bmp", "a.gif", "a.jpg"])
def test_enlarged_pixels_are_recovered(rows_of, scale, name):
    rows = maze(name + str(scale))
    image = pixels(rows)
    smooth = Image.BILINEAR if name == "a.png" and scale > 4 else Image.NEAREST
    image = image.resize((round(image.width * scale), round(image.height * scale)), smooth)
    ImageOps.expand(image, 13, "white").save(name, quality=85)
    assert rows_of(name) == rows


@pytest.mark.parametrize("pitch, line, outer, shrink", [
    (4, 1, 0, 1), (10, 1, 0, 1), (16, 2, 0, 1), (20, 5, 0, 1), (33, 3, 0, 1), (24, 2, 1, 1),
    (50, 6, 0, 0.37), (60, 5, 0, 0.43), (12, 4, 0, 1), (40, 4, 0, 0.71)])
@pytest.mark.parametrize("seed", range(3))
def test_thin_walls_are_recovered(rows_of, pitch, line, outer, shrink, seed):
    rows = maze(pitch * 10 + seed)
    image = thin_walls(rows, pitch, line, outer)
    image.resize((int(image.width * shrink), int(image.height * shrink)), Image.BOX).save("a.png")
    assert rows_of("a.png") == rows


@pytest.mark.parametrize("wall, floor, margin, options", [
    ("white", "black", 30, []), ("#2121de", "black", 30, []), ("#440154", "#fde725", 0, []),
    ("#555", "#ccc", 9, []), ("white", "black", 0, ["--wall", "light"])])
def test_other_colours_are_understood(rows_of, wall, floor, margin, options):
    rows = maze(1)
    image = pixels(rows, wall, floor).resize((len(rows[0]) * 6, len(rows) * 6), Image.NEAREST)
    ImageOps.expand(image, margin, floor).save("a.png")
    assert rows_of(*options, "a.png") == rows


def test_dots_are_markers_and_a_drawn_route_is_floor(rows_of):
    rows = [row.replace("S", "#").replace("E", "#") for row in backtracker(6, 6, 2)]
    image = thin_walls(rows, 30, 2)
    draw = ImageDraw.Draw(image)
    for y, x in ((y, x) for y in range(1, 12, 2) for x in range(2, 12, 2) if rows[y][x] == "."):
        draw.line((6 + x * 15, 21 + y * 15, 36 + x * 15, 21 + y * 15), "red", 4)
    draw.ellipse((28, 28, 44, 44), "#20a020")
    draw.ellipse((178, 178, 194, 194), "blue")
    image.save("a.png")
    read = rows_of("a.png")
    assert (read[1][1], read[11][11]) == ("S", "E")
    assert [row.replace("S", ".").replace("E", ".") for row in read] == rows


def test_a_picture_without_a_grid_says_so(cli):
    image = Image.new("RGB", (200, 200), "white")
    for radius in (90, 70, 45):
        box = (100 - radius, 100 - radius, 100 + radius, 100 + radius)
        ImageDraw.Draw(image).arc(box, radius, radius + 330, "black", 5)
    image.save("a.png")
    assert "no regular grid" in cli("check", "a.png").stderr


@pytest.mark.parametrize("kind", ["PNG", "BMP", "GIF", "JPEG"])
def test_a_truncated_picture_is_refused(cli, kind):
    data = io.BytesIO()
    thin_walls(maze(3), 10, 1).save(data, kind)
    Path("a").write_bytes(data.getvalue()[:data.tell() * 3 // 4])
    assert "cut short" in cli("check", "a").stderr


@pytest.mark.parametrize("side, cause", [(20000, "limit is 16384"), (16000, "cut short")])
def test_a_huge_claim_is_refused_before_decoding(cli, side, cause):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    Path("a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(header)
                              + chunk(b"IDAT" + zlib.compress(bytes(9999))) + chunk(b"IEND"))
    assert cause in cli("check", "a.png").stderr


@pytest.mark.parametrize("size", [1, 3, 8, 16, 40])
@pytest.mark.parametrize("route", [[], ["--route"]])
def test_an_exported_picture_reads_back(cli, rows_of, size, route):
    rows = maze(size)
    cli("convert", "--cell-size", size, *route, "-", "a.png", stdin="\n".join(rows))
    assert Image.open("a.png").size == (len(rows[0]) * size, len(rows) * size)
    assert rows_of("a.png") == rows
