"""Each kind of harm that writing into a game's file could do."""
import json
import os
import re
import shutil
import struct
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import ldtk_projects as ldtk
import pytest
import tiled_maps as tiled

DATA = Path(__file__).parents[1] / "data/keeping"


@pytest.fixture
def case(cli):
    """Fetches a case's files, and gives a runner that expects an exit status."""
    def run(command, status=0):
        done = cli(*command.split())
        assert done.returncode == status, done.stderr
        return done

    def fetch(name):
        shutil.copytree(DATA / name, ".", dirs_exist_ok=True)
        return run

    return fetch


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_refused(run, command, cause):
    before = snapshot()
    assert cause in run(command, 2).stderr
    assert snapshot() == before


def rewrite(path, old, new):
    assert old in Path(path).read_text()
    Path(path).write_text(Path(path).read_text().replace(old, new, 1))


def get_objects(path):
    return {int(own.get("id")): own for own in ElementTree.parse(path).iter("object")}


def get_box(element):
    return [float(element.get(key)) for key in ("x", "y", "width", "height")]


def list_changed_numbers(path, before):
    pairs = zip(*(re.findall(r"\d+", text) for text in (before, Path(path).read_text())),
                strict=True)
    return [(int(old), int(new)) for old, new in pairs if old != new]


@pytest.mark.parametrize("level, key, bomb", [
    ("nudged", [32, 48], [64, 16]), ("grown", [16, 64], [80, 32])])
def test_moved_chests_keep_their_contents(case, level, key, bomb):
    case("chests")(f"apply {level}.maze m.tmx")
    assert {own[0][0].get("value"): get_box(own)[:2] for own in get_objects("m.tmx").values()
            if len(own)} == {"key": key, "bomb": bomb}


@pytest.mark.parametrize("name, options, floor", [
    ("m.tmx", "", 2), ("game.ldtk", "", 0),
    ("level.js", "--legend wall=1 --legend start=2 --legend end=3", 0)])
def test_digging_beside_lava_changes_one_number(case, name, options, floor):
    run = case("lava")
    before = Path(name).read_text()
    run(f"apply {options} dug.maze {name}")
    assert list_changed_numbers(name, before) == [(1, floor)]


def test_a_rare_wall_stays_and_a_new_floor_is_the_legends(case):
    run = case("blanks")
    rows = ["1,1,1,1,1,1,1", "1,2,5,5,5,5,1", "1,1,1,7,1,5,1", "1,3,5,5,0,5,1", "1,1,1,1,1,1,1"]
    Path("m.csv").write_text("\n".join(rows))
    Path("l.txt").write_text("#######\n#S....#\n##.##.#\n#E.#..#\n#######\n")
    run("apply --legend wall=1,7 --legend floor=0 --legend start=2 --legend end=3 l.txt m.csv")
    assert Path("m.csv").read_text().split()[2:4] == ["1,1,0,7,1,5,1", "1,3,5,1,0,5,1"]


def test_a_ghost_is_of_the_same_kind_after_an_edit(case):
    case("ghost-kinds")("apply --legend wall=1 --legend floor=0 --legend treat=4 --legend start=2 "
                        "--legend ghost=3,5 edit.maze room.js")
    assert re.findall(r"\b[35]\b", Path("room.js").read_text()) == ["5", "3"]


def test_a_cut_template_is_open_in_tiled_too(case, rows_of):
    case("template")("apply opened.maze m.tmx")
    tiled.resave(Path("m.tmx"), Path("resaved.tmx"))
    assert [get_box(own) for own in get_objects("resaved.tmx").values()][2:] == [
        [16, 32, 32, 16], [64, 32, 32, 16]]
    assert rows_of("resaved.tmx") == rows_of("opened.maze")


def test_the_parts_of_a_cut_polygon_keep_its_class_and_properties(case):
    case("shapes")("apply polygon.maze polygon.tmx")
    parts = list(get_objects("polygon.tmx").values())[2:]
    assert {(own.get("type"), own[0][0].get("name")) for own in parts} == {("IceBlock", "friction")}


def test_an_ellipse_has_no_corners(case, rows_of):
    case("shapes")
    rows = rows_of("ellipse.tmx")
    assert [row[2:8] for row in rows[2:8]] == [".####.", *["######"] * 4, ".####."]


def test_an_unchanged_level_changes_no_file(case):
    for name, command in (("ldtk-as-json", "same.maze game.json"), ("lever", "same.txt m.tmx")):
        run = case(name)
        before = snapshot()
        run(f"apply {command}")
        assert snapshot() == before


