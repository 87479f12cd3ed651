"""Opens, paints, undoes and saves a 16384x16384 level in the real editor."""
import random
import re
import tempfile
import time
from pathlib import Path
from typing import Callable

from driver import Editor, wait

SIDE = 16384
SIZE = (SIDE, SIDE)


def write_noise(path: Path) -> None:
    generator = random.Random(1)
    symbols = bytes(ord("#" if value < 77 else ".") for value in range(256))
    with path.open("wb") as file:
        file.write(f"mazewright 1\nsize: {SIDE}x{SIDE}\n\nS{'.' * (SIDE - 1)}\n".encode())
        for _ in range(SIDE - 2):
            file.write(generator.randbytes(SIDE).translate(symbols) + b"\n")
        file.write(f"{'.' * (SIDE - 1)}E\n".encode())


def main(home: Path) -> None:
    path = home / "largest.maze"
    write_noise(path)
    began = time.monotonic()
    editor = Editor(home, path, title="largest.maze – Mazewright")

    def report(step: str, finished: Callable[[], object]) -> None:
        nonlocal began
        wait(finished)
        status = Path(f"/proc/{editor.process.pid}/status").read_text()
        peak = int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) // 1024
        print(f"| {step} | {time.monotonic() - began:.1f} | {peak} |")
        began = time.monotonic()

    print(f"| {SIDE}x{SIDE}, 30% noise | Seconds | Peak so far, MiB |\n| --- | --- | --- |")
    try:
        report("Open, with the verdict", editor.verdict)
        report("Count the steps", lambda: editor.verdict().startswith("Solvable in"))
        editor.drag(SIZE, (-99, 8000), (SIDE + 99, 9000))
        report("Paint a wall across", lambda: editor.verdict().startswith("Unsolvable"))
        editor.keys("ctrl+z")
        report("Undo", lambda: editor.verdict().startswith("Solvable"))
        editor.drag(SIZE, (4000, 4000), (5000, 5000))
        editor.keys("1", "2")
        # Reading all labels at each look would take both cores from the searches.
        legends = [editor.find("BFS:"), editor.find("DFS:")]
        report("Draw both overlays", lambda: all("visited" in row.get_name() for row in legends))
        editor.keys("ctrl+s")
        report("Save", lambda: "•" not in editor.title())
    finally:
        editor.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
