"""Seeded edits to maps full of things that Mazewright does not model, which must all survive."""
import json
from itertools import product
from pathlib import Path
from random import Random

import ldtk_projects as ldtk
import pytest
import tiled_maps as tiled


def make_level(random):
    """Its pins are five cells apart, so that a nudged one is nearest to where it was."""
    size = (random.randint(9, 13), random.randint(9, 13))
    cells = {(r, c): "#" if min(r, c, size[0] - 1 - r, size[1] - 1 - c) == 0
             else random.choice("##.....*") for r, c in product(*map(range, size))}
    pins = {cell: random.choice(["chest", "chest", "lever"]) for cell in product((2, 7), (2, 7))}
    cells.update(dict.fromkeys(pins, "."))
    cells.update(zip(random.sample([(r, c) for r, c in cells if r in (4, 5)], 2), "SE"))
    return cells, pins


def to_rows(cells):
    last = max(cells)
    return ["".join(cells[r, c] for c in range(last[1] + 1)) for r in range(last[0] + 1)]


def edit(cells, pins, random):
    """Gives the new cells, and where each pin has gone."""
    cells, moves = dict(cells), {}
    for r, c in pins:
        step = random.choice([(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)])
        moves[r, c] = (r + step[0], c + step[1])
        cells[moves[r, c]] = "."
    *painted, marker = random.sample(
        [cell for cell in cells if cell not in moves.values() and cells[cell] not in "SE"], 9)
    for cell in painted:
        cells[cell] = random.choice("#.*".replace(cells[cell], ""))
    symbol = random.choice("SE")
    cells = {cell: "." if own == symbol else own for cell, own in cells.items()}
    cells[marker] = symbol
    return cells, moves


def write_level(cells, pins):
    rows = to_rows(cells)
    Path("l.maze").write_text("\n".join(
        ["mazewright 1", f"size: {len(rows)}x{len(rows[0])}",
         *(f"pin: {r},{c} {name}" for (r, c), name in pins.items()), "", *rows, ""]))
    return "l.maze"


def read_level(cli, *arguments):
    head, rows = cli("convert", *arguments, "-").stdout.split("\n\n")
    return sorted(line for line in head.splitlines() if line.startswith("pin")), rows


def add(cell, shift):
    return cell[0] + shift[0], cell[1] + shift[1]


def grow(cells, random):
    """Adds floor on some sides, and gives the shift."""
    shift, beyond = [(random.randint(0, 2), random.randint(0, 2)) for _ in range(2)]
    size = add(add(max(cells), shift), add(beyond, (1, 1)))
    return {**dict.fromkeys(product(*map(range, size)), "."),
            **{add(cell, shift): symbol for cell, symbol in cells.items()}}, shift


def take_place(thing, keys=("y", "x")):
    return tuple(float(thing.pop(key, 0)) for key in keys)


def find_image(rest):
    return next(layer for layer in rest["layers"] if layer.get("name") == "Sky")


def check_tiles(old, new, cells, wanted, shift):
    for cell, symbol in cells.items():
        was, now = old["Ground"][cell], new["Ground"][add(cell, shift)]
        assert new["Decor"][add(cell, shift)] == old["Decor"][cell]
        if (symbol == "#") == (wanted[add(cell, shift)] == "#"):
            assert now == was or max(was, now) <= 16, cell
        else:
            assert now <= tiled.FLOOR, cell
    for cell in wanted.keys() - {add(cell, shift) for cell in cells}:
        assert (new["Ground"][cell], new["Decor"][cell]) == (tiled.FLOOR, 0)


