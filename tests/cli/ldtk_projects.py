"""LDtk projects that are full of what Mazewright does not model, and what LDtk derives in them."""
import json
from copy import deepcopy
from math import isqrt
from pathlib import Path
from random import Random
from typing import Any

Cell = tuple[int, int]
Part = dict[str, Any]

SIZE = 16
WALL, WATER, GLASS, COIN = 1, 2, 3, 4
ORIGIN = (480, -160)
KINDS = {"Player": 20, "Exit": 21, "chest": 22, "lever": 23, "Guard": 24}


def field_definition(name: str, kind: str, default: object = None, **more: object) -> Part:
    return {"identifier": name, "__type": kind, "uid": len(name), "canBeNull": default is None,
            "defaultOverride": default and {"params": [default]}, **more}


def rule(uid: int, value: int, pattern: list[int], **more: object) -> Part:
    return {"uid": uid * 10 + value, "size": isqrt(len(pattern)), "pattern": pattern,
            "tileRectsIds": [[value]], "outOfBoundsValue": WALL, "breakOnMatch": True, **more}


# They say what draw() does. The one that is switched off would cover everything.
RULES = [{"autoRuleGroups": [
    {"uid": 7, "isOptional": True, "rules": [rule(9, 0, [0])]}, {"uid": 8, "rules": rules}]}
    for rules in ([rule(1, value, [value]) for value in (WALL, GLASS)],
                  [rule(2, value, [0, 0, 0, 0, value, 0, 0, -2000, 0], tileYOffset=SIZE)
                   for value in (WALL, GLASS)])]
DEFINITIONS: Part = {
    "layers": [
        {"uid": 1, "requiredTags": ["light"]}, {"uid": 2, "excludedTags": ["light"]},
        {"uid": 3, "intGridValues": [
            {"value": value, "identifier": name, "groupUid": int("wall" in name)} for value, name in
            ((WALL, "wall"), (WATER, "water"), (GLASS, "glass_wall"), (COIN, "coin"))]},
        {"uid": 4, "autoSourceLayerDefUid": 3}, {"uid": 5}],
    "entities": [
        {"identifier": name, "uid": uid, "width": 20, "height": 24, "pivotX": 0.5, "pivotY": 1,
         "tags": ["actor"], "color": "#112233", "fieldDefs": [
             field_definition("life", "Int", 3, exportToToc=True),
             field_definition("tint", "Color", 255), field_definition("route", "Array<Point>"),
             field_definition("opens", "EntityRef")]} for name, uid in KINDS.items()],
    "tilesets": [{"uid": 9, "relPath": "art/t.png", "__cWid": 8, "tileGridSize": SIZE}]}


def field(name: str, kind: str, value: object, own: object) -> Part:
    return {"__identifier": name, "__type": kind, "__value": value,
            "realEditorValues": [{"id": "V", "params": [own]}]}


def entity(name: str, cell: Cell, fields: list[Part]) -> Part:
    x, y = cell[1] * SIZE + SIZE // 2, (cell[0] + 1) * SIZE
    return {"__identifier": name, "__grid": [cell[1], cell[0]], "__pivot": [0.5, 1],
            "iid": f"{name}-{cell[0]}-{cell[1]}", "width": 20, "height": 24, "defUid": KINDS[name],
            "px": [x, y], "fieldInstances": fields,
            "__worldX": ORIGIN[0] + x, "__worldY": ORIGIN[1] + y}


