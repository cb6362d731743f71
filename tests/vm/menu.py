"""The service menu, opened with a keyboard and worked with a finger or with keys."""

import itertools

import sight
from waiting import let_pass, wait_until

# By the names that the log gives the pages. An entry that opens a page has that page's name.
PAGES = {
    "service": ["scores", "contest", "phone", "practice", "look", "set up", "counts", "machine"],
    "scores": ["rename", "remove", "empty", "undo"],
    "look": ["language", "theme", "volume", "output"],
    "set up": ["rotation", "margin", "second monitor", "test", "calibrate", "assign"],
    "machine": ["timing", "forget", "leave"],
}
PIN = "2468"
WITH_PIN = f"[operator]\npin = {PIN}\n"  # without one, the menu changes no score or contest
SECOND_THOUGHT = 0.8  # seconds; a push that follows another at once is taken for a bounce


def in_court_units(kiosk, x, y):
    left, top, right, bottom = kiosk.court
    return 320 * (x - left) / (right - left), 320 * (y - top) / (bottom - top)


def entry_box(kiosk, number, count):
    """Roughly, in pixels."""
    width, height = kiosk.size
    bar = 0.14 * min(width, height)
    columns = 2 if width > height and count > 4 else 1
    rows = -(-count // columns)
    each = min(1.3 * bar, (height - 2.65 * bar) / rows)
    left, top = number // rows * width / columns, 1.45 * bar + number % rows * each
    return left, top, left + width / columns, top + each


def rows_listed(kiosk):
    """Of a table of up to four, each of which has its score at the right."""
    picture = kiosk.look()
    scores = picture.crop((0.85 * picture.width, 0, picture.width, picture.height))
    _, lines = sight.mask(scores, sight.YELLOW).getprojection()
    return sum(inked for inked, _ in itertools.groupby(lines))


def lit_entry(kiosk, count):
    """Its place, from 1; or None."""
    picture = kiosk.look()
    for number in range(count):
        if sight.share(picture.crop(entry_box(kiosk, number, count)), sight.YELLOW) > 0.5:
            return number + 1


def key_place(kiosk, key):
    """On the PIN's keypad."""
    width, height = kiosk.size
    bar = 0.14 * min(width, height)
    side, number = min(width, height - 2.65 * bar), "123456789<0>".index(key)
    x, y = (number % 3 - 1) * side / 3, (number // 3 - 1.5) * side / 4
    return in_court_units(kiosk, width / 2 + x, (height + 0.25 * bar) / 2 + y)


def press(keyboard, *keys):
    for key in keys:
        keyboard.tap(key)


def enter(kiosk, keyboard, pin=""):
    """Give the PIN if the settings have one."""
    wait_until(kiosk.listening, "the screen to listen")
    keyboard.tap("f2")
    if pin:
        kiosk.await_listening("pin")
        press(keyboard, *pin, "ret")
    kiosk.await_listening("service")


def tap_entry(finger, number, count):
    """Returns when the screen has answered."""
    before = finger.kiosk.look()
    left, top, right, bottom = entry_box(finger.kiosk, number, count)
    finger.tap(in_court_units(finger.kiosk, (left + right) / 2, (top + bottom) / 2))
    wait_until(lambda: finger.kiosk.look() != before, "the menu's answer")


def choose(finger, *entries):
    """Each but the last opens a page."""
    for entry in entries:
        page = PAGES[finger.kiosk.screen()]
        tap_entry(finger, page.index(entry), len(page))
        if entry != entries[-1]:
            finger.kiosk.await_listening(entry)


def choose_and_confirm(finger, *entries):
    choose(finger, *entries)
    let_pass(SECOND_THOUGHT, "a second thought")
    choose(finger, entries[-1])


def open_by_keys(keyboard, *pages):
    """On a page that has just opened, the focus is on Back."""
    for page in pages:
        press(keyboard, *["down"] * (PAGES[keyboard.kiosk.screen()].index(page) + 1), "ret")
        keyboard.kiosk.await_listening(page)