def test_a_copy_finds_the_files_that_its_model_names(case):
    run = case("references")
    run("export camp out/a --like maps/apostrophe.tmx")
    run("export camp out/b --like maps/accent.tmj")
    run("export camp out/c --like file-property/m.tmx")
    assert [ElementTree.parse("out/a/one.tmx").find("tileset").get("source"),
            json.loads(Path("out/b/one.tmj").read_text())["tilesets"][0]["source"],
            ElementTree.parse("out/c/one.tmx").find(".//property[@type='file']").get("value")] == [
        "../../tilesets/bob's.tsx", "../../tilesets/château.tsx", "../../file-property/theme.ogg"]
    assert "m.json" not in Path("out/c/one.tmx").read_text()


def test_an_object_that_another_refers_to_goes_only_by_force(case):
    run = case("lever")
    assert_refused(run, "apply no-coin.maze m.tmx", "“coin” at 3,3")
    run("apply --force no-coin.maze m.tmx")
    objects = get_objects("m.tmx")
    assert 4 not in objects and objects[3][0][0].get("value") == "0"


def test_a_new_entity_has_what_ldtk_gives_one(case):
    case("ldtk-derived")("apply --force edit.maze game.ldtk")
    layers = {own["__identifier"]: own for own in ldtk.get_layers(ldtk.parse(Path("game.ldtk")), 0)}
    guard = layers["Entities"]["entityInstances"][-1]
    assert [guard[key] for key in ("__identifier", "__tags", "__worldX")] == [
        "Guard", ["actor"], 48]
    assert guard["fieldInstances"][0]["__value"] == 3


def test_an_opened_wall_loses_its_auto_tile(case):
    def list_drawn():
        return {tuple(tile["px"]) for layer in ldtk.get_layers(ldtk.parse(Path("game.ldtk")), 0)
                for tile in layer.get("autoLayerTiles", [])}

    run = case("ldtk-derived")
    before = list_drawn()
    run("apply open.maze game.ldtk")
    assert before ^ list_drawn() == {(48, 32)}


@pytest.mark.parametrize("is_apart", [False, True])
def test_a_deleted_entity_leaves_no_trace_in_any_level(case, is_apart):
    run = case("blanks")
    path = Path("game.ldtk")
    ldtk.write_project(path, ["#####", "#S.E#", "#...#"], {(2, 1): "chest"}, Random(1), is_apart,
                       has_rules=True)
    run("convert --level First game.ldtk l.maze")
    rewrite("l.maze", "2,1 chest", "2,3 Guard")
    assert_refused(run, "apply --level First l.maze game.ldtk", "“chest” at 2,1")
    run("apply --force --level First l.maze game.ldtk")
    project = ldtk.parse(path)
    assert "chest-2-1" not in json.dumps(project)
    assert project["toc"] == ldtk.list_contents(ldtk.get_layers(project, 0)[1]["entityInstances"])


def test_ldtks_rules_give_stamps_flips_and_lattices_their_order(case):
    run = case("blanks")
    path = Path("game.ldtk")
    ldtk.write_project(path, ["S....", ".....", "....E"], {(2, 0): "chest"}, Random(1), False, True)
    project = ldtk.parse(path)
    project["defs"]["tilesets"][0].update(padding=1, cachedPixelData={"opaqueTiles": "00001"})
    edge = [0, 0, 0, 0, 1, -1, 0, 0, 0]
    project["defs"]["layers"][2]["autoRuleGroups"] = [{"rules": [
        ldtk.rule(1, 1, [1], chance=0.5),
        ldtk.rule(2, 2, edge, flipX=True, breakOnMatch=False, tileMode="Stamp",
                  tileRectsIds=[[2, 3]]),
        ldtk.rule(3, 4, [1], xModulo=2, breakOnMatch=False), ldtk.rule(4, 5, [1])]}]
    path.write_text(json.dumps(project))
    Path("l.txt").write_text("S....\n.##..\n....E\n")
    run("apply --level First l.txt game.ldtk")
    tiles = ldtk.get_layers(ldtk.parse(path), 0)[2]["autoLayerTiles"]
    assert [(tile["t"], tile["f"], tile["px"][0], tile["src"][0]) for tile in tiles] == [
        (5, 0, 16, 81), (4, 0, 32, 65),
        (2, 1, 16, 33), (3, 1, 0, 49), (2, 0, 32, 33), (3, 0, 48, 49)]


def test_a_layer_grows_around_its_new_chunk(case):
    case("infinite")("apply wall.maze m.tmj")
    for layer in json.loads(Path("m.tmj").read_text())["layers"]:
        if "chunks" in layer:
            right = max(chunk["x"] + chunk["width"] for chunk in layer["chunks"])
            assert right <= layer["startx"] + layer["width"]


def test_a_property_of_the_game_is_not_taken_over(case, cli):
    case("own-property")
    cli("apply", "wrap.maze", "wrap.tmx")
    assert ElementTree.parse("wrap.tmx").find(".//property[@name='wrap']").get("value") == "false"


