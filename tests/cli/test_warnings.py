import pytest


def level(keys, row):
    return f"mazewright 2\nsize: 1x{len(row)}\n{keys}\n\n{row}\n"


@pytest.mark.parametrize("keys, row, warning", [
    ("one-way: 0,1 left", "..SE", "can get stuck from 0,1"),
    ("target: 60..80", "S..E", "outside the level’s target 60..80"),
    ("target: hard", "S..E", "“hard” is not a range"),
    ("rules: no-deadends", "S..E", "“no-deadends” is not understood"),
    ("pin: 0,3 capsule", "SE#.", "the pellet at 0,3"),
    ("pin: 0,3 ghost", "SE#.", "the ghost at 0,3"),
    ("pin: 0,4 ghost\ngate: 0,2\ndoor: 0,3 red", "SE#..", "the ghost at 0,4"),
])
def test_a_warning_fails_a_level_only_when_strict(cli, keys, row, warning):
    for command in "check", "analyze":
        done = cli(command, "--json", "-", stdin=level(keys, row))
        assert done.returncode == 0 and warning in done.stderr
        assert [warning in text for text in done.objects[0]["warnings"]] == [True]
        done = cli(command, "--strict", "-", stdin=level(keys, row))
        assert done.returncode == 1 and done.stderr.count("warning:") == 1


def test_a_ghost_behind_a_gate_and_a_level_on_target_pass_strictly(cli):
    text = level("pin: 0,3 ghost\ngate: 0,2\ntarget: 0..100", "SE#.")
    assert cli("check", "--strict", "-", stdin=text).returncode == 0


def test_the_walk_into_a_softlock_is_given(cli):
    [answer] = cli("analyze", "--json", "-", stdin=level("one-way: 0,1 left", "..SE")).objects
    assert answer["softlock_path"] == [[0, 2], [0, 1]]


def test_the_reason_names_the_key_and_its_door(cli):
    done = cli("check", "-", stdin=level("door: 0,1 red\nkey: 0,2 red", "S..E"))
    assert done.stdout == "-: unsolvable: the red key is behind the red door\n"


def test_a_level_beyond_the_limit_is_an_error_and_no_guess(cli):
    side = 1100
    keys = "".join(f"key: 1,{i} k{i}\ndoor: 2,{i} k{i}\n" for i in range(8))
    rows = "S" + "." * (side - 2) + "E\n" + ("." * side + "\n") * (side - 1)
    done = cli("check", "--json", "-", stdin=f"mazewright 2\nsize: {side}x{side}\n{keys}\n{rows}")
    assert done.returncode == 2 and done.objects[0]["status"] == "error"
    assert "limit" in done.objects[0]["error"]


def test_a_tunnel_is_not_taken_for_start_and_end(cli):
    [answer] = cli("check", "--json", "--wrap", "left-right", "-",
                   stdin="#####\n.....\n#####\n").objects
    assert answer["status"] == "incomplete"
