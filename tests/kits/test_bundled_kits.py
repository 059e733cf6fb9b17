import re
from collections import Counter
from typing import NamedTuple

import pypdfium2
import pytest
from pypdfium2 import raw as pdfium

from gunbai.cardset.data import game_data
from gunbai.cardset.load import load_game
from gunbai.inputs.files import BUNDLED_CARDS
from tests.press.measuring import MM, near, page_sizes

KITS = [(game, language) for game in ("hoisen", "senjo") for language in ("ja", "en")]
# From the games' published card lists.
HOISEN = {"Infantry": 4, "Cavalry": 5, "Archer": 6, "Attack": 3, "Charge": 2, "Supply": 2}
HOISEN |= {"Muster": 2, "Formation": 2, "Scout": 1, "Showdown": 1, "Raid": 1, "Messenger": 1}
HOISEN |= {"Stratagem": 1, "Counter": 1}
HOISEN |= {"FierceGeneral": 1, "WiseGeneral": 1, "Chancellor": 1, "Veteran": 1}
UNITS = "Shield Cavalry Daredevil Infantry Assassin Archer Medic Strategist Provisions"
SENJO = dict.fromkeys(UNITS.split(), 6)
SENJO |= {"General": 2, "Weave": 2, "Ambush": 2, "Ram": 2, "Wheel": 2}


class Glyph(NamedTuple):
    """Its ink's edges are in millimetres from the top left, and its size is in points."""

    text: str
    size: float
    left: float
    top: float
    right: float
    bottom: float


def glyphs_by_page(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [list(glyphs(page.get_textpage(), page.get_height())) for page in pdf]


def glyphs(text, height):
    for index in range(text.count_chars()):
        if (character := chr(pdfium.FPDFText_GetUnicode(text, index))).strip():
            character = character.replace("\x02", "-")  # PDFium's sign for one at a line's end
            left, bottom, right, top = text.get_charbox(index)
            edges = (side / MM for side in (left, height - top, right, height - bottom))
            yield Glyph(character, pdfium.FPDFText_GetFontSize(text, index), *edges)


STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def squeezed(text):
    return re.sub(r"\s|\*\*|\{icon:\w+\}", "", text).translate(STRAIGHT)


def page_texts(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [page.get_textpage().get_text_bounded() for page in pdf]


def fronts(path):
    """The glyphs of each card on A4, with the card's corner."""
    for page in glyphs_by_page(path)[::2]:
        for slot in range(9):
            x, y = 10.5 + slot % 3 * 63, 16.5 + slot // 3 * 88
            if own := [g for g in page if 0 <= g.left - x < 63 and 0 <= g.top - y < 88]:
                yield own, x, y


@pytest.mark.parametrize(("game", "copies"), [("hoisen", HOISEN), ("senjo", SENJO)])
def test_every_card_is_printed_as_often_as_the_rules_say(kit, game, copies):
    names = Counter(
        "".join(g.text for g in own if g.left > x + 19 and g.top < y + 12 and g.text.isascii())
        for own, x, y in fronts(kit(game, "cards", "en"))
    )
    assert names == copies


@pytest.mark.parametrize(("game", "language"), KITS)
def test_card_text_is_legible_and_clear_of_the_cuts(kit, game, language):
    cards = list(fronts(kit(game, "cards", language)))
    assert len(cards) == {"hoisen": 36, "senjo": 64}[game]
    for own, x, y in cards:
        assert min(g.size for g in own) >= 7
        assert all(x + 3 <= g.left and g.right <= x + 60 for g in own)
        assert all(y + 3 <= g.top and g.bottom <= y + 85 for g in own)


@pytest.mark.parametrize(("game", "language"), KITS)
def test_the_rule_sheet_has_every_rule_example_and_card(kit, game, language):
    data = game_data(load_game(BUNDLED_CARDS / game), language)
    wanted = [rule["id"] for rule in data["rules"]]
    wanted += [
        each["text"]
        for kind in ("rules", "examples", "house_rules", "cards")
        for each in data[kind]
    ]
    every = glyphs_by_page(kit(game, "rules", language))
    drawn = "".join(g.text for page in every for g in page if g.top < 283)  # above the footer
    drawn = drawn.translate(STRAIGHT)
    assert [text for text in wanted if squeezed(text) not in drawn] == []
    assert {"en": "Ourrulings", "ja": "この版の裁定"}[language] in drawn
    assert "refereeserve--phones" in drawn


@pytest.mark.parametrize(
    ("language", "facts"), [("en", "15to40minutes·ages10andup"), ("ja", "15〜40分・10歳以上")]
)
def test_senjo_gives_its_playing_time_and_age(kit, language, facts):
    assert facts in squeezed(page_texts(kit("senjo", "rules", language))[0])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("game", "language"), KITS)
def test_the_rule_sheet_ends_with_a_summary_of_one_page(kit, game, language, paper):
    last = page_texts(kit(game, "rules", language, paper))[-1]
    for words in {"en": ("summary for the table", "Score track"), "ja": ("早見表", "得点表")}[
        language
    ]:
        assert words in last


def test_the_rule_sheet_takes_its_numbers_from_the_cards(gunbai, tmp_path):
    gunbai("init", "mine", "--from", "hoisen")
    cards = tmp_path / "mine/cards.csv"
    cards.write_bytes(cards.read_bytes().replace(b"infantry,unit,4", b"infantry,unit,9"))
    assert gunbai("build", "mine", "--lang", "en").exit_code == 0
    first = squeezed(page_texts(tmp_path / "build/mine/mine-rules-en.pdf")[0])
    assert "Units×20" in first
    assert "9infantry" in first


@pytest.mark.parametrize(
    ("game", "paper", "sheets"),
    [("hoisen", "a4", 2), ("hoisen", "letter", 3), ("senjo", "a4", 2), ("senjo", "letter", 2)],
)
def test_the_mat_has_each_square_once_at_the_size_of_a_sleeve(kit, game, paper, sheets):
    files, ranks = {"hoisen": ("abc", 6), "senjo": ("abcd", 4)}[game]
    path = kit(game, "mat", "en", paper)
    pages = [[g for g in page if g.size == 40] for page in glyphs_by_page(path)]
    assert len(pages) == sheets
    found = []
    for large, (width, height) in zip(pages, page_sizes(path), strict=True):
        left, top = (width - 66 * len(files)) / 2, (height - 91 * ranks / sheets) / 2
        for a, b in zip(large[::2], large[1::2], strict=True):
            file, rank = sorted((a.text, b.text), reverse=True)
            found.append(file + rank)
            x = (min(a.left, b.left) + max(a.right, b.right)) / 2 - left
            y = (a.top + a.bottom) / 2 - top
            row = (ranks - int(rank)) % (ranks // sheets)
            assert (x, y) == near((33 + 66 * files.index(file), 45.5 + 91 * row), within=2)
    assert sorted(found) == [f"{file}{rank}" for file in files for rank in range(1, ranks + 1)]
