#!/usr/bin/env python3
"""Binds pages into one HTML file with its pictures, since a sandbox hands a browser only one."""
import base64
import re
import subprocess
import sys
from pathlib import Path

HEAD = """<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>Mazewright</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<style>
body { max-width: 52em; margin: 2em auto; padding: 0 1em; font: 1em/1.5 system-ui, sans-serif }
nav a { margin-right: 1em; white-space: nowrap }
h1 { margin-top: 2em }
img { max-width: 100% }
table { border-collapse: collapse; margin: 1em 0 }
th, td { border-bottom: 1px solid #8885; padding: .3em 1em .3em 0; text-align: left }
pre { background: #8882; padding: 1em; overflow-x: auto }
</style>
"""


def convert(markdown: str, page: Path) -> str:
    def embed(match: re.Match[str]) -> str:
        picture = base64.b64encode((page.parent / match[1]).read_bytes()).decode()
        return f'src="data:image/png;base64,{picture}"'

    html = subprocess.run([markdown, "-x", "tables", "-x", "fenced_code", "-x", "toc",
                           "-e", "utf-8", page], check=True, capture_output=True).stdout.decode()
    html = re.sub(r'(<h\d id=|href=)"(?:#|(?<=id="))', rf'\g<0>{page.stem}-', html)
    html = re.sub(r'href="([\w-]+)\.md#', r'href="#\1-', html)
    html = re.sub(r'href="([\w-]+)\.md"', r'href="#\1"', html)
    html = re.sub(r'src="(images/.*?)"', embed, html)
    return f'<section id="{page.stem}">\n{html}\n</section>\n'


def main(markdown: str, pages: list[Path]) -> None:
    titles = [page.read_text("utf-8").splitlines()[0].lstrip("# ") for page in pages]
    links = [f'<a href="#{page.stem}">{title}</a>' for page, title in zip(pages, titles)]
    body = "".join(convert(markdown, page) for page in pages)
    sys.stdout.buffer.write(f'{HEAD}<nav>{" ".join(links)}</nav>\n{body}</html>\n'.encode())


if __name__ == "__main__":
    main(sys.argv[1], [Path(name) for name in sys.argv[2:]])
