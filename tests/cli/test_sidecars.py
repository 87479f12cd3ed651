"""What the command line makes of the locks and keys that are kept beside a game's file."""
import json
from pathlib import Path

HEAD = "mazewright-sidecar 1\n"
ROOM = ["#####", "#...#", "##.##"]


def write_map(cli):
    """A map with a room that no generator would draw, locked in its sidecar."""
    rows = ["#" * 15, "#S" + "." * 12 + "#", *["#" + "." * 13 + "#"] * 7, "#" + "." * 12 + "E#",
            "#" * 15]
    for index, part in enumerate(ROOM):
        rows[4 + index] = rows[4 + index][:5] + part + rows[4 + index][10:]
    Path("game").mkdir()
    cli("convert", "-", "game/map.tmx", stdin="\n".join(rows))
    Path("game/map.tmx.mazewright").write_text(
        f"{HEAD}name: Hall\nsize: 11x15\n"
        + "".join(f"lock {4 + index},5 {part}\n" for index, part in enumerate(ROOM)))


def test_a_campaign_from_a_map_keeps_what_was_locked(cli, rows_of):
    write_map(cli)
    done = cli("generate", "--from", "game/map.tmx", "--count", 4, "--seed", 1, "-o", "campaign")
    levels = sorted(Path("campaign").glob("*.maze"))
    assert (done.returncode, len(levels)) == (0, 4)
    for level in levels:
        assert [row[5:10] for row in rows_of(level)[4:7]] == ROOM


def test_a_damaged_sidecar_stops_a_command(cli):
    write_map(cli)
    Path("game/map.tmx.mazewright").write_text(f"{HEAD}lock the room\n")
    done = cli("generate", "--from", "game/map.tmx")
    assert done.returncode == 2 and "map.tmx.mazewright:2: " in done.stderr


def test_a_sidecar_is_no_level_of_its_folder(cli):
    write_map(cli)
    for patterns in "*.tmx", "map*":
        Path("game/mazewright.ini").write_text(f"[levels]\nfiles={patterns}\n")
        done = cli("check", "--strict", "--json", "game")
        assert (done.returncode, [level["file"] for level in done.objects]) == (0, ["game/map.tmx"])


def test_a_level_in_a_file_of_its_own_has_one_sidecar_however_it_is_reached(cli):
    layer = {"__type": "IntGrid", "__identifier": "Walls", "__cWid": 2, "__cHei": 1,
             "__gridSize": 8, "intGridCsv": [0, 1]}
    Path("Game").mkdir()
    Path("Game/A.ldtkl").write_text(json.dumps({"identifier": "A", "layerInstances": [layer]}))
    Path("Game.ldtk").write_text(json.dumps({"jsonVersion": "1.5.3", "levels": [
        {"identifier": "A", "layerInstances": None, "externalRelPath": "Game/A.ldtkl"}]}))
    Path("Game/A.ldtkl.mazewright").write_text(f"{HEAD}author: Me\n")
    for path in "Game.ldtk", "Game/A.ldtkl":
        assert "author: Me\n" in cli("convert", path, "-").stdout
