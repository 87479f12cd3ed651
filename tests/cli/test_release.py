"""What release 59ffce6 gave, which every later release must still give."""
import hashlib
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parents[2]
RELEASE = ROOT / "tests/data/release/59ffce6"
LEVEL = RELEASE / "everything.maze"
SEEDS = [line.split() for line in (RELEASE / "seeds.txt").read_text().splitlines()]
ANSWERS = list(map(json.loads, (RELEASE / "answers.jsonl").read_text().splitlines()))
# Estimates and wording may be corrected, but keep their keys and types.
MAY_MOVE = {"difficulty", "band", "tour_lower_bound", "error", "reason", "failed"}


def contains(new, old):
    """Whether the new JSON has all of the old, and at most more keys."""
    if isinstance(old, dict):
        return all(key in new and contains(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(contains, new, old))
    return new == old


def as_json(element):
    return {"tag": element.tag, "text": (element.text or "").strip(), "keys": element.attrib,
            "children": list(map(as_json, element))}


@pytest.mark.parametrize("generator", sorted({order[2] for order in SEEDS}))
def test_a_seed_gives_the_same_bytes(cli, generator):
    for digest, *options in SEEDS:
        if options[1] == generator:
            level = cli("generate", *options).stdout.encode()
            assert hashlib.sha256(level).hexdigest()[:16] == digest, options


@pytest.mark.parametrize("level", sorted(RELEASE.glob("*.maze")), ids=lambda path: path.name)
def test_a_stored_level_is_saved_with_the_same_bytes(cli, level):
    assert cli("convert", level, "out.maze").returncode == 0
    assert Path("out.maze").read_bytes() == level.read_bytes()


def test_an_edited_level_keeps_all_else_and_its_version(cli):
    moved = LEVEL.read_text().replace("#S..*", "#.S.*")
    assert cli("convert", "--start", "1,2", LEVEL, "-").stdout == moved


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: " ".join(answer["arguments"]))
def test_json_keeps_its_keys_and_values(cli, answer, monkeypatch):
    monkeypatch.chdir(RELEASE)
    done = cli(*answer["arguments"])
    assert (done.returncode, len(done.objects)) == (answer["exit"], len(answer["objects"]))
    for new, old in zip(done.objects, answer["objects"]):
        for key, value in old.items():
            assert type(new[key]) is type(value) and (key in MAY_MOVE or new[key] == value), key


@pytest.mark.parametrize("name, options", [
    ("level.txt", ()), ("level.csv", ()), ("matrix.json", ("--to", "matrix", "--wall-as", 0))])
def test_an_export_for_game_code_has_the_same_bytes(cli, name, options):
    cli("convert", *options, LEVEL, name)
    assert Path(name).read_bytes() == (RELEASE / "exports" / name).read_bytes()


@pytest.mark.parametrize("name", ["level.h", "level.json"])
def test_an_export_that_has_grown_keeps_its_lines_and_replaces_the_old_one(cli, name):
    old = (RELEASE / "exports" / name).read_text()
    Path(name).write_text(old)
    assert cli("convert", LEVEL, name).returncode == 0
    lines = iter(Path(name).read_text().splitlines())
    assert all(line in lines for line in old.splitlines())


@pytest.mark.parametrize("name, parse", [
    ("level.tmj", json.loads), ("level.tmx", lambda text: as_json(ElementTree.fromstring(text)))])
def test_a_tiled_export_keeps_every_field(cli, name, parse):
    cli("convert", LEVEL, name)
    assert contains(parse(Path(name).read_text()), parse((RELEASE / "exports" / name).read_text()))


@pytest.mark.parametrize("name", ["level.tmx", "level.tmj", "level.json"])
def test_a_stored_export_reads_back_whole(cli, name):
    not_exported = ("target:", "rules:", "wrap:", "gate:", "x-own:")
    lines = LEVEL.read_text().split("\n[locks]")[0].splitlines()
    assert (cli("convert", RELEASE / "exports" / name, "-").stdout.splitlines()
            == [line for line in lines if not line.startswith(not_exported)])


def test_settings_keep_their_names_and_types():
    schema = ElementTree.parse(next(ROOT.glob("data/*.gschema.xml")))
    assert ({f"{key.get('name')} {key.get('type')}" for key in schema.iter("key")}
            >= set((RELEASE / "settings.txt").read_text().splitlines()))
