"""What each release offered and stored, which every later release must still take."""
import re
import shutil
from pathlib import Path

import pytest
from driver import wait
from game_map import MAP, RED, SIZE
from gi.repository import Gio

FIRST, SECOND = RELEASES = [Path(__file__).parents[1] / "data/release" / name
                            for name in ("59ffce6", "f6d553f")]
APP_ID = "io.github.mazewright.Mazewright"


def take_up(release, home, *drafts):
    """Lays out the release's files and state as its user left them, with only those drafts."""
    state = home / ".local/state/mazewright"
    (state / "drafts").mkdir(parents=True)
    shutil.copy(release / "exports/level.tmx", home / "game.tmx")
    for folder in "game", "campaign":
        if (release / folder).exists():
            shutil.copytree(release / folder, home / folder)
    for name in [*(path.name for path in release.glob("state/*.ini")),
                 *(f"drafts/{draft}.maze" for draft in drafts)]:
        text = (release / "state" / name).read_text().replace("/levels/", f"{home}/")
        (state / name).write_text(restamp(text))


def restamp(draft):
    """A copy of a file has another stamp, and would pass for changed."""
    match = re.search("draft-of: file://(.*)", draft)
    if not match or not Path(match[1]).exists():
        return draft
    status = Path(match[1]).stat()
    seconds, rest = divmod(status.st_mtime_ns, 10 ** 9)
    stamp = f"{seconds}.{rest:09}-{status.st_size}-{status.st_ino}"
    return re.sub("(?<=draft-stamp: ).*", stamp, draft)


def test_every_action_is_still_there(edit):
    edit("S.E")
    bus, offered = Gio.bus_get_sync(Gio.BusType.SESSION), set()
    for prefix, path in (("app", ""), ("win", "/window/1")):
        actions, = bus.call_sync(APP_ID, f"/{APP_ID.replace('.', '/')}{path}", "org.gtk.Actions",
                                 "DescribeAll", None, None, 0, -1)
        offered |= {f"{prefix}.{name} {action[1]}".strip() for name, action in actions.items()}
    for release in RELEASES:
        assert offered >= set((release / "actions.txt").read_text().splitlines())


@pytest.mark.parametrize("release, draft, row, edited_row", [
    (FIRST, "draft", "#.#####.#", "#.##.##.#"), (SECOND, "my-level", "#.#########", "#.#.###.###")
], ids=["59ffce6", "f6d553f"])
def test_a_draft_is_saved_and_exported(start, tmp_path, release, draft, row, edited_row):
    take_up(release, tmp_path, draft)
    editor = start(title="my level.maze (recovered)")
    editor.keys("ctrl+s")
    tiles = ",".join(str(int(symbol == "#")) for symbol in edited_row)
    wait(lambda: (tmp_path / "game.tmx").read_text().count(tiles)
         > (release / "exports/level.tmx").read_text().count(tiles))
    assert ((tmp_path / "my level.maze").read_text()
            == (release / "everything.maze").read_text().replace(row, edited_row))


def test_a_best_time_of_the_first_release_is_shown(start, tmp_path):
    take_up(FIRST, tmp_path)
    editor = start(FIRST / "everything.maze", title="everything.maze")
    editor.keys("F5")
    editor.expect_text("Best 0:00.6")


def test_best_times_in_real_time_and_stepwise_are_shown(start, tmp_path):
    take_up(SECOND, tmp_path)
    editor = start(SECOND / "race.maze", title="race.maze")
    editor.keys("F5")
    editor.expect_text("Best 0:00.5")
    editor.click("Stepwise")
    editor.expect_text("Best 0:01.9")


def test_a_folder_is_listed_in_its_order_and_exported_as_last_time(start, tmp_path):
    take_up(SECOND, tmp_path)
    (tmp_path / "out").mkdir()
    editor = start(tmp_path / "campaign", title="level-02.maze")
    editor.keys("ctrl+shift+a")
    editor.wait_for_window("Export All")
    editor.keys("alt+e")
    editor.choose_file("Export All Levels", tmp_path / "out")
    # The boss has ghosts, so bots now rate it, and its target was set for its shape.
    editor.wait_for_window("Export Despite Warnings?")
    editor.keys("alt+e")
    wait((tmp_path / "out/index.json").exists)
    assert (re.findall(r"[\w-]+\.tmx", (tmp_path / "out/index.json").read_text())
            == ["level-02.tmx", "boss.tmx", "level-01.tmx"])


def test_the_answer_on_which_value_is_a_wall_is_offered_again(start, tmp_path):
    take_up(SECOND, tmp_path)
    (tmp_path / "game/other.csv").write_text("0,0,0,0,0\n2,1,0,1,3\n0,0,1,0,0\n")
    editor = start(tmp_path / "game/other.csv", title="other.csv")
    editor.expect_text("Nothing shows whether 0 or 1 is a wall")
    editor.find("“1”, 3 times: Wall")


def test_a_remembered_answer_writes_into_a_map_without_asking(start, tmp_path):
    take_up(SECOND, tmp_path)
    path = tmp_path / "game/map.tmx"
    editor = start(path, title="map.tmx")
    editor.drag(SIZE, (1, 2))
    editor.keys("ctrl+s")
    wait(lambda: "1,1,1,1,1,0,0,1,0,0," in path.read_text())


@pytest.mark.parametrize("draft, name, old, new", [
    ("pack", "pack.txt", "#S...E#", "#S.#.E#"), ("bits", "bits.csv", "2,0,0,0,3", "2,0,1,0,3")])
def test_a_draft_that_does_not_say_how_it_was_read_is_written_back(start, tmp_path, draft, name,
                                                                   old, new):
    take_up(SECOND, tmp_path, draft)
    editor = start(title=f"{name} (recovered)")
    editor.keys("ctrl+s")
    editor.expect_text("1 cell will change")
    editor.keys("Return")
    wait(lambda: (tmp_path / "game" / name).read_text()
         == (SECOND / "game" / name).read_text().replace(old, new))


def test_a_draft_of_a_map_is_shown_in_its_art_and_written_back(start, tmp_path):
    take_up(SECOND, tmp_path, "map")
    editor = start(title="map.tmx (recovered)")
    wait(lambda: editor.colour_at(SIZE, (1, 2)) == RED)
    editor.keys("ctrl+s")
    editor.wait_for_window("map.tmx –")
    assert (tmp_path / "game/map.tmx").read_text() == MAP.format(1)
    assert "lock 2,0 ..\n" in (tmp_path / "game/map.tmx.mazewright").read_text()


def test_drafts_of_a_campaign_come_back_in_one_window(start, tmp_path):
    take_up(SECOND, tmp_path, "level-01", "level-02")
    editor = start(title="level-02.maze (recovered)")
    editor.keys("ctrl+shift+l")
    wait(lambda: all("[locks]" in (tmp_path / f"campaign/level-0{n}.maze").read_text()
                     for n in (1, 2)))
