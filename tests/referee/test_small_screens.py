"""Everything fits a terminal of 80 by 24, and no line wraps at 45 columns."""

import pytest

from referee.terminal.screen import width
from tests.referee.sittings import BEGUN, FORMED, RECORDS, flat

# All fifteen units, in an order that gives the most battles and the most moving up.
LANES = {
    "a3 a2 a1": "south archer infantry cavalry",
    "a4 a5 a6": "north cavalry infantry archer",
    "b3 b2 b1": "south cavalry archer infantry",
    "b4 b5": "north archer cavalry",
    "c3 c2": "south archer archer",
    "c4 c5": "north cavalry infantry",
}
CROWDED = ";".join(
    [
        f"rule margin 20; {BEGUN}; set hand south unit 0; set hand north unit 0",
        *(
            f"set {square} {units.split()[0]} {card}"
            for squares, units in LANES.items()
            for square, card in zip(squares.split(), units.split()[1:], strict=True)
        ),
        "set turn 9 south tactics",
    ]
)


def widest(output):
    """The last line is the command that resumes the game, which is left whole to be copied."""
    return max(map(width, output.splitlines()[:-1]))


@pytest.mark.parametrize(("lang", "shuffle"), [("en", "huffle"), ("ja", "シャッフル")])
def test_a_showdown_fits_the_screen_and_says_shuffle_once(record, monkeypatch, lang, shuffle):
    monkeypatch.setenv("LINES", "24")
    said = record("hoisen", CROWDED).do("showdown", "--lang", lang).stdout
    assert len(said.splitlines()) < 24
    assert said.count(shuffle) == 1


def test_a_showdown_names_the_squares_as_they_were_before_it(record):
    table = record("hoisen", CROWDED.replace("fierce", "veteran"))
    said = flat(table.do("showdown").stdout)
    # In lane a, South's archer beats cavalry and falls to infantry; then two infantry tie.
    assert "Lane a: South loses archer; North loses cavalry; then a tie." in said
    assert "Put a3, a4, b3, c2, c3 and c4 back into the unit deck." in said
    assert "a5 up to a4" in said
    assert "b1 up to b2" in said


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(("game", "position"), [("hoisen", CROWDED), ("senjo", FORMED)])
def test_no_line_is_wider_than_45_columns(record, monkeypatch, game, position, lang):
    monkeypatch.setenv("COLUMNS", "45")
    asked = ("name Alexandra, Bartholomew", "help", "help entries", "help set", "rule", "attacks")
    output = record(game, position).play(*asked, "history", "nonsense", lang=lang).output
    assert widest(output) < 45


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("name", ["hoisen-won-01.txt", "senjo-won-01.txt"])
def test_nor_is_any_of_a_whole_game(referee, monkeypatch, name, lang):
    monkeypatch.setenv("COLUMNS", "45")
    typing = (RECORDS / "samples" / name).read_bytes()
    output = referee("play", "g.txt", "--lang", lang, typing=typing).output
    assert widest(output) < 45


def test_the_answers_in_brackets_stay_on_one_line(record, monkeypatch):
    monkeypatch.setenv("COLUMNS", "45")
    said = record("hoisen", f"{BEGUN}; draw unit").play("歩兵 b3", lang="ja").stdout
    assert "（部隊、行動）を入力しても" in said