def test_decoration_and_triggers_follow_a_border_and_a_crop(case):
    run = case("resize")
    before = tiled.parse(Path("map.tmx"))
    run("convert map.tmx small.maze")
    run("apply bordered.maze map.tmx")
    _, tiles, objects = tiled.parse(Path("map.tmx"))
    assert [cell for cell, gid in tiles["Decor"].items() if gid] == [(1, 1)]
    assert (objects[2]["x"], objects[2]["y"]) == ("48", "16")
    run("apply small.maze map.tmx")
    assert tiled.parse(Path("map.tmx")) == before


def test_a_comment_in_a_doctype_stays(case, rows_of):
    run = case("doctype")
    head = Path("d.tmx").read_text().split("]>")[0]
    run("apply m.maze d.tmx")
    assert Path("d.tmx").read_text().startswith(head) and rows_of("d.tmx") == rows_of("m.maze")


def test_blanks_at_the_end_of_a_row_are_cells(case):
    case("blanks")("apply edit.maze level.txt")
    assert Path("level.txt").read_text().splitlines()[3] == "###.#.###"


def test_two_new_gaps_are_written_as_gaps(case):
    run = case("blanks")
    Path("m.csv").write_text("1,1,1\n1,0,1\n1,1,1\n")
    Path("l.maze").write_text("mazewright 1\nsize: 3x3\n\n###\n...\n###\n")
    run("apply --wall 1 l.maze m.csv")
    assert Path("m.csv").read_text() == "1,1,1\n0,0,0\n1,1,1\n"


@pytest.mark.parametrize("command", [
    "export campaign game --like game/boss.csv --wall 1", "generate -o hand.maze",
    "apply g.txt hand.maze"])
def test_a_hand_made_level_is_replaced_only_by_force(case, command):
    run = case("hand-made")
    assert_refused(run, command, "--force")
    run(f"{command} --force")


def test_a_conversion_does_not_drop_a_name_or_locks(case):
    run = case("hand-made")
    Path("l.maze").write_text("mazewright 1\nname: Hall\nsize: 1x3\n\nS.E\n\n[locks]\n.x.\n")
    assert_refused(run, "convert g.txt l.maze", "locks")


def test_an_export_that_an_artist_has_edited_stays(case):
    run = case("hand-made")
    run("export campaign out --to txt")
    run("export campaign out --to txt")
    rewrite("out/level-01.txt", ".", "*")
    assert_refused(run, "export campaign out --to txt", "level-01.txt")


@pytest.mark.parametrize("name, old, new", [
    ("a.tmx", "1,1,1", "1,0,1"), ("a.tmj", "1,1,1", "1,0,1"), ("a.json", "###", "#.#")])
def test_a_single_export_knows_that_a_cell_was_edited(case, name, old, new):
    run = case("chests")
    run(f"convert nudged.maze {name}")
    rewrite(name, old, new)
    assert_refused(run, f"convert grown.maze {name}", "since it was exported")


def test_an_export_that_cannot_be_finished_changes_nothing(case):
    run = case("chests")
    Path("set").mkdir()
    for name in "abc":
        shutil.copy("nudged.maze", f"set/{name}.maze")
    run("export set out --to txt")
    shutil.copy("grown.maze", "set/a.maze")
    Path("out/c.txt").unlink()
    Path("out/c.txt").symlink_to("missing/c.txt")
    assert_refused(run, "export --force set out --to txt", "c.txt")


def test_each_writer_that_succeeds_has_its_edit_in_the_file(case, cli):
    case("two-writers")
    before = Path("two.txt").read_text()
    with ThreadPoolExecutor() as pool:
        for _ in range(20):
            Path("two.txt").write_text(before)
            results = pool.map(lambda n: cli("apply", "--level", n, "e.txt", "two.txt"), "12")
            succeeded = [done.returncode == 0 for done in results]
            levels = Path("two.txt").read_text().split("\n\n")
            assert any(succeeded) and succeeded == ["S#E" in level for level in levels]
        results = pool.map(lambda seed: cli("generate", "--count", 5, "--append", "--seed", seed,
                                            "-o", "set"), (1, 200))
        count = sum(5 for done in results if done.returncode == 0)
    assert 0 < count == len(list(Path("set").glob("*.maze")))


def test_a_file_keeps_its_acl(case):
    run = case("chests")
    nobody = 0xffffffff
    # The owner and one more user may write, and the group may do nothing.
    entries = [(0x01, 6, nobody), (0x02, 6, os.getuid()), (0x04, 0, nobody), (0x10, 6, nobody),
               (0x20, 0, nobody)]
    acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)
    try:
        os.setxattr("m.tmx", "system.posix_acl_access", acl)
    except OSError:
        pytest.skip("this file system has no ACLs")
    run("apply nudged.maze m.tmx")
    assert os.getxattr("m.tmx", "system.posix_acl_access") == acl


def test_a_hard_link_that_is_left_behind_is_told_of(case):
    run = case("chests")
    os.link("m.tmx", "other.tmx")
    assert "hard link" in run("apply nudged.maze m.tmx").stderr
    assert "hard link" not in run("apply grown.maze m.tmx").stderr
