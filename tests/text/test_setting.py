from itertools import accumulate

import budoux
import pypdf
import pytest
from PIL import ImageChops

from gunbai.inputs.files import BUNDLED_LAYOUTS
from gunbai.text.fonts.files import own_faces
from gunbai.text.phrasing import phrase_starts
from tests.text.pages import box

JAPANESE = (
    "「反計」を使うと、相手の行動カードは打ち消される。その後、山札から1枚引き、"
    "「手札が4枚以下」なら、さらに（最大で）もう1枚引く。ちょっと待って、よく考えよう。"
)


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize("width", [13, 21, 34, 50])
def test_japanese_stays_in_its_box_and_obeys_kinsoku(studio, width, align):
    lines = studio.build(box(width, 80, size=7, align=align), JAPANESE).lines()
    assert "".join(lines) == JAPANESE
    assert not [line for line in lines if line[0] in "。、」）ょっー" or line[-1] in "「（"]
    assert all(c["left"] >= 4.99 and c["right"] <= 5.01 + width for c in studio.characters())


def test_japanese_breaks_between_phrases(studio):
    assert studio.build(box(25, size=9), "相手の手札を山札に戻す。").lines() == [
        "相手の手札を",
        "山札に戻す。",
    ]


def test_centred_text_breaks_at_a_pause(studio):
    text = "このカードが場に出たとき、山札から2枚引き、手札を1枚捨てる。"
    lines = studio.build(box(50, size=10.5, align="center"), text).lines()
    assert lines == ["このカードが場に出たとき、", "山札から2枚引き、", "手札を1枚捨てる。"]


@pytest.mark.parametrize("width", [13, 17, 22, 28])
def test_english_words_stay_whole(studio, width):
    lines = studio.build(box(width), "相手は discard two cards する。").lines()
    assert len(lines) > 1
    assert all(any(word in line for line in lines) for word in ("discard", "two", "cards"))


def test_text_shrinks_to_fit(studio):
    studio.build(box(50, 45, size=24), "\n".join(f"line {n}" for n in range(12)))
    assert studio.lines() == [f"line {n}" for n in range(12)]
    assert all(7 <= c["size"] < 24 and c["baseline"] < 50 for c in studio.characters())


def test_text_that_cannot_fit_names_its_cell(studio):
    said = studio.refusal(box(50, 17), "short", "\n".join(f"line {n}" for n in range(12)))
    assert 'cards.csv, line 3, card "Card 2", field "text": the text does not fit' in said
    assert "Card 1" not in said


def test_each_glyph_comes_from_a_font_that_has_it(studio):
    characters = studio.build(box(font="sans"), "Żółć 勇 ♥ ☠").characters()
    assert "".join(c["text"] for c in characters) == "Żółć 勇 ♥ ☠"
    fonts = {c["text"]: c["font"] for c in characters}
    assert "FiraSans" in fonts["Ż"]
    assert "BIZUDPGothic" in fonts["勇"]


@pytest.mark.parametrize(("text", "code"), [("a \U00013000", "U+13000"), ("שלום", "U+05E9")])
def test_a_character_that_cannot_be_printed_is_an_error(studio, text, code):
    said = studio.refusal(box(), text)
    assert 'line 2, card "Card 1", field "text"' in said
    assert code in said


def test_a_rare_kanji_can_be_copied_from_the_pdf(studio):
    page = pypdf.PdfReader(studio.build(box(), "𠮟る").pdf).pages[0]
    assert "𠮟る" in page.extract_text()


@pytest.mark.parametrize("language", ["ja", "zh-Hans", "zh-Hant"])
def test_phrases_are_those_of_budoux(language):
    name = {"ja": "japanese", "zh-Hans": "simplified_chinese", "zh-Hant": "traditional_chinese"}
    parser = getattr(budoux, f"load_default_{name[language]}_parser")()
    for start in range(0, len(JAPANESE), 5):
        text = JAPANESE[start : start + 21]
        ends = list(accumulate(map(len, parser.parse(text))))[:-1]
        assert phrase_starts(text, language) == ends


