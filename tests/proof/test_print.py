import pdfplumber
import pytest
from PIL import Image

TEXT = 'words: {text: "{{ text }}", box: [5, 30, 53, 12], size: 10, min_size: 5'
LONG = "Draw a card from the top of the deck. "


@pytest.fixture
def laid_out(write, proof):
    """The findings on one card in a layout of these elements."""

    def findings(*elements, text="Draw a card."):
        write("game/game.yaml", "front: front.yaml\n")
        write("game/cards.csv", f"name,text\nImp,{text}\n")
        write("game/front.yaml", "size: 63x88\nelements:\n" + "".join(f"  {e}\n" for e in elements))
        return [(f["check"], f["severity"], f["field"]) for f in proof("game")]

    return findings


@pytest.mark.parametrize(
    ("repeats", "found"),
    [
        (1, []),
        (3.3, [("shrunk", "note", "text")]),
        (7, [("shrunk", "warning", "text")]),
        (30, [("overflow", "error", "text")]),
    ],
)
def test_text_that_grows_is_shrunk_and_then_overflows(laid_out, repeats, found):
    assert laid_out(TEXT + "}", text=(LONG * 30)[: int(len(LONG) * repeats)].strip()) == found


def test_a_missing_glyph(laid_out):
    assert laid_out(TEXT + "}", text="Draw a 𓀀 card.") == [("missing-glyph", "error", "text")]


def test_an_unknown_icon_is_told_once(laid_out):
    assert laid_out(TEXT + "}", text="Gain {icon:gem}.") == [("unknown-icon", "error", "text")]


@pytest.mark.parametrize(("x", "severity"), [(3, None), (1.5, "warning"), (-1, "error")])
def test_the_safe_area(laid_out, x, severity):
    found = [("safe-area", severity, "text")] if severity else []
    assert laid_out(TEXT.replace("[5,", f"[{x},") + "}") == found


def test_a_box_may_reach_the_edge_if_its_text_does_not(laid_out):
    assert (
        laid_out('words: {text: "{{ text }}", box: [0, 0, 63, 88], align: center, valign: middle}')
        == []
    )


@pytest.mark.parametrize(
    ("ground", "ink", "poor"),
    [
        ("white", "#909090", False),  # 3.19:1
        ("white", "#999999", True),  # 2.85:1
        ("navy", "black", True),
        ("navy", "white", False),
        ("white", "#00000030", True),
    ],
)
def test_contrast(laid_out, ground, ink, poor):
    found = laid_out(
        f"ground: {{shape: rect, box: bleed, fill: {ground}}}", f'{TEXT}, color: "{ink}"}}'
    )
    assert found == [("contrast", "warning", "text")] * poor


def test_text_with_a_shadow_needs_one_legible_layer(laid_out):
    shadow = TEXT.replace("words", "shadow").replace("[5, 30", "[5.2, 30.2")
    assert laid_out(shadow + "}", TEXT + ", color: white}") == []


def test_a_picture_that_is_coarse_and_too_dark_for_its_text(laid_out, tmp_path):
    (tmp_path / "game").mkdir()
    Image.new("RGB", (63, 88), "#202020").save(tmp_path / "game/art.png")
    found = laid_out("art: {image: art.png, box: [0, 0, 63, 88]}", TEXT + "}")
    assert {check for check, *_ in found} == {"coarse-image", "contrast"}


class TestProofSheet:
    @pytest.fixture
    def pages(self, gunbai, write):
        write("duel/game.yaml", "languages: [ja, en]\nrules: rules.yaml\n")
        write("duel/rules.yaml", "rules:\n- {id: a, text: {ja: 引く。, en: Draw teh card.}}\n")
        imp = "小鬼,Imp,休む。,Deal damage and then deal damge.\n"
        rows = f"copies,name_ja,name_en,text_ja,text_en\n3,{imp}1,大鬼,Ogre,休む。,Rest.\n"
        write("duel/cards.csv", rows + "1,大鬼,Ogre,休む。,Rest.\n")
        result = gunbai("proof", "duel", "--pdf", "--out", "out", "--ink-saver")
        assert result.exit_code == 1
        with pdfplumber.open("out/duel/duel-proof.pdf") as pdf:
            yield pdf.pages

    def test_each_distinct_card_stands_once_and_other_findings_follow(self, pages):
        texts = [page.extract_text() for page in pages]
        assert [("Imp" in t, "Ogre" in t, "rules.yaml" in t) for t in texts] == [
            (True, False, False),
            (False, True, False),
            (False, False, True),
        ]
        assert 'write "damage"' in texts[0]

    def test_languages_stand_side_by_side_and_enlarged(self, pages):
        cuts = [c for c in pages[1].rects + pages[1].curves if c["stroke"] and not c["fill"]]
        cuts = [c for c in cuts if c["width"] / c["height"] == pytest.approx(63 / 88, abs=0.001)]
        left, right = sorted({(c["x0"], c["x1"], c["top"]) for c in cuts})
        assert left[1] < right[0]
        assert left[2] == right[2]
        assert (left[1] - left[0]) * 25.4 / 72 > 1.4 * 63

    def test_the_word_at_fault_is_framed(self, pages):
        word = min(pages[0].search("damge"), key=lambda found: found["x0"])
        frames = [
            curve
            for curve in pages[0].curves
            if abs(curve["x0"] - word["x0"]) < 2 and abs(curve["x1"] - word["x1"]) < 2
        ]
        assert [frame["top"] < word["top"] + 3 < frame["bottom"] for frame in frames] == [True]

    def test_a_rule_text_gets_none(self, gunbai, write, tmp_path):
        result = gunbai("proof", write("rules.txt", "Draw a card."), "--pdf")
        assert "no proof sheet" in result.stderr
        assert not (tmp_path / "build").exists()


def test_a_print_finding_marks_its_words_in_every_language(write, proof):
    write("game/game.yaml", "front: front.yaml\nlanguages: [en, ja]\n")
    write("game/cards.csv", "name_en,name_ja,text_en,text_ja\nImp,小鬼,Rest.,休む。\n")
    write("game/front.yaml", f"size: 63x88\nelements:\n  {TEXT}, color: yellow}}\n")
    assert [f["text"] for f in proof("game")] == ["Rest.", "休む。"]
