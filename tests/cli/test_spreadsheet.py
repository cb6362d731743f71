"""What an operator saves in highscores.csv, and scores undo."""

import pytest


@pytest.fixture
def home(home):
    home.conf.write_text("[game]\nmodes = rush\n")
    for name in "ADA", "BOB", "CHEAT", "DAN", "EVE", "FAY":
        while not home.play(name=name):
            pass
    return home


def names(home):
    """The listing and the file, once a writer has been, must agree."""
    listed = home.names()
    home.run("scores", "merge", home.data, "--yes")
    assert [row["name"] for row in home.rows()] == home.names() == listed
    return " ".join(sorted(listed))


def without(rows, *gone):
    return [row for row in rows if row["name"] not in gone]


def changed(rows, who, **cells):
    return [{**row, **cells} if row["name"] == who else row for row in rows]


def remove(home, name, *words):
    return home.run("scores", "remove", "--name", name, "--yes", *words).stdout


def test_a_deleted_row_is_removed_and_a_paste_restores_it_once(home):
    home.save_rows(without(home.rows(), "CHEAT"))
    assert names(home) == "ADA BOB DAN EVE FAY"
    pasted = home.rows() + home.rows("removed.csv")
    home.save_rows(pasted)
    assert names(home) == "ADA BOB CHEAT DAN EVE FAY"
    assert home.run("verify", "--strict").stdout.startswith("6 verified")
    remove(home, "cheat")
    home.save_rows(pasted)
    assert names(home) == "ADA BOB DAN EVE FAY"


def test_a_copy_that_is_saved_late_or_again_undoes_nothing(home):
    opened = home.rows()
    remove(home, "CHEAT")
    home.run("scores", "rename", "--yes", home.names().index("BOB") + 1, "ROB")
    while not home.play(name="NEW"):
        pass
    edited = changed(without(opened, "FAY"), "ADA", name="Åda")
    home.save_rows(edited)
    assert names(home) == "DAN EVE NEW ROB Åda"

    home.run("scores", "undo", "--yes")
    for rows in edited, opened:
        home.save_rows(rows)
        assert names(home) == "ADA DAN EVE FAY NEW ROB"


def test_a_score_and_a_mode_can_be_changed_and_verify_says_so(home):
    home.save_rows(changed(changed(home.rows(), "ADA", score="9999"), "BOB", mode="Rails"))
    names(home)
    assert [(row["name"], row["mode"]) for row in home.scores("--limit", 1)] == [
        ("BOB", "rails"),
        ("ADA", "rush"),
    ]
    assert "2 mismatched" in home.run("verify", status=1).stdout
    home.run("scores", "undo", "--yes")
    assert home.run("verify", "--strict").stdout.startswith("6 verified")


@pytest.mark.parametrize("loss", ["filtered", "emptied", "deleted", "zeroed", "no revisions"])
def test_a_file_that_has_lost_its_rows_removes_nothing_and_comes_back(home, loss):
    rows = home.rows()
    if loss == "filtered":
        home.save_rows(rows[:2])
    elif loss == "no revisions":
        home.save_rows([{key: row[key] for key in list(row)[:-1]} for row in rows[1:]])
    elif loss == "deleted":
        home.table.unlink()
    else:
        home.table.write_bytes(bytes(300 if loss == "zeroed" else 0))
    assert "scores reset" in home.run("scores").stderr
    assert names(home) == "ADA BOB CHEAT DAN EVE FAY"
    assert not home.run("scores").stderr


def test_more_than_twenty_rows_are_not_removed_but_twenty_are(home):
    home.save_rounds(60)
    rows = home.rows()
    home.save_rows(rows[21:])
    assert len(home.scores()) == len(rows)
    home.save_rows(rows[20:])
    assert len(home.scores()) == len(rows) - 20


@pytest.mark.parametrize(
    "cells",
    [
        {"date": "12/25/2026 16:02", "seconds": "12,00", "ticket": "3.00E+05", "round": "7.0"},
        {"date": "46381.67", "catches": "", "input": "TOUCH", "contest": "Cup", "cabinet": "x"},
        {"id": ""},
    ],
)
def test_cells_that_a_spreadsheet_retypes_have_no_effect(home, cells):
    home.run("scores", "rename", "--yes", 1, "007")
    before = home.scores()
    home.save_rows([{**row, **cells} for row in changed(home.rows(), "007", name="7")])
    names(home)
    assert home.scores() == before


def test_a_file_with_only_names_and_scores_doubles_nothing(home):
    home.save_rows([{key: row[key] for key in ("name", "score", "mode")} for row in home.rows()])
    assert names(home) == "ADA BOB CHEAT DAN EVE FAY"


def test_a_row_that_is_typed_mended_and_saved_again_is_one_row(home):
    opened = home.rows()
    for name in "Myaor", "Mayor", "Mayor":
        home.save_rows([*opened, {"name": name, "score": 1, "mode": "rush"}])
        assert names(home) == f"ADA BOB CHEAT DAN EVE FAY {name}"
    remove(home, "mayor")
    home.save_rows([*opened, {"name": "Mayor", "score": 1, "mode": "rush"}])
    assert "Mayor" not in names(home)
    home.save_rows([*home.rows(), {"name": "Mayor", "score": 1, "mode": "rush"}])
    assert "Mayor" in names(home)