def draw(values: list[int], cols: int, layer: int) -> list[Part]:
    """Layer 1 has each wall. Layer 2 has its shadow on the cell below."""
    def is_wall(index: int) -> bool:
        return index >= len(values) or values[index] in (WALL, GLASS)

    return [{"px": [i % cols * SIZE, (i // cols + layer - 1) * SIZE], "src": [value * SIZE, 0],
             "f": 0, "t": value, "d": [layer * 10 + value, i], "a": 1}
            for i, value in enumerate(values)
            if is_wall(i) and (layer == 1 or not is_wall(i + cols))]


def list_contents(entities: list[Part]) -> list[Part]:
    return [{"identifier": name, "instances": [], "instancesData": [
        {"iids": {"worldIid": "world", "levelIid": "first", "layerIid": "layer-2",
                  "entityIid": own["iid"]}, "worldX": own["__worldX"], "worldY": own["__worldY"],
         "widPx": 20, "heiPx": 24, "fields": {"life": 3}}
        for own in entities if own["__identifier"] == name]} for name in ("chest", "Guard")]


def write_project(path: Path, rows: list[str], pins: dict[Cell, str], random: Random,
                  is_apart: bool, has_rules: bool) -> None:
    """Its second level, and a field of the first, refer to the first of the pins."""
    cols = len(rows[0])
    choices = {"#": [WALL] * 6 + [GLASS], "*": [COIN]}
    values = [random.choice(choices.get(symbol, [0] * 5 + [WATER])) for symbol in "".join(rows)]
    entities = [entity(name, cell, [field("holds", "String", f"{cell} \"é\"", str(cell))])
                for cell, name in pins.items()]
    entities += [entity(name, divmod("".join(rows).index(symbol), cols), [])
                 for name, symbol in (("Player", "S"), ("Exit", "E"))]
    target = entities[0]["iid"]

    def level(iid: str, own: list[Part]) -> Part:
        layers: list[tuple[str, Part]] = [
            ("Entities", {}), ("Entities", {"entityInstances": own}),
            ("IntGrid", {"intGridCsv": values, "autoLayerTiles": draw(values, cols, 1)}),
            ("AutoLayer", {"autoLayerTiles": draw(values, cols, 2)}),
            ("Tiles", {"gridTiles": [{"px": [16, 32], "t": 7, "d": [2 * cols + 1]}]})]
        return {"identifier": iid.title(), "iid": iid, "worldX": ORIGIN[0], "worldY": ORIGIN[1],
                "fieldInstances": [field("goals", "Array<EntityRef>", [{"entityIid": target}],
                                         target)],
                "layerInstances": [
                    {"__identifier": f"Layer{uid}", "__type": kind, "__cWid": cols,
                     "__cHei": len(rows), "__gridSize": SIZE, "iid": f"layer-{uid}",
                     "layerDefUid": uid, "__tilesetDefUid": 9, "autoLayerTiles": [],
                     "entityInstances": [], **more}
                    for uid, (kind, more) in enumerate(layers, 1)]}

    opener = entity("lever", (1, 1), [field("opens", "EntityRef", {"entityIid": target}, target)])
    levels = [level("first", entities), level("second", [{**opener, "iid": "opener"}])]
    for own in levels if is_apart else []:
        own_path = path.with_suffix("") / f"{own['identifier']}.ldtkl"
        own_path.parent.mkdir(exist_ok=True)
        own_path.write_text(json.dumps(own, indent="\t"))
        own.update(layerInstances=None, externalRelPath=f"{path.stem}/{own_path.name}")
    definitions = deepcopy(DEFINITIONS)
    for layer, rules in zip(definitions["layers"][2:], RULES if has_rules else []):
        layer.update(rules)
    path.write_text(json.dumps({
        "jsonVersion": "1.5.3", "dummyWorldIid": "world", "worldLayout": "Free",
        "toc": list_contents(entities), "defs": definitions, "levels": levels, "worlds": []},
        indent=random.choice([None, 1])))


def parse(path: Path) -> Part:
    """The project, with each level's own file under "file" if it has one."""
    project: Part = json.loads(path.read_text())
    for level in project["levels"]:
        if level.get("externalRelPath"):
            level["file"] = json.loads((path.parent / level["externalRelPath"]).read_text())
    return project


def get_layers(project: Part, index: int) -> list[Part]:
    level = project["levels"][index]
    layers: list[Part] = level.get("file", level)["layerInstances"]
    return layers
