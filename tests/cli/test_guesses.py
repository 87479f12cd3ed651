"""No level passes on a guess, and no row or level is dropped in silence."""
import json
from pathlib import Path

import pytest

DATA = Path(__file__).parents[1] / "data"
CASES = DATA / "checking"
LEGEND = ["--legend", "wall=1", "--legend", "start=2", "--legend", "end=3"]
MAP = ('<map orientation="orthogonal" width="5" height="2" tilewidth="8" tileheight="8">'
       '<layer name="Walls"><data encoding="csv">{},1,1,1,1,1</data></layer>'
       '<objectgroup><object name="start" x="1" y="1"/><object name="exit" x="33" y="1"/>{}'
       '</objectgroup>{}</map>')
POLYLINE = ('<objectgroup name="Collision"><object x="20" y="0"><polyline points="0,0 0,16"/>'
            '</object></objectgroup>')


def check(cli, text, *options):
    return cli("check", "--json", *options, "-", stdin=text).objects


def list_kinds(answer):
    return [(diagnostic["kind"], diagnostic["cells"]) for diagnostic in answer["diagnostics"]]


@pytest.mark.parametrize("text, options, cause, cells", [
    ("1,1,1,1,1\n1,2,7,3,1\n1,1,1,0,1\n", [*LEGEND, "--legend", "floor=0"], "“7”", [[1, 2]]),
    (MAP.format("4,4,7,4,4", "", ""), ["--legend", "wall=1", "--legend", "floor=4"], "“7”",
     [[0, 2]]),
    ("####\nS.#E\n#.\n####\n", [], "shorter", [[2, 2], [2, 3]]),
    ("#,#,#,#\nS,.,,E\n#,#,#,#\n", [], "empty", [[1, 2]]),
    (MAP.format("0,0,0,0,0", "", POLYLINE), [], "polyline", [[0, 2]]),
    ("15,10,14\n", ["--sides", "top=2,left=1,right=4,bottom=8", "--start", "1,1", "--end", "1,5"],
     "two rooms", [[1, 2]]),
])
def test_a_guess_that_decides_the_verdict_is_an_error_until_it_is_settled(
        cli, text, options, cause, cells):
    [answer] = check(cli, text, *options)
    assert answer["status"] == "error" and list_kinds(answer) == [("unreadable", cells)]
    assert all(part in answer["error"] for part in (cause, "{},{}".format(*cells[0]), "--doubtful"))
    assert cli("convert", *options, "-", "-", stdin=text).returncode == 2
    assert [check(cli, text, *options, "--doubtful", what)[0]["status"]
            for what in ("floor", "wall")] == ["solvable", "unsolvable"]


def test_a_project_settles_guesses_too(cli):
    Path("a.txt").write_text((CASES / "guesses/short-row.txt").read_text())
    Path("mazewright.ini").write_text("[levels]\ndoubtful=wall\n")
    assert cli("check", "a.txt").returncode == 1
    assert cli("check", "--doubtful", "floor", "a.txt").returncode == 0
    assert "floor or wall" in cli("check", "--doubtful", "lava", "a.txt").stderr


def test_a_guess_that_decides_only_the_length_is_a_warning(cli):
    done = cli("check", "--json", "--strict", DATA / "pictures/pale-wall.png")
    assert done.returncode == 1 and list_kinds(done.objects[0]) == [("guess", [[3, 4]])]
    assert "22 with floor at 3,4, and 30 with walls" in done.stderr


@pytest.mark.parametrize("text, options", [
    ("1,1,1,1,1\n1,2,7,3,1\n1,1,1,1,1\n", LEGEND),
    ("1,1,1,1,1\n1,2,7,3,1\n1,1,1,1,1\n", ["--wall", "1"]),
    ("1,1,7,1,1\n1,2,0,3,1\n1,1,1,1,1\n", [*LEGEND, "--legend", "floor=0"]),
    ("####\nS #E\n#\n####\n", []),
    (json.dumps([list(row) for row in ("#####", "S. .E", "#####")]), []),
    ("#,#,#,#\nS,,,E\n#,#,#,#\n", []),
    ("#####\nS...E\n##\n", []),
    ("#####\n..#..\n#...#\n#####\n", []),
    ("# ###\n#.. #\n###.#\n", []),
])
def test_what_is_no_guess_or_decides_nothing_passes_in_silence(cli, text, options):
    assert cli("check", "--strict", *options, "-", stdin=text).returncode == 0


def test_the_mouths_of_a_tunnel_are_no_start_and_end(cli):
    path = CASES / "guesses/tunnel-mouths.js"
    done = cli("check", path)
    assert done.returncode == 2 and "7,0 and 7,21" in done.stderr and "“o”" in done.stderr
    assert cli("check", "--start", "7,0", "--end", "7,21", path).returncode == 0


@pytest.mark.parametrize("name, status, kind, cells", [
    ("coin.tmx", "unsolvable", "in-wall", [[1, 2]]),
    ("exit-in-wall.tmx", "solvable", "in-wall", [[1, 2]]),
    ("two-starts.txt", "solvable", "second-start", [[1, 1], [1, 5]]),
    ("door-in-format-1.maze", "solvable", "setting", [[1, 2]]),
    ("misspelt-key.maze", "solvable", "setting", [[1, 2]])])