def test_a_row_that_is_copied_to_make_another_leaves_the_first_alone(home):
    rows = home.rows()
    home.save_rows([{**rows[0], "name": "Mayor", "score": 9999}, *rows])
    assert names(home) == "ADA BOB CHEAT DAN EVE FAY Mayor"
    assert home.scores()[0]["ticket"] is None


def test_a_mistyped_score_removes_nothing_and_can_be_mended(home):
    home.save_rows(changed(home.rows(), "ADA", score="l"))
    home.play(name="ADA2")
    assert "is not a whole number" in home.run("scores").stderr and "ADA" in home.names()
    home.save_rows([{**row, "score": 1} if row["score"] == "l" else row for row in home.rows()])
    assert [row["score"] for row in home.scores() if row["name"] == "ADA"] == [1]


def test_an_own_column_outlasts_a_stale_save_a_deleted_file_and_a_removal(home):
    opened = home.rows()
    home.save_rows(changed(opened, "ADA", phone="555 0100"))
    names(home)
    home.save_rows(changed(opened, "BOB", phone="555 0101"))
    remove(home, "ADA")
    home.table.unlink()
    home.run("scores", "undo", "--yes")
    assert sorted(row["phone"] for row in home.rows() if row["phone"]) == ["555 0100", "555 0101"]


def test_undo_takes_back_one_edit_after_another(home):
    assert "no edit to take back" in home.refuses("scores", "undo", "--yes")
    states = [(home.scores(), home.scores("--current"))]
    for words in (
        ["rename", 1, "ONE"],
        ["rename", 1, "TWO"],
        ["remove", 1],
        ["reset", "--current"],
        ["reset"],
    ):
        home.run("scores", *words, "--yes")
        states.append((home.scores(), home.scores("--current")))
    assert states.pop() == ([], [])
    assert "reset" in home.run("scores", "undo", input="n\n", status=1).stdout
    while states:
        home.run("scores", "undo", "--yes")
        assert (home.scores(), home.scores("--current")) == states.pop()
    assert home.rows("removed.csv") == []


def test_a_name_is_removed_in_any_case_and_from_one_day_only(home):
    old = home.play(4, name="ZOË", at="2026-12-10 12:00")
    new = home.play(4, name="Zoë", at="2026-12-11 12:00")
    assert f"({len(old)}, the best" in remove(home, "zoë", "--date", "2026-12-10")
    assert home.names().count("Zoë") == len(new) and "ZOË" not in home.names()
    remove(home, "ZOË")
    assert names(home) == "ADA BOB CHEAT DAN EVE FAY"
    assert 'no round has the name "Zoë"' in home.refuses("scores", "remove", "--name", "Zoë")
    assert "does not take" in home.refuses("scores", "remove", 1, "--name", "ADA", status=2)


def test_a_typed_row_can_be_changed_and_changed_back_in_a_copy_that_stays_open(home):
    opened = home.rows()
    for score, mode in (500, ""), (600, ""), (500, ""), (500, "rush"):
        home.save_rows([*opened, {"name": "TOM", "score": score, "mode": mode}])
        names(home)
        typed = [(row["score"], row["mode"]) for row in home.scores() if row["name"] == "TOM"]
        assert typed == [(score, mode or "classic")]


def test_a_row_is_copied_and_then_the_first_is_deleted(home):
    opened = home.rows()
    [copy] = [{**row, "name": "NEW", "score": 1} for row in opened if row["name"] == "ADA"]
    home.save_rows([*opened, copy])
    names(home)
    home.save_rows([*without(opened, "ADA"), copy])
    assert names(home) == "BOB CHEAT DAN EVE FAY NEW"


def test_a_row_is_deleted_pasted_back_and_deleted_again_in_one_copy(home):
    fewer = without(home.rows(), "ADA")
    home.save_rows(fewer)
    names(home)
    home.save_rows(fewer + home.rows("removed.csv"))
    assert "ADA" in names(home)
    home.save_rows(fewer)
    assert "ADA" not in names(home)


@pytest.mark.parametrize("edit", ["name", "score", "mode", "deleted", "typed"])
def test_an_edit_that_is_taken_back_in_an_open_copy_is_named_with_the_way_to_undo_it(home, edit):
    opened, before = home.rows(), home.scores()
    edited = {
        "deleted": without(opened, "ADA"),
        "typed": [*opened, {"name": "TOM", "score": 5}],
    }.get(edit) or changed(opened, "ADA", **{edit: "rails" if edit == "mode" else "999"})
    for _ in range(2):
        home.save_rows(edited)
        assert not home.run("scores").stderr
        names(home)
    home.save_rows(opened)
    [said] = home.run("scores").stderr.splitlines()
    assert f"an earlier save {edit if edit in ('deleted', 'typed') else 'changed'} the row" in said
    home.run("scores", "undo", "--yes")
    home.save_rows(opened)
    assert home.scores() == before and not home.run("scores").stderr
