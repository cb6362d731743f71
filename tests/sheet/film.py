"""Usage: film.py FRAMES FILM.gif. Joins film.c's frames, and leaves a strip of each scene."""

import itertools
import sys
from pathlib import Path

from PIL import Image

MILLISECONDS_A_FRAME = 50
COLUMNS, ROWS = 4, 4


def save_strip(frames: list[Image.Image], path: Path) -> None:
    width, height = frames[0].size
    strip = Image.new("RGB", (COLUMNS * (width + 8), ROWS * (height + 8)), "white")
    for place in range(COLUMNS * ROWS):
        frame = frames[place * (len(frames) - 1) // (COLUMNS * ROWS - 1)]
        strip.paste(frame, (place % COLUMNS * (width + 8), place // COLUMNS * (height + 8)))
    strip.save(path)


def main(folder: Path, film: Path) -> None:
    frames: list[Image.Image] = []
    paths = sorted(folder.glob("[0-9]*.png"))
    for name, group in itertools.groupby(paths, lambda path: path.stem.split("-")[1]):
        scene = [Image.open(path).convert("RGB") for path in group]
        save_strip(scene, folder / f"strip-{name}.png")
        frames += scene

    # One palette for all keeps the flat colours steady, and the file small.
    sample = Image.new("RGB", (frames[0].width, frames[0].height * 8))
    for row in range(8):
        sample.paste(frames[row * (len(frames) - 1) // 7], (0, row * frames[0].height))
    palette = sample.quantize(48, Image.MAXCOVERAGE)
    first, *rest = [frame.quantize(palette=palette, dither=Image.NONE) for frame in frames]
    first.save(film, save_all=True, append_images=rest, duration=MILLISECONDS_A_FRAME, loop=0)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
