from pathlib import Path

import pdfplumber
import pytest

from gunbai.text.markup import parse_markup
from gunbai.text.quotes import curled
from tests.text.pages import box, copied, fonts_of, ink, red_ink

PROSE = "Each player draws two cards, then discards one of them and gains a coin for it."


def width(studio):
    characters = studio.characters()
    return characters[-1]["right"] - characters[0]["left"]


def test_italics_have_their_own_letters(studio):
    assert fonts_of(studio.build(box(), "a *b* ***c***")) == {
        "a": "FiraSans-Regular",
        " ": "FiraSans-Regular",
        "b": "FiraSans-Italic",
        "c": "FiraSans-SemiBoldItalic",
    }


def test_a_colour_holds_for_its_words_alone(studio):
    studio.build(box(size=30), "M{color:red|M}M")
    left, _, right, _ = red_ink(studio)
    middle = studio.characters()[1]
    assert middle["left"] <= left < right <= middle["right"]


@pytest.mark.parametrize(("height", "shrinks"), [(70, False), (14, True)])
def test_rules_and_flavour_shrink_together(studio, height, shrinks):
    text = f"{PROSE}\n\n{{style:aside|Quick!}}"
    studio.build(box(50, height, size=12, min_size=4), text, settings="styles: {aside: {size: 9}}")
    rules, flavour = (studio.characters()[at]["size"] for at in (0, -1))
    assert (rules < 12) == shrinks
    assert flavour / rules == pytest.approx(0.75, abs=0.001)


def test_a_boxs_style_adds_to_the_games(studio):
    front = box(styles="{flavour: {align: right}}")
    studio.build(front, "a\n{style:flavour|b}", settings="styles: {flavour: {bold: yes}}")
    assert fonts_of(studio)["b"] == "FiraSans-SemiBoldItalic"
    a, b = studio.characters()
    assert (a["left"], b["right"]) == pytest.approx((5, 55), abs=0.02)


def test_empty_flavour_takes_no_room(studio):
    studio.build(box(valign="bottom"), "a", "a\n\n{style:flavour|}")
    assert studio.characters(0)[0]["baseline"] == studio.characters(1)[0]["baseline"]


@pytest.mark.parametrize(
    ("front", "text", "settings", "said"),
    [
        (box(), "{style:flavur|a}", "", 'no style is called "flavur". Did you mean "flavour"?'),
        (box(), "{color:reed|a}", "", '"reed" is not a colour'),
        (box(), "a", "styles: {a: {weight: 3}}", '"weight" is not a known key'),
        (box(), "a", "styles: {a: {size: 0%}}", "is not a size of type"),
        (box(styles="{a: {align: up}}"), "a", "", '"up" is not an alignment'),
        (box(features="small caps"), "a", "", '"small" is not a font feature'),
        (box(shadow_offset="[1, 2, 3]"), "a", "", "an offset is one length"),
    ],
)
def test_mistakes_are_named(studio, front, text, settings, said):
    assert said in studio.refusal(front, text, settings=settings)


def test_letters_are_kerned(studio):
    kerned = width(studio.build(box(size=30), "AVATAR"))
    assert kerned < width(studio.build(box(size=30, features="-kern"), "AVATAR")) - 1


def test_a_ligature_is_copied_as_its_letters(studio):
    assert [c["text"] for c in studio.build(box(), "fin").characters()] == ["fi", "n"]
    assert all("fin" in text for text in copied(studio))


@pytest.mark.parametrize(
    ("typed", "language", "printed"),
    [
        ('"Don\'t," she said.', "en", "“Don’t,” she said."),
        ("the players' 'best' card", "", "the players’ ‘best’ card"),
        ("\"'Run,' he said\"", "", "“‘Run,’ he said”"),
        ('("**Haste**")', "", "(“Haste”)"),
        ('"Take 2"', "", "“Take 2”"),
        ("'Tis the '90s", "", "’Tis the ’90s"),
        ("6' 2\" tall", "", "6' 2\" tall"),
        ('彼は"勇者"だ', "ja", "彼は“勇者”だ"),
        ('"Geht\'s?"', "de", "„Geht’s?“"),
    ],
)
def test_quotes_are_curled(typed, language, printed):
    assert "".join(span.text for span in curled(parse_markup(typed), language)) == printed


@pytest.mark.parametrize(("quotes", "printed"), [("curly", "“a”"), ("straight", '"a"')])
def test_quotes_can_stay_straight(studio, quotes, printed):
    assert studio.build(box(quotes=quotes), '"a"').lines() == [printed]


def test_text_that_fits_only_with_straight_quotes_still_prints(studio):
    text, keys = "'a' 'a' 'a'", {"size": 20, "min_size": 20, "features": "-kern", "font": "gothic"}
    room = width(studio.build(box(quotes="straight", **keys), text)) + 0.05
    assert width(studio.build(box(**keys), text)) > room
    assert studio.build(box(room, 9, **keys), text).lines() == [text]


