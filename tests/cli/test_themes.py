"""Colours, languages and fonts, as `config` judges them and `preview` shows them."""

import re
import unicodedata

import pytest
from PIL import Image

from conftest import ROOT

LANGUAGES = "de fr es it pt nl pl uk".split()
THEMES = sorted((ROOT / "config/themes").glob("*.conf"))
JAPANESE_FONT = "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"


def colours_in(picture):
    return {"#%02x%02x%02x" % colour for count, colour in picture.getcolors(1 << 24) if count > 50}


def setting(home, key, status=0):
    return re.search(rf'(?m)^{key} = "?(.*?)"? +# ', home.run("config", status=status).stdout)[1]


@pytest.mark.parametrize("theme", THEMES, ids=lambda path: path.stem)
def test_a_shipped_theme_passes_and_is_the_same_by_name_by_file_and_pasted_in(home, theme):
    pictures = []
    for text in f"[theme]\npreset = {theme.stem}", f"[theme]\npreset = {theme}", theme.read_text():
        home.conf.write_text(text)
        assert home.run("config").stderr == ""
        pictures.append(home.preview("duel"))
    assert pictures[0] == pictures[1] == pictures[2]
    assert set(re.findall(r"#\w{6}$", theme.read_text(), re.MULTILINE)) - colours_in(
        pictures[0]
    ) <= {setting(home, "accent")}


def test_no_default_hue_is_left_on_any_screen(home):
    home.conf.write_text("[theme]\npreset = lagoon")
    usual = {"#ffcc00", "#cc0000", "#0a4fd6", "#333333", "#191919", "#fff7e0", "#e6b800"}
    assert not colours_in(home.preview()) & usual


@pytest.mark.parametrize(
    "typed", ["#FFFFEE", "ffffee", "#ffe", '"#ffffee" ; ours', "#ffffee #pale"]
)
def test_a_colour_is_read_as_people_type_it_and_beats_the_preset(home, typed):
    home.conf.write_text(f"[theme]\ncourt = {typed}\npreset = contrast")
    assert (setting(home, "court"), setting(home, "ball")) == ("#ffffee", "#000000")


@pytest.mark.parametrize(
    "line, cause",
    [
        ("ball = #f0c020", "ball #f0c020 would be hidden on court #ffcc00"),
        ("target = #ffffff", "target #ffffff would be hidden on court #ffcc00"),
        ("player = #ffcc00", "player #ffcc00 would be hidden on court"),
        ("second_player = #88ddff", "second_player #88ddff would be hidden on court"),
        ("text = #444444", "text #444444 would be hidden on panel #191919"),
        ("panel = #ffffff", "text #fff7e0 would be hidden on panel #ffffff"),
        ("ball = #cc0000", "ball #cc0000 would be hidden on target #cc0000"),
    ],
)
def test_a_pair_that_hides_something_is_named_and_costs_only_that_line(home, line, cause):
    home.conf.write_text("[theme]\naccent = #006600")
    usual = home.preview("round")
    home.conf.write_text(f"[theme]\naccent = #006600\n{line}")
    [complaint] = home.run("config", status=1).stderr.splitlines()
    assert f"{home.conf}:3: {cause}" in complaint
    assert home.preview("round") == usual and setting(home, "accent", 1) == "#006600"


def test_a_refused_colour_gives_way_to_the_presets(home):
    home.conf.write_text("[theme]\npreset = night\nball = #222244\nplayer = #00ff00")
    [complaint] = home.run("config", status=1).stderr.splitlines()
    assert f"{home.conf}:3: " in complaint and complaint.endswith("ball is #e6e9f5 instead")
    assert {"#1b2145", "#e6e9f5", "#00ff00"} <= colours_in(home.preview("round"))


@pytest.mark.parametrize("own_preset", [False, True])
def test_a_dark_theme_that_forgot_one_colour_keeps_the_others(home, own_preset):
    chosen = dict(court="#203890", ball="#ffffff", player="#ffd000", target="#ffd000")
    text = "[theme]\n" + "".join(f"{key} = {colour}\n" for key, colour in chosen.items())
    (home.path / "ours.conf").write_text(text)
    home.conf.write_text("[theme]\npreset = ours.conf" if own_preset else text)
    result = home.run("config", status=1)
    assert ":2: second_player #0a4fd6 would be hidden" in result.stderr
    assert {key: setting(home, key, 1) for key in chosen} == chosen
    home.conf.write_text(result.stdout)
    assert home.run("config").stderr == ""


@pytest.mark.parametrize(
    "folder",
    ["theme\\", ".\\theme\\", "\\theme\\", "E:\\theme\\", "/Volumes/CATCHCOURT/theme/", "odd\\"],
)
def test_files_are_found_as_windows_and_a_mac_name_them(home, folder):
    (home.path / "theme/slides").mkdir(parents=True)
    start = folder if folder == "odd\\" else "theme/"  # Linux allows that mark in a name
    Image.new("RGB", (90, 30), "#ff00ff").save(home.path / f"{start}logo.png")
    Image.new("RGB", (90, 30), "#ff00ff").save(home.path / "theme/slides/1.png")
    (home.path / f"{start}ours.conf").write_text("[text]\nplay = GO")
    home.conf.write_text(
        f'[game]\nlanguage = {folder}ours.conf\n[theme]\nlogo = "{folder}logo.png"\n'
        "slides = theme\\slides\\\n"
    )
    assert setting(home, "play") == "GO" and "#ff00ff" in colours_in(home.preview("title"))


