"""Takes the pictures in docs/images. Run it as ./dev screenshots."""
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from driver import CLI, Editor, wait, xdotool
from neon_map import write_neon_map
from PIL import Image, ImageOps

SOURCE = Path(os.environ["MW_SOURCE"])


def open_example(home: Path, name: str, scheme: str = "light") -> Editor:
    shutil.copytree(SOURCE / "data/examples", home / "levels")
    return Editor(home, home / f"levels/{name}.maze", ADW_DEBUG_COLOR_SCHEME=f"prefer-{scheme}")


def capture(editor: Editor, name: str) -> None:
    xdotool("mousemove", 1399, 899)
    wait(lambda: not any("Bots are playing" in text for text in editor.labels()
                         if text.startswith("Solvable")))
    time.sleep(2)
    x, y, width, height = editor.window_box()
    window = editor.screenshot().convert("RGB").crop((x, y, x + width, y + height))
    window.crop(window.getbbox()).save(SOURCE / f"docs/images/{name}.png", optimize=True)
    editor.stop()


def draw_game(folder: Path) -> Path:
    board = subprocess.check_output([CLI, *"generate --algorithm classic --seed 5".split()])
    folder.mkdir()
    return write_neon_map(folder, board.decode())


def overview(home: Path) -> None:
    draw_game(home / "game")
    for command in ("generate --from game/map.tmx --count 8 --ramp --seed 1 -o campaign",
                    "export campaign game/levels --like game/map.tmx"):
        subprocess.run([CLI, *command.split()], cwd=home, check=True)
    editor = Editor(home, home / "game/levels", title="level-01",
                    ADW_DEBUG_COLOR_SCHEME="prefer-dark")
    xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", 1380, 860)
    editor.keys(*["Page_Down"] * 4)
    editor.wait_for_window("level-05")
    editor.expect_text("of 100 bots lose")
    editor.keys("ctrl+g", "9")
    capture(editor, "editor")


def art(home: Path) -> None:
    editor = Editor(home, draw_game(home / "game"), title="map",
                    ADW_DEBUG_COLOR_SCHEME="prefer-dark")
    editor.expect_text("of 100 bots lose")
    editor.keys("ctrl+g")
    capture(editor, "art")


def overlays(home: Path) -> None:
    editor = open_example(home, "cellar")
    editor.expect_verdict("Solvable")
    editor.keys("1", "2")
    capture(editor, "overlays")


def repair(home: Path) -> None:
    editor = open_example(home, "sealed-vault")
    editor.find("Remove 1 Wall")
    capture(editor, "repair")


def stuck(home: Path) -> None:
    editor = open_example(home, "two-keys")
    editor.keys("o", *"xxxx", "8")
    editor.drag((13, 21), (2, 5), (3, 5))
    editor.expect_text("can get stuck")
    capture(editor, "stuck")


def folder(home: Path) -> None:
    shutil.copytree(SOURCE / "data/examples", home / "levels")
    editor = Editor(home, home / "levels", title="arcade", ADW_DEBUG_COLOR_SCHEME="prefer-dark")
    editor.keys("4")
    capture(editor, "folder")


def problems(home: Path) -> None:
    shutil.copytree(SOURCE / "data/examples", home / "levels")
    cellar = home / "levels/cellar.maze"
    cellar.write_text(cellar.read_text().replace("\nsize:", "\ntarget: 50..70\nsize:"))
    editor = Editor(home, home / "levels", title="arcade")
    editor.keys("F8")
    editor.expect_text("2 Problems")
    editor.click("Unsolvable: ")
    editor.wait_for_window("sealed-vault")
    capture(editor, "problems")


def playtest(home: Path) -> None:
    editor = open_example(home, "arcade")
    editor.expect_text("of 100 bots lose")
    editor.keys("9")
    capture(editor, "playtest")


def race(home: Path) -> None:
    editor = open_example(home, "tunnels")
    editor.expect_text("% of bots")
    editor.keys("F5")
    for key in ("Left", "Up", "Left", "Down"):
        editor.keys(key)
        time.sleep(0.5)
    editor.keys("space")
    capture(editor, "race")


def legend(home: Path) -> None:
    editor = Editor(home, SOURCE / "tests/data/games/tile-codes.py", title="tile-codes")
    for meaning, values in {"Wall": "34567", "Gate": "9", "Treat": "1", "Pellet": "2",
                            "Start": "0"}.items():
        for value in values:
            editor.click(f"“{value}”")
        editor.click(f"Read as: {meaning}")
        time.sleep(0.3)
    capture(editor, "legend")


def campaign(home: Path) -> None:
    editor = open_example(home, "cellar")
    editor.keys("k")
    editor.drag((21, 31), (6, 12), (12, 18))
    editor.keys("ctrl+shift+m")
    editor.wait_for_window("Campaign")
    editor.expect_text("Choose a level")
    capture(editor, "campaign")


def review(home: Path) -> None:
    editor = open_example(home, "tunnels")
    editor.expect_verdict("Solvable")
    path = home / "levels/tunnels.maze"
    header, rows = path.read_text().split("\n\n")
    rows = rows.replace("*#*", "*.*", 1).replace("*****", "**#**", 1).replace("******", "*....*", 1)
    path.write_text(f"{header}\ngame-options: ghost-speed=85\n\n{rows}")
    editor.expect_text("Reloaded")
    editor.keys("ctrl+shift+k")
    editor.wait_for_window("Compare")
    editor.expect_text("of 100 bots lose")
    capture(editor, "review")


def draw_sheet(home: Path, name: str, orders: dict[str, list[str]]) -> None:
    """A contact sheet of one generated level for each title."""
    for title, order in orders.items():
        subprocess.run([CLI, "generate", "--seed", "3", *order, "-o", title], cwd=home, check=True)
    subprocess.run([CLI, "analyze", "--report", "sheet.pdf", *orders], cwd=home,
                   stdout=subprocess.DEVNULL)
    subprocess.run(["pdftoppm", "-r", "110", "-png", "sheet.pdf", "page"], cwd=home, check=True)
    pages = [Image.open(path).convert("RGB") for path in sorted(home.glob("page*.png"))]
    pages = [page.crop((40, 40, page.width - 40, ImageOps.invert(page).getbbox()[3] + 9))
             for page in pages]
    sheet = Image.new("RGB", (pages[0].width, sum(page.height for page in pages)), "white")
    for index, page in enumerate(pages):
        sheet.paste(page, (0, index * pages[0].height))
    sheet.quantize(128).save(SOURCE / f"docs/images/{name}.png", optimize=True)


def generators(home: Path) -> None:
    names = """backtracker kruskal prim wilson eller hunt-and-kill division growing-tree sidewinder
        binary-tree cave rooms classic arcade random""".split()
    draw_sheet(home, "generators", {name: ["--algorithm", name] for name in names})


def scores(home: Path) -> None:
    bands = ["10..19", "28..32", "48..52"]
    draw_sheet(home, "difficulty", {
        **{f"maze {band}": ["--difficulty", band] for band in bands},
        **{f"arcade {band}": ["--algorithm", "arcade", "--size", "31x28", "--difficulty", band]
           for band in ("..35", "45..55", "65..")}})


if __name__ == "__main__":
    for scene in (overview, art, overlays, repair, stuck, folder, problems, playtest, race,
                  legend, campaign, review, generators, scores):
        if sys.argv[1:] and scene.__name__ not in sys.argv:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            scene(Path(scratch))
