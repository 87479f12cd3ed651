"""usage: reading_scenes.py CLI    Times `check` of scenes of about 5 and 50 MB."""
import os
import sys
import tempfile
from pathlib import Path
from typing import Callable

from applying import measure
from scenes import write_godot, write_unity

# Each writer, the symbol that fills its level, and the side at which its file has about 50 MB.
KINDS: dict[str, tuple[Callable[[Path, list[str]], Path], str, int]] = {
    "Godot, cells": (write_godot, ".", 1900),
    "Godot, nodes": (write_godot, "*", 520),
    "Unity, cells": (write_unity, ".", 510),
    "Unity, instances": (write_unity, "*", 210),
}
RUNS = 3


def main(cli: str) -> None:
    print("| Scene | MB | Seconds | As a multiple of a tenth of it |\n| --- | --- | --- | --- |")
    for name, (write, symbol, largest) in KINDS.items():
        seconds = []
        for side in (round(largest / 10 ** 0.5), largest):
            # The wall between the start and the treats keeps the search out of the time.
            rows = ["S#".ljust(side, "#"), "#" * side, *[symbol * side] * (side - 2)]
            with tempfile.TemporaryDirectory() as folder:
                scene = write(Path(folder), rows)
                size = os.path.getsize(scene)
                seconds.append(min(measure(cli, "check", str(scene)) for _ in range(RUNS)))
        print(f"| {name} | {size / 1e6:.0f} | {seconds[1]:.2f} | {seconds[1] / seconds[0]:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1])
