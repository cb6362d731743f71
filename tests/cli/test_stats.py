"""stats --html."""

import re

import pytest

ROUNDS = """name,score,mode,seconds,date,cabinet,ticket
OLD,900,classic,60,2027-01-02 12:00:00,Foyer,
ADA,300,classic,60,2027-01-09 10:05:00,Foyer,7KQ2MX
ADA,100,rush,60,2027-01-09 10:06:10,Foyer,
BOB,200,classic,60,2027-01-09 10:07:20,Foyer,
ADA,50,classic,60,2027-01-09 10:06:30,<i>Bar,
STAFF,999,classic,60,2027-01-10 11:00:00,Foyer,
CAT,250,classic,60,2027-01-11 12:30:00,<i>Bar,
"""


@pytest.fixture
def home(home):
    home.now = "2027-01-12 09:00"
    home.conf.write_text(
        "[contest]\nname = Cup & Co\nprize = <b>Tea\nwinners = 2\nmodes = classic\n"
        "starts = 2027-01-09 10:00\nends = 2027-01-11 18:00\n"
    )
    home.table.write_text(ROUNDS)
    home.run("scores", "remove", "--name", "staff", "--yes")
    return home


def page_of(home, *words):
    home.run("stats", "--html", home.path / "page.html", *words)
    return (home.path / "page.html").read_text()


def chart(page, title):
    table = page.split(f"<h2>{title}</h2>")[1].split("</table>")[0].replace("\u00a0", " ")
    return {label: int(n) for label, n in re.findall(r"'row'>(.*?)</th><td class='n'>(\d+)", table)}


def test_a_contests_page_counts_its_rounds_every_way(home):
    page = page_of(home, "--contest")
    assert re.findall(r"<dd>(\d+)", page) == ["5", "4", "5", "2"]
    days = chart(page, "Plays by day")
    assert (days["Sat 09 Jan 2027"], days["Mon 11 Jan 2027"], sum(days.values())) == (4, 1, 5)
    assert chart(page, "Plays by hour") == {"10:00": 4, "11:00": 0, "12:00": 1}
    assert list(chart(page, "Visits").values())[:3] == [3, 1, 0]
    assert chart(page, "Plays by mode") == {"classic": 4, "rails": 0, "rush": 1}
    assert sorted(chart(page, "Plays by cabinet").values()) == [2, 3]
    rows = re.findall(r"<td>(\w+)</td><td class='n'>(\d+)", page)
    assert rows == [("ADA", "300"), ("CAT", "250")]
    assert re.findall(r"<dd>(\d+)", page_of(home))[0] == "6"


def test_it_needs_no_other_file_and_has_no_ticket_and_no_users_markup(home):
    assert "7KQ2MX" in home.run("scores", "--json").stdout
    page = page_of(home)
    assert "Tea" in page and not re.search(r"7KQ2MX|<[bi]>|& Co|src=|href=|url\(|<script", page)


def test_a_refusal_leaves_the_page_that_was_there(home):
    page, path = page_of(home), home.path / "page.html"
    assert "Plate" in home.refuses("stats", "--html", path, "--contest", "Plate")
    assert path.read_text() == page
    assert "nowhere" in home.refuses("stats", "--html", home.path / "nowhere/page.html")
    assert "--html" in home.refuses("stats", "--contest", status=2)