def test_a_likely_mistake_is_one_warning_with_its_cells(cli, name, status, kind, cells):
    [answer] = cli("check", "--json", CASES / "guesses" / name).objects
    assert answer["status"] == status and list_kinds(answer)[0] == (kind, cells)
    done = cli("check", "--strict", CASES / "guesses" / name)
    assert done.returncode == 1 and done.stderr.count(answer["warnings"][0]) == 1


@pytest.mark.parametrize("row, coins", [("S.*.E", 1), ("S...E", 0)])
def test_opening_the_wall_around_a_coin_gives_what_was_drawn(cli, rows_of, row, coins):
    Path("m.tmx").write_text(MAP.format("0,0,1,0,0", '<object type="coin" x="17" y="1"/>', ""))
    Path("l.txt").write_text(f"{row}\n#####\n")
    assert cli("apply", "l.txt", "m.tmx").returncode == 0
    assert rows_of("m.tmx")[0] == row and Path("m.tmx").read_text().count("coin") == coins


STRINGS = ['"#####"', '"#S.E#"', '"#...#"', '"#####"']
NUMBERS = ["{1,1,1,1,1}", "{1,2,0,3,1}", "{1,0,0,0,1}", "{1,1,1,1,1}"]


@pytest.mark.parametrize("rows", [STRINGS, NUMBERS])
@pytest.mark.parametrize("place", range(5))
@pytest.mark.parametrize("comment", [
    "# {},", "#{},", "## {},", "// {},", "/* {}, */", "--{},", "-- {},", "--[[\n{},\n]]",
    "#if 0\n{},\n#endif", "#if 0\n#ifdef A\n{},\n#else\n#endif\n#endif"])
def test_a_row_that_is_commented_out_is_no_row(cli, rows, place, comment):
    lines = [f"{row}," for row in rows]
    lines.insert(place, comment.format(rows[2]))
    done = cli("convert", "--to", "txt", "-", "-", stdin="\n".join(["level = {", *lines, "}"]))
    assert done.stdout.split() == [row.strip('"') for row in STRINGS], done.stderr


@pytest.mark.parametrize("name, rows, status", [
    ("comments/level.py", 5, "unsolvable"), ("comments/numbers.py", 4, "unsolvable"),
    ("comments/if0.c", 4, "solvable"), ("found-grids/room.js", 5, "solvable"),
    ("found-grids/nested-keys.json", 3, "solvable")])
def test_a_program_has_the_rows_that_it_runs_with(cli, name, rows, status):
    [answer] = cli("check", "--json", CASES / name).objects
    assert (answer["rows"], answer["status"]) == (rows, status)


def test_a_comment_ends_with_any_kind_of_line(cli, rows_of):
    path = CASES / "comments/numbers.py"
    Path("a.py").write_bytes(path.read_bytes().replace(b"\n", b"\r"))
    assert rows_of("a.py") == rows_of(path)


def test_a_commented_call_between_rows_leaves_one_level(cli):
    lines = [f"add({row});" for row in STRINGS]
    lines.insert(1, f"// add({STRINGS[2]});")
    assert [answer["rows"] for answer in check(cli, "\n".join(["void f() {", *lines, "}"]))] == [4]


@pytest.mark.parametrize("between, cause", [
    ('#ifdef HARD\n"#.#.#",\n#else\n"#...#",\n#endif', "preprocessor"), ("OPEN_ROW,", "OPEN_ROW")])
def test_rows_that_depend_on_code_are_refused(cli, between, cause):
    lines = [f"{row}," for row in STRINGS[:2]] + [between] + [f"{STRINGS[2]},"] * 3
    [answer] = check(cli, "\n".join(["level = {", *lines, "}"]))
    assert cause in answer["error"]


def make_room(side, floor="."):
    inside = [f"#{floor * (side - 2)}#"] * (side - 3)
    return ["#" * side, f"#S{floor * (side - 4)}E#", *inside, "#" * side]


SMALL, LARGE = ["#####", "#S#E#", "#...#", "#####"], make_room(21)


@pytest.mark.parametrize("text, sizes", [
    (f"L = {json.dumps([SMALL, LARGE])};", [4, 21]),
    (f"L = {json.dumps([LARGE, make_room(5, ' '), ['S#E']])};", [21, 5, 1]),
    (f"a = {json.dumps(SMALL)};\nb = {json.dumps(LARGE)};", [4, 21]),
    (f"L = [{{grid: {json.dumps(SMALL)}}}, {{grid: {json.dumps(LARGE)}}}];", [4, 21]),
    (json.dumps({"levels": [make_room(5, " "), LARGE]}), [5, 21]),
    (json.dumps({"first": SMALL, "map": LARGE}), [4, 21]),
    (f"steps = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];\nb = {json.dumps(LARGE)};", [21]),
    (f"names = [['one', 'two', 'six']];\nb = {json.dumps(LARGE)};", [21]),
    (json.dumps({"map": LARGE, "heights": [[1, 2, 3]] * 3}), [21]),
])
def test_members_of_a_list_and_arrays_in_the_same_symbols_are_levels(cli, text, sizes):
    assert [answer.get("rows") for answer in check(cli, text)] == sizes


@pytest.mark.parametrize("key", ["jsonVersion", "tilewidth", "layers", "layerInstances"])
def test_a_nested_key_names_no_format(cli, key):
    text = json.dumps({"meta": {key: 1, "layers": []}, "grid": ["#####", "#S.E#", "#####"]})
    assert check(cli, text)[0]["steps"] == 2