@pytest.mark.parametrize(
    "text, cause",
    [
        ("[theme]\ncourt = yellow", ':2: court cannot be that; use a colour as #rrggbb'),
        ("[theme]\ncourt = #ffcc0", "court cannot be"),
        ("[theme]\ncourt = #ffcc0080", "court cannot be"),
        ("[theme]\npreset = neon", "use default, night, contrast, lagoon, or a file"),
        ("[game]\nlanguage = klingon", "use en, de, fr, es, it, pt, nl, pl, uk, or a file"),
        ("[text]\nto_go = NOCH {punkte}", 'only the places in "{points} TO GO"'),
        ("[scores]\nletters = AB=", "2 to 58 letters or digits"),
        ("[text]\nplay = あそぶ", ":2: [text] play has あ (U+3042), そ (U+305D), ぶ (U+3076), which no"),
        ("[contest]\nprize = 🎁", "[contest] prize has 🎁 (U+1F381)"),
        ("[game]\ntitle = لعبة", "joined and right-to-left scripts are not supported"),
        ("[game]\ntitle = खेल", "joined and right-to-left scripts are not supported"),
        ("[theme]\nfont = none.ttf", "/none.ttf: No such file"),
        ("[theme]\nfont = catchcourt.conf", "catchcourt.conf: it is damaged, or is not a TrueType"),
    ],
    ids=range(13),
)
def test_a_mistake_costs_one_line_and_the_screens_still_show(home, text, cause):
    home.conf.write_text(text)
    [complaint] = home.run("config", status=1).stderr.splitlines()
    assert cause in complaint
    assert "#ffcc00" in colours_in(home.preview("title"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_shipped_language_has_every_phrase_with_its_places(home, code):
    def places(text, pattern=r"(?m)^(\w+) = (.*)"):
        return {key: sorted(re.findall(r"{\w+}", line)) for key, line in re.findall(pattern, text)}

    text = (ROOT / f"config/languages/{code}.conf").read_text()
    players, menu = text.split("[text]")[1].split("[menu]")
    assert places(players) == places(home.run("config").stdout.split("[text]")[1])
    english_menu = (ROOT / "include/catchcourt/model/menu_phrases.h").read_text()
    assert places(menu) == places(english_menu, r'X\(\w+, (\w+),[\s\\]*"(.*)"')
    assert "Model-translated" in text
    home.conf.write_text(f"[game]\nlanguage = {code}")
    letters = setting(home, "letters")
    own_words = re.search(r"blocked_names = (.*)", text)[1]
    assert len(letters) > 26 and set(own_words) <= set(letters + ", ")
    assert setting(home, "blocked_names").endswith(own_words)


@pytest.mark.parametrize("typed", ["DE", "de_AT", "de-CH", "de_DE.UTF-8", "Deutsch"])
def test_a_language_is_named_as_people_name_it(home, typed):
    home.conf.write_text(f"[game]\nlanguage = {typed}")
    assert setting(home, "play") == "SPIELEN"


def test_a_venues_own_language_and_font(home):
    words = "[scores]\nletters = あ い う\n[text]\nto_go = あと{points}点\nscore = CAFÉ\n"
    own = home.path / "ja.conf"
    own.write_text("\ufeff" + unicodedata.normalize("NFD", words), newline="\r\n")
    home.conf.write_text("[game]\nlanguage = ja.conf")
    assert "[text] to_go has あ (U+3042)" in home.run("config", status=1).stderr
    boxes = home.preview("round")

    home.conf.write_text(f"[game]\nlanguage = ja.conf\n[theme]\nfont = {JAPANESE_FONT}")
    assert [setting(home, key) for key in ("letters", "score", "play")] == ["あいう", "CAFÉ", "PLAY"]
    assert home.preview("round") != boxes

    own.write_text("[coins]\nper_play = 1\n")
    assert f"{own}:2: per_play belongs in" in home.run("config", status=1).stderr
    assert setting(home, "per_play", status=1) == "0"


def test_a_venues_text_is_only_ever_text(home):
    keys = re.findall(r"(?m)^(\w+) = ", home.run("config").stdout.split("[text]")[1])
    home.conf.write_text(
        "[game]\ntitle = %n%s %n\n[contest]\nname = %n%n\nprize = %s%s%s\n[text]\n"
        + "".join(f"{key} = %n%s%n %9$s\n" for key in keys)
    )
    assert setting(home, "to_go") == "%n%s%n %9$s"
    assert home.preview().width > 1280


def test_preview_shows_every_screen_that_it_names(home):
    png = home.path / "one.png"
    names = home.refuses("preview", "--screen", "nope", "--png", png, status=2).split("use ")[1]
    names = names.split(", ")
    assert {"title", "round", "table", "game-over", "slide"} <= set(names) and len(names) > 40
    assert "only with [theme] slides" in home.refuses("preview", "--screen", "slide", "--png", png)
    assert "--png" in home.refuses("preview", status=2)
    assert "cannot write" in home.refuses("preview", "--png", home.path / "no/such.png")
    names = set(names) - {"slide", "qr-code"}
    assert len({home.preview(name, "320x240").tobytes() for name in names}) == len(names)
    assert list(home.data.iterdir()) == []


def test_preview_follows_the_settings_that_would_stop_a_visit(home):
    usual = home.preview("modes")
    home.conf.write_text(
        "[game]\nmodes = duel, rush\nidle_timeout = 2\n[cabinet]\nhours = 3:00-3:01\n"
        "[coins]\nper_play = 3\n[scores]\ninitials = off\nname_length = 1\nblocked_names = A\n"
        "[display]\nmode = 800x480\nrotation = 90\nblank_after = 1\n[operator]\npin = 1234"
    )
    assert home.preview("modes") != usual
    home.run("preview", "--screen", "own-row", "--png", home.path / "turned.png")
    assert Image.open(home.path / "turned.png").size == (480, 800)
