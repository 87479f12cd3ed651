"""Rules about the source tree that no compiler checks."""
import json
import os
import re
import subprocess
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCES = sorted(ROOT.glob("src/**/*.[ch]"))
MAY_INCLUDE = {
    "core": set(),
    "solve": {"core"},
    "generate": {"core", "solve"},
    "render": {"core", "solve"},
    "formats": {"core", "solve", "render"},
    "campaign": {"core", "solve", "render", "formats"},
    "model": {"core", "solve", "generate", "render", "formats", "campaign"},
    "app": {"core", "solve", "generate", "render", "formats", "campaign", "model"},
    "cli": {"core", "solve", "generate", "render", "formats", "campaign"},
}


def test_no_include_points_the_wrong_way():
    assert SOURCES
    for path in SOURCES:
        layer, text = path.relative_to(ROOT).parts[1], path.read_text()
        assert set(re.findall(r'#include "(.*?)/', text)) <= MAY_INCLUDE[layer] | {layer}, path
        assert layer == "app" or not re.search(r"#include <(gtk|gdk/|adwaita)", text), path
        assert layer in ("core", "solve") or "grid-private.h" not in text, path


def test_every_file_with_messages_is_listed_for_translators():
    listed = set((ROOT / "po/POTFILES").read_text().split())
    marked = {str(path.relative_to(ROOT)) for path in [*SOURCES, *ROOT.glob("ui/*.ui")]
              if re.search(r"\b(N?_|ngettext) \(|translatable=", path.read_text())}
    assert marked <= listed
    assert all((ROOT / name).exists() for name in listed)


def test_no_part_of_the_screen_knows_the_window_or_the_application():
    parts = [path for path in SOURCES if path.parent.parent.name == "app"
             and path.parent.name != "window"]
    assert {path.parent.name for path in parts} >= {"bars", "canvas", "dialogs", "panels"}
    for path in parts:
        assert not re.search(r'#include "app/(window/|[\w-]+\.h)', path.read_text()), path
    assert not list(ROOT.glob("src/app/window/*-private.h"))


def test_no_folder_has_over_24_c_files():
    assert max(Counter(path.parent for path in SOURCES if path.suffix == ".c").values()) <= 24


def test_at_most_15_files_name_a_kind_of_fixture():
    table = (ROOT / "src/core/fixture-kinds.h").read_text()
    kinds = re.findall(r"MW_\w+", re.search(r"enum {([^}]*)MW_N_FIXTURE_KINDS", table)[1])
    assert len(kinds) >= 5
    naming = [path for path in SOURCES if set(re.findall(r"MW_\w+", path.read_text())) & set(kinds)]
    assert len(naming) <= 15, naming


def test_no_circle_of_calls_crosses_folders():
    build, home, needs = Path(os.environ["MW_BUILD"]), {}, {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path = (build / entry["file"]).resolve()
        if path.is_relative_to(ROOT.resolve() / "src"):
            symbols = subprocess.check_output(["nm", "-g", build / entry["output"]], text=True)
            home |= dict.fromkeys(re.findall(r" [^U] (mw_\w+)", symbols), path)
            needs[path] = re.findall(r" U (mw_\w+)", symbols)
    reach = {path: {home[name] for name in names} for path, names in needs.items()}
    assert sum(map(len, reach.values())) > len(reach)
    for via in reach:
        for reached in reach.values():
            if via in reached:
                reached |= reach[via]
    assert not [(a, b) for a in reach for b in reach[a] if a in reach[b] and a.parent != b.parent]
