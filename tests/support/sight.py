"""Finds things in a screenshot by their colours, knowing nothing of the program's layout."""

import subprocess
import tempfile
from dataclasses import dataclass

from PIL import Image, ImageChops

YELLOW, RED, GREY = (255, 204, 0), (204, 0, 0), (51, 51, 51)
CREAM, INK, BLUE = (255, 247, 224), (25, 25, 25), (10, 79, 214)
UNITS = 320


def mask(picture, colour):
    """Close enough to allow for RGB565."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    red, green, blue = difference.split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return worst.point(lambda value: 255 if value <= 8 else 0)


def share(picture, colour):
    return mask(picture, colour).histogram()[255] / (picture.width * picture.height)


def longest_run(values):
    best, start = (0, 0), 0
    for index, value in enumerate([*values, False]):
        if not value:
            best = max(best, (start, index), key=lambda run: run[1] - run[0])
            start = index + 1
    return best


def find_court(picture):
    """The box of a big, mostly yellow square, or None."""
    bright = ImageChops.invert(mask(picture, INK))
    columns = bright.resize((picture.width, 1), Image.BOX).getdata()
    rows = bright.resize((1, picture.height), Image.BOX).getdata()
    least = 0.5 * 255 * min(picture.size)
    left, right = longest_run(value * picture.height > least for value in columns)
    top, bottom = longest_run(value * picture.width > least for value in rows)
    box = (left, top, right, bottom)
    if right - left < min(picture.size) / 2 or abs((right - left) - (bottom - top)) > 2:
        return None
    return box if share(picture.crop(box), YELLOW) > 0.3 else None


def centre_of(spots):
    box = spots.getbbox()
    if not box or max(box[2] - box[0], box[3] - box[1]) > 12:
        return None
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def surrounded(inner, outer, offsets):
    for x, y in offsets:
        inner = ImageChops.darker(inner, ImageChops.offset(outer, x, y))
    return inner


@dataclass
class View:
    """Places are in court units, or None for what cannot be made out."""

    player: tuple
    target: tuple


def view(picture, court):
    small = picture.resize((UNITS, UNITS), Image.NEAREST, box=court)
    red = mask(small, RED)
    return View(
        centre_of(surrounded(mask(small, CREAM), red, [(7, 0), (-7, 0), (0, 7), (0, -7)])),
        centre_of(surrounded(red, red, [(8, 8), (-8, 8), (8, -8), (-8, -8)])),
    )


def second_player(picture, court):
    small = picture.resize((UNITS, UNITS), Image.NEAREST, box=court)
    corners = [(5, 5), (-5, 5), (5, -5), (-5, -5)]
    return centre_of(surrounded(mask(small, CREAM), mask(small, BLUE), corners))


def find_duel_court(picture):
    """The seats' plates are bright too, but only the court is yellow."""
    half = picture.crop((0, 0, picture.width, picture.height // 2))
    columns = mask(half, YELLOW).resize((picture.width, 1), Image.BOX).getdata()
    left, right = longest_run(value > 64 for value in columns)
    top = (picture.height - (right - left)) // 2
    return (left, top, right, top + right - left) if right - left > picture.height / 2 else None


def lit_row(picture, court):
    """The rank of the table's red row, or None."""
    small = picture.resize((UNITS, UNITS), Image.NEAREST, box=court)
    rows = mask(small, RED).resize((1, UNITS), Image.BOX).getdata()
    top, bottom = longest_run(value > 128 for value in rows)
    return round(top / (bottom - top) + 0.75) if 25 < bottom - top < 35 else None


def read_code(picture):
    """What the QR code in it says, or nothing."""
    with tempfile.NamedTemporaryFile(suffix=".png") as file:
        picture.save(file.name)
        command = ["zbarimg", "-q", "--raw", "--nodbus", file.name]
        read = subprocess.run(command, capture_output=True)
    return read.stdout.decode().strip()
