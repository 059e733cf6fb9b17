import pytest

from gunbai.text.breaks import good_breaks, may_break
from gunbai.text.fonts.regions import Regions
from tests.text.pages import box, copied, fonts_of, red_ink

KOREAN = "카드를 두 장 뽑고 상대방은 생명력을 잃습니다."
SIMPLIFIED = "抽两张牌，然后对手失去三点生命。“将军”说：结束。"
TRADITIONAL = "抽兩張牌，然後對手失去三點生命。「將軍」說：結束。"
JAPANESE = "カードを二枚引き、相手は体力を失う。"


@pytest.mark.parametrize(
    ("text", "font"),
    [
        (KOREAN, "NotoSansCJKkr-Regular"),
        (SIMPLIFIED, "NotoSansCJKsc-Regular"),
        (TRADITIONAL, "NotoSansCJKtc-Regular"),
        (JAPANESE, "BIZUDPGothic-Regular"),
    ],
)
def test_a_deck_is_in_its_own_regions_font_even_where_a_cell_could_be_any(studio, text, font):
    studio.build(box(), text, "骨直")
    assert "".join(studio.lines()).replace(" ", "") == text.replace(" ", "")
    assert {*fonts_of(studio, 0).values(), *fonts_of(studio, 1).values()} == {font}


@pytest.mark.parametrize(
    ("language", "deck", "text", "region"),
    [
        ("zh-TW", [], "骨", "zh-Hant"),
        ("zh-Hans", [TRADITIONAL], "骨", "zh-Hans"),
        ("zh", ["戰場"], "骨", "zh-Hant"),
        ("ko", [], "骨", "ko"),
        ("", ["歩兵", "騎兵", "将軍"], "騎兵", "ja"),
        ("", ["步兵", "骑兵", "将军"], "步兵", "zh-Hans"),
        ("", ["步兵", "騎兵", "將軍"], "騎兵", "zh-Hant"),
        ("", [JAPANESE], "魑魅魍魎", "ja"),
        ("", [JAPANESE], "𠮷野", "ja"),
        ("", [JAPANESE], "对手", "zh-Hans"),
        ("", [TRADITIONAL], "勇者の傳說與對手們", "zh-Hant"),
        ("", [TRADITIONAL], JAPANESE, "ja"),
        ("en", [JAPANESE], "Café", ""),
    ],
)
def test_which_region_a_text_is_of(language, deck, text, region):
    assert Regions(language, [*deck, text]).of(text) == region


def test_chinese_does_not_mix_with_a_japanese_font_that_lacks_some_of_it(studio):
    studio.build(box(font="mincho"), SIMPLIFIED)
    assert set(fonts_of(studio).values()) == {"NotoSansCJKsc-Regular"}


@pytest.mark.parametrize("width", [19, 26, 33])
def test_korean_words_stay_whole(studio, width):
    assert " ".join(studio.build(box(width), KOREAN).lines()) == KOREAN


@pytest.mark.parametrize("text", [SIMPLIFIED, TRADITIONAL])
@pytest.mark.parametrize("width", [14, 23])
def test_chinese_keeps_its_marks_off_the_ends_of_lines(studio, text, width):
    lines = studio.build(box(width), text).lines()
    assert len(lines) > 2
    assert not [line for line in lines if line[0] in "，。：”」" or line[-1] in "“「"]


@pytest.mark.parametrize(
    "joined",
    [
        *("¥|百", "€|百", "№|五", "＃|五", "五|′", "五|″", "五|‰", "１，|０００", "１|，０００"),
        *("№ |5", "👨\u200d|👩", "👍|🏽", "🇯|🇵", "❤|\ufe0f", "said —|Someone"),
    ],
)
def test_where_no_line_may_end(joined):
    text, at = f"値は{joined.replace('|', '')}です", joined.index("|") + 2
    assert not may_break(text, at)
    assert at not in good_breaks(text, "ja")


@pytest.mark.parametrize("parted", ["5€ |pro", "🇯🇵|🇰🇷", "🔥|🔥", "well-|known", "one—|two"])
def test_where_a_line_may_end(parted):
    assert may_break(parted.replace("|", ""), parted.index("|"))


def test_a_long_katakana_title_breaks_after_its_dot(studio):
    studio.build(box(42, 12, size=14, line_height=1.15), "アルティメット・ドラゴンナイトロード")
    assert studio.lines() == ["アルティメット・", "ドラゴンナイトロード"]


def test_an_emoji_is_in_colour(studio):
    left, top, right, bottom = red_ink(studio.build(box(size="10mm"), "🔴"))
    assert right - left == pytest.approx(bottom - top, abs=0.3)
    assert 9 < right - left < 13


@pytest.mark.parametrize("emoji", ["👨‍👩‍👧", "👍🏽", "🇯🇵", "1️⃣", "❤️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_a_sequence_is_one_picture_and_is_copied_whole(studio, emoji):
    studio.build(box(), f"a{emoji}b")
    assert [c["text"] for c in studio.characters()] == ["a", emoji, "b"]
    assert all(f"a{emoji}b" in text for text in copied(studio))


def test_a_sign_that_is_also_text_stays_text(studio):
    assert "Emoji" not in fonts_of(studio.build(box(), "♥"))["♥"]