@pytest.mark.parametrize(
    "text", [PROSE, "このカードが場に出たとき、山札から12枚引き、手札を1枚捨てる。"]
)
def test_justified_lines_reach_both_edges_but_for_the_last(studio, text):
    lines = {}
    for character in studio.build(box(37, align="justify"), text).characters():
        lines.setdefault(round(character["baseline"]), []).append(character)
    *full, last = lines.values()
    assert len(full) >= 2
    for line in full:
        assert (line[0]["left"], line[-1]["right"]) == pytest.approx((5, 42), abs=0.3)
    assert last[-1]["right"] < 41


@pytest.mark.parametrize("spacing", ["2mm", "20%", "0.2em"])
def test_spaced_letters_stay_centred(studio, spacing):
    plain = width(studio.build(box(size="10mm"), "HHH"))
    studio.build(box(size="10mm", align="center", letter_spacing=spacing), "HHH")
    left, _, right, _ = ink(studio)
    assert (left + right) / 2 == pytest.approx(30, abs=0.15)
    assert width(studio) == pytest.approx(plain + 4, abs=0.02)


def test_an_outline_surrounds_the_letters_and_is_not_copied(studio):
    left, top, right, bottom = ink(studio.build(box(size=40), "H"))
    studio.build(box(size=40, outline="red", outline_width=1), "H")
    assert red_ink(studio) == pytest.approx([left - 1, top - 1, right + 1, bottom + 1], abs=0.25)
    assert studio.lines() == ["H"]


def test_a_shadow_lies_behind_the_letters(studio):
    left, top, right, bottom = ink(studio.build(box(size=40), "H"))
    studio.build(box(size=40, shadow="red", shadow_offset="[2, 3]"), "H")
    assert red_ink(studio) == pytest.approx([left + 2, top + 3, right + 2, bottom + 3], abs=0.25)
    assert studio.lines() == ["H"]


class TestVertical:
    @pytest.fixture
    def letters(self, studio):
        def build(text, height=70):
            studio.build(box(50, height, direction="vertical", size="10mm"), text)
            with pdfplumber.open(studio.pdf) as pdf:
                return {c["text"]: c["matrix"] for c in pdf.pages[0].chars if 50 < c["top"] < 280}

        return build

    def test_columns_run_down_from_the_right(self, letters):
        at = {letter: matrix[4:] for letter, matrix in letters("春夏秋冬", height=21).items()}
        assert at["春"][0] == at["夏"][0] > at["秋"][0] == at["冬"][0]
        assert at["春"][1] == at["秋"][1] > at["夏"][1]

    def test_digits_stand_upright_and_words_lie_on_their_side(self, letters):
        at = letters("3と12とgo")
        assert [at[each][1] for each in "312go"] == [0, 0, 0, -1, -1]
        assert at["1"][5] == at["2"][5]

    @pytest.mark.parametrize("mark", "ー…〜")
    def test_long_marks_are_turned(self, studio, letters, mark):
        letters(mark)
        left, top, right, bottom = ink(studio)
        assert bottom - top > 2 * (right - left)

    def test_a_full_stop_stands_at_the_top_right(self, studio, letters):
        letters("。")
        left, _, _, bottom = ink(studio)
        assert left > 49.5
        assert bottom < 10

    def test_ruby_stands_to_the_right(self, letters):
        at = letters("{山|やま}")
        assert at["や"][4] == at["ま"][4] > at["山"][4]

    def test_it_is_copied_as_typed(self, studio, letters):
        letters("「{山札|やまふだ}」から12枚、スーパーGoを引く。")
        assert all("「山札」から12枚、スーパーGoを引く。" in text for text in copied(studio))


def test_the_stored_sample_keeps_its_meaning(gunbai, tmp_path):
    assert gunbai("build", Path(__file__).parents[1] / "formats/2/lettering").exit_code == 0
    with pdfplumber.open(tmp_path / "build/lettering/lettering-cards.pdf") as pdf:
        letters = pdf.pages[0].chars
    text = "".join(letter["text"] for letter in letters)
    assert "Ferry舟は12隻。ふねTide: move twice.Pay 2 🐟.It's late." in text
    assert "DejaVuSans-Bold" in letters[text.index("Tide")]["fontname"]
    assert letters[text.index("late")]["size"] == pytest.approx(7.5)


def test_a_font_without_curly_quotes_keeps_its_straight_ones(studio, write, bar_font):
    write("game/bar.ttf", bar_font(letters="a'"))
    studio.build(box(font="mine"), "a'a", settings="fonts: {mine: bar.ttf}")
    assert fonts_of(studio) == {"a": "Bar-400", "'": "Bar-400"}


def test_a_large_icon_makes_room_for_itself(studio, write):
    write("game/dot.yaml", "size: 10x10\nelements: {dot: {shape: rect, fill: red}}")
    front = box(size="5mm", icon_size="200%")
    studio.build(front, "a\nb{icon:dot}c", settings="icons: {dot: dot.yaml}")
    left, top, right, bottom = red_ink(studio)
    a, b, c = studio.characters()
    assert (right - left, bottom - top) == pytest.approx((10, 10), abs=0.2)
    assert b["right"] < left < right < c["left"]
    assert a["baseline"] < top
