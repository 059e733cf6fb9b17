import io

import pytest
from fontTools.ttLib import TTCollection, TTFont

from tests.text.pages import box, copied, fonts_of, ink

# At this size, a thousandth of an em is a hundredth of a millimetre.
LARGE = {"size": "10mm", "font": "mine"}


def stem(studio, fonts, **keys):
    """The width of the bar that prints for "a", in thousandths of an em."""
    left, _, right, _ = ink(studio.build(box(**LARGE, **keys), "a", settings=f"fonts: {fonts}"))
    return pytest.approx((right - left) * 100, abs=15)


def test_an_otf_prints(studio, write, bar_font):
    write("game/bar.otf", bar_font(stem=300, cff=True))
    assert stem(studio, "{mine: bar.otf}") == 300


@pytest.mark.parametrize(
    ("entry", "bold", "width"),
    [
        ("bar.ttf", "no", 400),
        ("bar.ttf", "yes", 700),
        ("{regular: bar.ttf, weight: 200}", "no", 200),
        ('"bar.ttf#Black"', "no", 900),
    ],
)
def test_a_variable_font_prints_at_the_weight_meant(studio, write, bar_font, entry, bold, width):
    write("game/bar.ttf", bar_font(variable=True, weight=100))
    assert stem(studio, f"{{mine: {entry}}}", bold=bold) == width


@pytest.fixture
def collection(write, bar_font):
    faces = [bar_font(), bar_font(stem=300, weight=700), bar_font("Wide", stem=600)]
    whole = TTCollection()
    whole.fonts = [TTFont(io.BytesIO(face)) for face in faces]
    whole.save(content := io.BytesIO())
    write("game/bars.ttc", content.getvalue())


@pytest.mark.usefixtures("collection")
@pytest.mark.parametrize(
    ("face", "bold", "width"),
    [("", "no", 100), ("", "yes", 300), ("#2", "no", 600), ("#Wide", "no", 600)],
)
def test_a_collection_gives_a_family_or_the_face_named(studio, face, bold, width):
    assert stem(studio, f'{{mine: "bars.ttc{face}"}}', bold=bold) == width


@pytest.mark.usefixtures("collection")
def test_a_face_that_a_collection_lacks_is_named(studio):
    said = studio.refusal(box(), settings='fonts: {mine: "bars.ttc#Narrow"}')
    assert 'the file has no font called "Narrow"' in said
    assert "Wide" in said


def test_one_file_gives_a_bold_and_an_italic(studio, write, bar_font):
    write("game/bar.ttf", bar_font())
    assert stem(studio, "{mine: bar.ttf}", bold="yes") == 100 + 35
    assert stem(studio, "{mine: bar.ttf}", italic="yes") == 100 + 0.2 * 700 - 10


@pytest.mark.parametrize("cff", [False, True])
def test_letters_that_share_a_glyph_are_copied_as_typed(studio, write, bar_font, cff):
    write("game/bar.otf", bar_font(cff=cff))
    studio.build(box(font="mine"), "aAAa", settings="fonts: {mine: bar.otf}")
    assert all("aAAa" in text for text in copied(studio))


def test_an_installed_font_can_be_named(studio, write, bar_font):
    write("installed/deep/bar.ttf", bar_font("Bar Serif"))
    write("installed/broken.ttf", b"\0\1\0\0 no font")
    studio.build(box(font="bar serif"), "a", "A")
    assert fonts_of(studio) == {"a": "BarSerif-400"}
    assert studio.said.count('the font "Bar Serif" comes from this computer') == 1


def test_an_installed_font_is_the_last_fallback(studio, write, bar_font):
    write("installed/bar.ttf", bar_font(letters="a𓀀"))
    studio.build(box(), "a𓀀")
    assert fonts_of(studio) == {"a": "FiraSans-Regular", "𓀀": "Bar-400"}
    assert 'the font "Bar" comes from this computer' in studio.said


def test_a_games_own_korean_font_comes_before_the_bundled_one(studio, write, bar_font):
    write("game/bar.ttf", bar_font(letters="한글"))
    studio.build(box(), "한글", settings="fonts: {mine: bar.ttf}")
    assert set(fonts_of(studio).values()) == {"Bar-400"}


def test_all_missing_characters_are_one_message(studio):
    said = studio.refusal(box(), "a 𓀀", "b 𓀁 𓀀", "fine", "c 𓀂")
    assert said.count("error:") == 1
    assert all(code in said for code in ("U+13000", "U+13001", "U+13002"))
    assert "fonts: {extra: File.ttf}" in said
    assert "first of 3 places" in said


@pytest.mark.parametrize("length", [12, 200, 400])
def test_a_font_that_was_cut_short_is_refused(studio, write, bar_font, length):
    write("game/bar.ttf", bar_font()[:length])
    assert "bar.ttf: this is not a TrueType" in studio.refusal(
        box(), settings="fonts: {a: bar.ttf}"
    )
