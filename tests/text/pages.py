"""One text box on a card, and what can be seen of it in the PDF."""

import pypdf
import pypdfium2
from PIL import ImageChops


def box(width=50, height=70, **keys):
    more = "".join(f", {key}: {value}" for key, value in keys.items())
    return f'elements:\n  body: {{text: "{{{{ text }}}}", box: [5, 5, {width}, {height}]{more}}}'


def ink(studio):
    """The left, top, right and bottom of what is dark in the box, in millimetres."""
    inside = studio.image().crop((20, 20, 610, 860)).convert("L")
    return [side / 10 + 2 for side in inside.point(lambda level: 255 * (level < 128)).getbbox()]


def red_ink(studio):
    """The same, of what is red."""
    red, green, _ = studio.image().split()
    reds = ImageChops.subtract(red, green).point(lambda level: 255 * (level > 128))
    return [side / 10 for side in reds.getbbox()]


def fonts_of(studio, card=0):
    return {c["text"]: c["font"].partition("+")[2] for c in studio.characters(card)}


def copied(studio):
    """The first page's text as two viewers give it, without white space."""
    with pypdfium2.PdfDocument(studio.pdf) as pdf:
        by_pdfium = pdf[0].get_textpage().get_text_range()
    by_pypdf = pypdf.PdfReader(studio.pdf).pages[0].extract_text()
    return ["".join(text.split()) for text in (by_pdfium, by_pypdf)]