@pytest.mark.parametrize("seed", range(24))
def test_a_tiled_map_keeps_all_that_was_not_edited(cli, seed):
    random = Random(seed)
    cells, pins = make_level(random)
    path = Path("m.tmx")
    tiled.write_map(path, to_rows(cells), pins, random)
    if seed % 2:
        tiled.resave(path, path := Path("m.tmj"))
    old_rest, old_tiles, old_objects = tiled.parse(path)
    wanted, moves = edit(cells, pins, random)
    wanted, shift = grow(wanted, random) if seed % 3 == 0 else (wanted, (0, 0))
    level = write_level(wanted, {add(moves[cell], shift): name for cell, name in pins.items()})
    done = cli("apply", level, path)
    assert done.returncode == 0, done.stderr

    rest, tiles, objects = tiled.parse(path)
    pixels = (shift[0] * tiled.TILE, shift[1] * tiled.TILE)
    offsets = [take_place(find_image(own), ("offsety", "offsetx")) for own in (old_rest, rest)]
    assert add(offsets[0], pixels) == offsets[1]
    assert take_place(rest, ("height", "width")) == add(max(wanted), (1, 1))
    take_place(old_rest, ("height", "width"))
    assert rest == old_rest
    check_tiles(old_tiles, tiles, cells, wanted, shift)
    for number, old in old_objects.items():
        y, x = take_place(old)
        cell = (int(y // tiled.TILE), int(x // tiled.TILE))
        if old.get("type") == "coin" and wanted[add(cell, shift)] != "*":
            continue
        symbol = {"start": "S", "exit": "E"}.get(old.get("name"))
        target = (next(own for own in wanted if wanted[own] == symbol) if symbol else
                  add(moves[cell] if old.get("name") else cell, shift))
        assert take_place(objects[number]) == (y + (target[0] - cell[0]) * tiled.TILE,
                                               x + (target[1] - cell[1]) * tiled.TILE)
        assert objects[number] == old
    assert all(objects[number]["type"] == "coin" for number in objects.keys() - old_objects.keys())
    tiled.resave(path, Path("resaved.tmx"))
    assert read_level(cli, "resaved.tmx") == read_level(cli, level)


def by_origin(tiles):
    return sorted(tiles, key=lambda tile: tile["d"])


@pytest.mark.parametrize("seed", range(16))
def test_an_ldtk_project_keeps_all_that_was_not_edited(cli, seed):
    random = Random(seed)
    cells, pins = make_level(random)
    path = Path("game.ldtk" if seed % 4 else "game.json")
    ldtk.write_project(path, to_rows(cells), pins, random, seed % 2 == 0, has_rules=seed % 3 > 0)
    expected = ldtk.parse(path)
    wanted, moves = edit(cells, pins, random)
    level = write_level(wanted, {moves[cell]: name for cell, name in pins.items()})
    done = cli("apply", "--level", "First", level, path)
    assert done.returncode == 0, done.stderr

    _, things, grid, shadows, _ = ldtk.get_layers(expected, 0)
    for i, cell in enumerate(cells):
        if cells[cell] != wanted[cell] and {cells[cell], wanted[cell]} & set("#*"):
            grid["intGridCsv"][i] = {"#": ldtk.WALL, "*": ldtk.COIN}.get(wanted[cell], 0)
    for entity in things["entityInstances"]:
        symbol = {"Player": "S", "Exit": "E"}.get(entity["__identifier"])
        target = (next(own for own in wanted if wanted[own] == symbol) if symbol else
                  moves[tuple(reversed(entity["__grid"]))])
        entity.update(ldtk.entity(entity["__identifier"], target, entity["fieldInstances"]),
                      iid=entity["iid"])
    expected["toc"] = ldtk.list_contents(things["entityInstances"])
    project = ldtk.parse(path)
    _, _, new_grid, new_shadows, _ = ldtk.get_layers(project, 0)
    drawn = [by_origin(ldtk.draw(grid["intGridCsv"], grid["__cWid"], layer)) for layer in (1, 2)]
    assert by_origin(new_grid["autoLayerTiles"]) == drawn[0]
    # Without the rules, a shape that has no example is a guess.
    assert by_origin(new_shadows["autoLayerTiles"]) == drawn[1] or (
        seed % 3 == 0 and "guess" in done.stderr)
    for layer in (grid, shadows, new_grid, new_shadows):
        del layer["autoLayerTiles"]
    assert json.dumps(project) == json.dumps(expected)
    assert read_level(cli, "--level", "First", path) == read_level(cli, level)
