"""`gunbai export press`: one card a page."""

from pathlib import Path

from PIL import Image
from pypdf import PdfReader
from pypdf.generic import ContentStream

from tests.press.measuring import (
    MM,
    back_markers,
    faces,
    near,
    numbered,
    paths_by_page,
    succeeds,
    tint,
    write_game,
)

PDF = Path("build/deck/deck-press.pdf")


def operations(reader, owner):
    """The operators of a page, with those of each form where it is used."""
    stream = (
        owner.get_contents() if hasattr(owner, "get_contents") else ContentStream(owner, reader)
    )
    for operands, operator in stream.operations:
        yield operator.decode(), operands
        if operator == b"Do":
            used = owner["/Resources"]["/XObject"][operands[0]]
            yield from (
                operations(reader, used) if used["/Subtype"] == "/Form" else [("image", used)]
            )


def test_every_copy_has_a_page_and_then_its_back(gunbai, write):
    rows = [("Elf", 2, tint(1), "navy", tint(1)), ("Orc", 1, tint(2)), *numbered(3)[2:]]
    assert "warning" not in succeeds(gunbai("export", "press", write_game(write, rows))).stderr
    pages = paths_by_page(PDF)
    assert [[number for number, _ in faces(page)] for page in pages[::2]] == [[1], [1], [2], [3]]
    assert [list(back_markers(page)) for page in pages[1::2]] == [[1], [1], [], [3]]
    assert faces(pages[0])[0][1][:4] == near((3, 3, 66, 91))
    for page in PdfReader(PDF).pages:
        assert [n / MM for n in page.trimbox] == near([3, 3, 66, 91])
        assert [n / MM for n in page["/BleedBox"]] == near([0, 0, 69, 94])
    assert b"PDFX" not in PDF.read_bytes()


def test_a_deck_without_backs_has_fronts_only(gunbai, write):
    succeeds(gunbai("export", "press", write_game(write, numbered(3, back=""))))
    assert len(PdfReader(PDF).pages) == 3


def test_cmyk_has_no_rgb_and_sets_dark_text_in_black_alone(gunbai, write):
    succeeds(gunbai("export", "press", write_game(write, [("Elf", 1, "red")]), "--cmyk"))
    reader = PdfReader(PDF)
    found = list(operations(reader, reader.pages[0]))
    assert not {"rg", "RG"} & {operator for operator, _ in found}
    fills = [operands for operator, operands in found if operator == "k"]
    _, red, paper, text = fills
    assert (red[0], red[3]) == near((0, 0), 0.03)  # magenta and yellow make red
    assert min(red[1:3]) > 0.9
    assert (paper, text) == ([0, 0, 0, 0], [0, 0, 0, 1])
    assert reader.pages[0].extract_text().strip() == "Elf"


def test_cmyk_separates_pictures_and_keeps_their_transparency(gunbai, write):
    folder = write_game(write, numbered(1, back=""))
    picture = Image.new("RGBA", (600, 600), (0, 0, 102, 128))
    picture.paste((0, 0, 0, 255), (0, 300, 600, 600))
    picture.save(folder / "art.png")
    write("deck/front.yaml", "elements: {art: {image: art.png}}")
    succeeds(gunbai("export", "press", folder, "--cmyk"))
    reader = PdfReader(PDF)
    [image] = [used for kind, used in operations(reader, reader.pages[0]) if kind == "image"]
    assert image["/ColorSpace"] == "/DeviceCMYK"
    cyan, magenta, yellow, _ = image.get_data()[:4]
    assert min(cyan, magenta) > 200 > 20 > yellow
    assert image.get_data()[-1] > 240
    assert image["/SMask"].get_data()[0] == 128


def test_a_background_without_bleed_is_warned_of(gunbai, write):
    folder = write_game(write, numbered(1))
    write("deck/front.yaml", "elements: {ground: {shape: rect, fill: red}}")
    assert '"box: bleed"' in succeeds(gunbai("export", "press", folder)).stderr