def test_a_fault_names_the_card_in_its_own_language(gunbai, write):
    write("game/game.yaml", "languages: [ja, en]")
    write("game/cards.csv", "name_ja,name_en,text_ja,text_en\n勇者,Hero,あ,\U00013000\n")
    assert 'card "Hero", field "text_en"' in gunbai("build", "game").stderr


def test_bold(studio):
    characters = studio.build(box(), "a**b**c").characters()
    assert [(c["text"], "Bold" in c["font"]) for c in characters] == [
        ("a", False),
        ("b", True),
        ("c", False),
    ]


def test_ruby_stands_over_its_word(studio):
    characters = studio.build(box(size=12), "の{山札|やまふだ}を").characters()
    word = [c for c in characters if c["text"] in "山札"]
    reading = [c for c in characters if c["text"] in "やまふだ"]
    assert [c["size"] for c in reading] == pytest.approx([6] * 4)
    assert reading[0]["baseline"] < word[0]["baseline"] - 3.7  # a kanji's height at 12 pt
    middle = (word[0]["left"] + word[-1]["right"]) / 2
    assert (reading[0]["left"] + reading[-1]["right"]) / 2 == pytest.approx(middle, abs=0.05)


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize("text", ["攻撃—{icon:dot}前", "{icon:dot}"])
def test_an_icon_sits_in_its_slot(studio, write, align, text):
    write("game/dot.yaml", "size: 10x10\nelements: {dot: {shape: rect, fill: red}}")
    studio.build(box(size=14, align=align), text, settings="icons: {dot: dot.yaml}")
    red, green, _ = studio.image().split()
    left, _, right, _ = (side / 10 for side in ImageChops.subtract(red, green).getbbox())
    assert 4.9 <= left < right <= 55.1
    assert right - left > 4
    assert all(c["right"] <= left + 0.1 or c["left"] >= right - 0.1 for c in studio.characters())


def test_an_unknown_icon_is_named(studio):
    said = studio.refusal(box(), "{icon:rok}", settings="icons: {rock: art/rock.yaml}")
    assert 'card "Card 1", field "text": no icon is called "rok". Did you mean "rock"?' in said


def test_unclosed_markup_affects_only_its_own_card(studio):
    studio.build(box(), "a **b", "HP < 3 & ATK > 1")
    assert (studio.lines(0), studio.lines(1)) == (["a **b"], ["HP < 3 & ATK > 1"])
    assert not any("Bold" in c["font"] for c in studio.characters(1))
    assert 'warning: game/cards.csv, line 2, card "Card 1"' in studio.said


@pytest.mark.parametrize("text", ["{{ 7 * 7 }}", "{% if x %}", "{{ name }}", "(a\\)"])
def test_a_cell_is_never_a_template(studio, text):
    front = 'elements: {body: {text: "Says {{ text }}", box: [5, 5, 50, 20]}}'
    assert studio.build(front, text).lines() == [f"Says {text}"]


def test_a_font_of_ones_own(studio, write):
    write("game/own.ttf", (BUNDLED_LAYOUTS / "fonts/DejaVuSans-Bold.ttf").read_bytes())
    studio.build(box(font="mine"), "a", settings="fonts: {mine: own.ttf}")
    assert "DejaVuSans-Bold" in studio.characters()[0]["font"]


def test_an_edited_font_is_another_font(write):
    content = (BUNDLED_LAYOUTS / "fonts/FiraSans-Regular.ttf").read_bytes()
    edited = content[:-1] + bytes([content[-1] ^ 1])
    assert own_faces(write("a.ttf", content)) == own_faces(write("b.ttf", content))
    assert own_faces(write("a.ttf", content)) != own_faces(write("c.ttf", edited))


def test_a_file_that_is_no_font_is_refused(studio, write):
    write("game/own.otf", b"OTTO" + bytes(200))
    assert "own.otf: this is not a TrueType" in studio.refusal(
        box(), settings="fonts: {a: own.otf}"
    )


def test_a_centred_word_that_is_too_wide_shrinks(studio):
    studio.build(box(20, align="center", size=14), "go far unquestionably")
    assert studio.lines() == ["go far", "unquestionably"]
