"""What each release gave, which every later release must still give."""
import hashlib
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parents[2]
FIRST, SECOND = RELEASES = [ROOT / "tests/data/release" / name for name in ("59ffce6", "f6d553f")]
SEEDS = [line.split() for release in RELEASES
         for line in (release / "seeds.txt").read_text().splitlines()]
ANSWERS = [pytest.param(release, answer, id=" ".join([release.name, *answer["arguments"]]))
           for release in RELEASES
           for answer in map(json.loads, (release / "answers.jsonl").read_text().splitlines())]
# Estimates and wording may be corrected, but keep their keys and types.
MAY_MOVE = {"difficulty", "band", "tour_lower_bound", "error", "reason", "failed", "warnings",
            "clear_rate", "clear_rate_margin", "median_steps", "cut_off", "deaths"}
# The window's repair is to become the only one.
MAY_GO = {"editor_repair"}
NOT_EXPORTED = ("target:", "rules:", "game-options:", "generator:", "seed:", "x-own:", "old-gate:")

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def is_for_the_game(item):
    return isinstance(item, dict) and item.get("keys", item).get("name") in (
        "ghosts", "ghost-speed", "fright", "lives", "mistakes", "speed", "medals",
        "record-seconds", "gold-seconds", "silver-seconds", "bronze-seconds")


def contains(new, old):
    """Whether the new JSON has all of the old in its order, and at most more keys and items that
    hold a checksum, a game option or a time."""
    if isinstance(old, dict):
        return all(key in new and is_kept(key, new[key], value) for key, value in old.items())
    if isinstance(old, list):
        new = [item for item in new if not is_checksum(item) and not is_for_the_game(item)]
        return len(new) == len(old) and all(map(contains, new, old))
    return new == old


def is_kept(key, new, old):
    if key in MAY_MOVE:
        return type(new) is type(old) or {type(new), type(old)} == {int, float}
    return contains(new, old)


def is_checksum(item):
    """Whether it is a Tiled property of that name, in JSON or XML."""
    return isinstance(item, dict) and "checksum" in item.get("keys", item).get("name", "")


def as_json(element):
    return {"tag": element.tag, "text": (element.text or "").strip(), "keys": element.attrib,
            "children": list(map(as_json, element))}


@pytest.mark.parametrize("generator", sorted({order[2] for order in SEEDS}))
def test_a_seed_gives_the_same_bytes(cli, generator):
    for digest, *options in SEEDS:
        if options[1] == generator:
            level = cli("generate", *options).stdout.encode()
            assert hashlib.sha256(level).hexdigest()[:16] == digest, options


@pytest.mark.parametrize("level", [path for release in RELEASES
                                   for path in sorted(release.glob("*.maze"))],
                         ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stored_level_is_saved_with_the_same_bytes(cli, level):
    assert cli("convert", level, "out.maze").returncode == 0
    assert Path("out.maze").read_bytes() == level.read_bytes()


@each_release
def test_an_edited_level_keeps_all_else_and_its_version(cli, release):
    level = release / "everything.maze"
    moved = level.read_text().replace("#S..*", "#.S.*")
    assert cli("convert", "--start", "1,2", level, "-").stdout == moved


@pytest.mark.parametrize("release, answer", ANSWERS)
def test_json_keeps_its_keys_and_values(cli, release, answer, monkeypatch):
    monkeypatch.chdir(release)
    done = cli(*answer["arguments"])
    assert (done.returncode, len(done.objects)) == (answer["exit"], len(answer["objects"]))
    for new, old in zip(done.objects, answer["objects"]):
        for key in old.keys() - (MAY_GO - new.keys()):
            assert is_kept(key, new[key], old[key]), key
            assert key in MAY_MOVE or isinstance(new[key], type(old[key])), key


@each_release
@pytest.mark.parametrize("name, options", [
    ("level.txt", ()), ("level.csv", ()), ("matrix.json", ("--to", "matrix", "--wall-as", 0))])
def test_an_export_for_game_code_has_the_same_bytes(cli, release, name, options):
    cli("convert", *options, release / "everything.maze", name)
    assert Path(name).read_bytes() == (release / "exports" / name).read_bytes()


@each_release
def test_a_header_keeps_its_lines(cli, release):
    cli("convert", release / "everything.maze", "level.h")
    lines = iter(Path("level.h").read_text().splitlines())
    assert all(line in lines for line in (release / "exports/level.h").read_text().splitlines())


@each_release
@pytest.mark.parametrize("name, parse", [
    ("level.json", json.loads), ("level.tmj", json.loads),
    ("level.tmx", lambda text: as_json(ElementTree.fromstring(text)))])
def test_an_export_keeps_every_field(cli, release, name, parse):
    cli("convert", release / "everything.maze", name)
    assert contains(parse(Path(name).read_text()), parse((release / "exports" / name).read_text()))


@each_release
@pytest.mark.parametrize("name", ["level.tmx", "level.tmj", "level.json"])
def test_a_stored_export_reads_back_whole(cli, release, name):
    # In format 1, these two keys mean nothing.
    left_out = NOT_EXPORTED + (("wrap:", "gate:") if release == FIRST else ())
    lines = (release / "everything.maze").read_text().split("\n[locks]")[0].splitlines()
    assert (cli("convert", release / "exports" / name, "-").stdout.splitlines()
            == [line for line in lines if not line.startswith(left_out)])


@each_release
def test_a_stored_picture_reads_back_as_its_walls(rows_of, release):
    def walls(path):
        return [[symbol == "#" for symbol in row] for row in rows_of(path)]
    assert walls(release / "exports/level.png") == walls(release / "everything.maze")


@each_release
def test_settings_keep_their_names_and_types(release):
    schema = ElementTree.parse(next(ROOT.glob("data/*.gschema.xml")))
    assert ({f"{key.get('name')} {key.get('type')}" for key in schema.iter("key")}
            >= set((release / "settings.txt").read_text().splitlines()))


@pytest.mark.parametrize("name", ["codes.csv", "pack.txt", "maps/hall.tmj", "rooms/bits.csv"])
def test_a_project_reads_its_levels_as_before(cli, name):
    level = SECOND / "project-levels" / f"{Path(name).name}.maze"
    assert cli("convert", SECOND / "project" / name, "-").stdout == level.read_text()


def test_a_project_sets_the_game(cli):
    Path("mazewright.ini").write_text((SECOND / "project/mazewright.ini").read_text())
    Path("board.maze").write_text((SECOND / "board.maze").read_text())
    said = "--ghosts arcade --ghost-speed 60 --fright 3 --lives 2 --mistakes 4".split()
    governed, told, plain = (
        cli("playtest", "--json", "--games", 100, *arguments).objects[0]["deaths"]
        for arguments in (["board.maze"], ["board.maze", *said], [SECOND / "board.maze"]))
    assert governed == told != plain


def test_a_campaign_is_exported_in_its_order_with_every_field(cli):
    assert cli("export", "--to", "json", SECOND / "campaign", "out").returncode == 0
    stored = sorted((SECOND / "delivered").iterdir())
    assert [path.name for path in stored] == sorted(path.name for path in Path("out").iterdir())
    for path in stored:
        assert contains(json.loads(Path("out", path.name).read_text()),
                        json.loads(path.read_text())), path.name
