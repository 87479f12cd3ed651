"""A small Tiled map with art of its own."""
from pathlib import Path

from PIL import Image

RED, GREEN = (200, 0, 0), (0, 200, 0)
SIZE = (3, 5)
MAP = """<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
 <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="t.png" width="16"/></tileset>
 <layer name="Grass"><data encoding="csv">2,2,2,2,2,2,2,2,2,2,2,2,2,2,2</data></layer>
 <layer name="Walls"><data encoding="csv">1,1,1,1,1,0,0,{},0,0,0,0,0,0,0</data></layer>
 <objectgroup><object name="start" x="0" y="8"/><object name="end" x="32" y="8"/></objectgroup>
</map>"""


def write_map(folder: Path) -> Path:
    tiles = Image.new("RGB", (16, 8), RED)
    tiles.paste(GREEN, (8, 0, 16, 8))
    tiles.save(folder / "t.png")
    (folder / "map.tmx").write_text(MAP.format(0))
    return folder / "map.tmx"
