"""Usage: compose.py DIRECTORY SHEET. Lays the pictures out: a row a screen, a column a size."""

import sys
from pathlib import Path

from PIL import Image, ImageDraw

HEIGHT = 270
GAP = 20


def thumbnail(path: Path) -> Image.Image:
    picture = Image.open(path)
    return picture.resize((picture.width * HEIGHT // picture.height, HEIGHT), Image.LANCZOS)


def compose(directory: Path) -> Image.Image:
    rows: dict[str, list[Path]] = {}
    for path in sorted(directory.glob("*.png")):
        rows.setdefault(path.stem.split("_")[0], []).append(path)
    width = sum(thumbnail(path).width + GAP for path in next(iter(rows.values())))
    sheet = Image.new("RGB", (width + GAP, len(rows) * (HEIGHT + GAP) + GAP), "white")
    for number, row in enumerate(rows.values()):
        x, y = GAP, GAP + number * (HEIGHT + GAP)
        for path in row:
            picture = thumbnail(path)
            sheet.paste(picture, (x, y))
            ImageDraw.Draw(sheet).text((x, y - 12), path.stem[3:], fill="black")
            x += picture.width + GAP
    return sheet


if __name__ == "__main__":
    compose(Path(sys.argv[1])).save(sys.argv[2])
