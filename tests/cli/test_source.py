"""Rules about the source tree that no compiler checks."""
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCES = sorted(ROOT.glob("src/**/*.[ch]"))
MAY_INCLUDE = {
    "core": set(),
    "solve": {"core"},
    "generate": {"core", "solve"},
    "render": {"core", "solve"},
    "formats": {"core", "solve", "render"},
    "model": {"core", "solve", "generate", "render", "formats"},
    "app": {"core", "solve", "generate", "render", "formats", "model"},
    "cli": {"core", "solve", "generate", "render", "formats"},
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
