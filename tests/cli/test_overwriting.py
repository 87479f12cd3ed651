"""No command destroys what a file holds beyond what it writes, unless it is forced to."""
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

DATA = Path(__file__).parents[1] / "data"
LEVEL = DATA / "release/59ffce6/everything.maze"
OTHER = DATA / "release/59ffce6/notepad.maze"
EXPORTS = sorted(DATA.glob("release/*/exports/*"))


def assert_refused(cli, path, cause, *command):
    before = Path(path).read_bytes()
    done = cli(*command)
    assert (done.returncode, Path(path).read_bytes()) == (2, before)
    assert cause in done.stderr and "--force" in done.stderr
    assert cli(*command, "--force").returncode == 0 and Path(path).read_bytes() != before


def test_a_map_is_not_converted_over_its_own_art(cli):
    shutil.copy(DATA / "editors/art-layer.tmx", "a.tmx")
    assert_refused(cli, "a.tmx", "the layer “Art”", "convert", "a.tmx", "a.tmx")


@pytest.mark.parametrize("first, second, to", [
    ("a.maze", "b.maze", "json"), ("a.txt", "b.txt", "maze"), ("a.json", "b.json", "csv")])
def test_a_pattern_with_two_matches_spares_the_second(cli, first, second, to):
    cli("convert", LEVEL, first)
    cli("convert", OTHER, second)
    assert_refused(cli, second, "a level in another format", "convert", "--to", to, first, second)


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parts[-3]}/{path.name}")
def test_an_untouched_export_is_replaced_in_silence(cli, export):
    shutil.copy(export, export.name)
    route = ["--route"] if export.suffix in (".png", ".svg", ".pdf") else []
    for level in (OTHER, LEVEL, OTHER):
        done = cli("convert", *route, level, export.name)
        assert done.returncode == 0 and "lost" not in done.stderr
    assert Path(export.name).read_bytes() != export.read_bytes()


@pytest.mark.parametrize("name", ["a.tmx", "a.json", "a.txt", "a.csv", "a.h", "a.maze"])
def test_line_endings_from_a_checkout_are_nobodys_work(cli, name):
    cli("convert", LEVEL, name)
    Path(name).write_bytes(Path(name).read_bytes().replace(b"\n", b"\r\n"))
    assert cli("convert", "--start", "1,2", LEVEL, name).returncode == 0


@pytest.mark.parametrize("name, old, new, cause", [
    ("a.tmx", b"</map>", b'<imagelayer name="Sky"/></map>', "the layer “Sky”"),
    ("a.tmx", b" </properties>", b'<property name="music"/></properties>', "the property “music”"),
    ("a.tmx", b'type="end" gid', b'type="end" rotation="90" gid', "did not write"),
    ("a.tmj", b'"tilesets":[', b'"tilesets":[{"firstgid":9,"source":"x.tsx"},', "tileset “x.tsx”"),
    ("a.json", b'"rows"', b'"music": 3, "rows"', "the key “music”"),
    ("a.json", b'"name" : "ghost",', b'"name" : "ghost", "speed": 2,', "did not write"),
    ("a.txt", b"#S", b"Level 1\n#S", "did not write"),
    ("a.txt", b"\n#*", b"\n\n#*", "did not write"),
    ("a.csv", b"*", b"7", "did not write"),
    ("a.h", b"#endif", b"int lives = 3;\n#endif", "did not write"),
    ("a.h", b"false", b"10", "did not write"),
    ("a.svg", b"</svg>", b"<text>Ours</text></svg>", "did not write"),
    ("a.pdf", b"%%EOF", b"%%EOF\n9 0 obj <</Type/Annot>> endobj\n%%EOF", "did not write"),
    ("a.maze", b"#S", b"<<<<<<< ours\n#S", "did not write"),
    ("a.maze", b"mazewright 1", b"mazewright 99", "did not write")])
def test_what_was_added_to_an_export_is_spared(cli, name, old, new, cause):
    cli("convert", LEVEL, name)
    assert old in Path(name).read_bytes()
    Path(name).write_bytes(Path(name).read_bytes().replace(old, new, 1))
    assert_refused(cli, name, cause, "convert", OTHER, name)


def test_a_picture_that_another_program_saved_is_spared(cli):
    cli("convert", LEVEL, "a.png")
    Image.open("a.png").rotate(180).save("a.png")
    assert_refused(cli, "a.png", "did not write", "convert", OTHER, "a.png")


def test_a_matrix_of_tile_codes_is_spared(cli):
    Path("a.json").write_text(json.dumps([[1, 10], [0, 11]]))
    assert_refused(cli, "a.json", "did not write", "convert", "--to", "matrix", OTHER, "a.json")


def test_generate_and_the_report_have_the_same_guard(cli):
    shutil.copy(DATA / "editors/art-layer.tmx", "a.tmx")
    assert_refused(cli, "a.tmx", "the layer “Art”", "generate", "-o", "a.tmx")
    Image.new("RGB", (9, 9)).save("manual.pdf")
    assert_refused(cli, "manual.pdf", "did not write", "analyze", "--report", "manual.pdf", OTHER)
    assert cli("analyze", "--report", "manual.pdf", OTHER).returncode == 0


def test_a_scratch_file_takes_one_format_after_another(cli):
    Path("scratch").touch()
    for to in ("txt", "tmx", "png", "json", "matrix", "h", "maze", "maze"):
        assert cli("convert", "--to", to, LEVEL, "scratch").returncode == 0, to


def test_a_pipe_in_a_folder_is_an_error_but_one_that_is_named_is_read(cli):
    os.mkfifo("p.maze")
    shutil.copy(OTHER, "q.maze")
    done = cli("check", "--json", ".")
    assert [level["status"] for level in done.objects] == ["error", "solvable"]
    assert "not a regular file" in done.stderr
    with subprocess.Popen(["cp", OTHER, "p.maze"]):
        assert cli("check", "p.maze").returncode == 0
