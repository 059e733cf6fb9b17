import io
import struct
import zlib

import pypdf
import pytest
from PIL import Image

ON_RED = """
    elements:
      ground: {shape: rect, fill: red}
      art: {image: "{{ text }}", box: [10, 10, 40, 40]}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'


def encoded(image, kind="PNG", **options):
    image.save(content := io.BytesIO(), kind, **options)
    return content.getvalue()


def embedded_sizes(path):
    reader = pypdf.PdfReader(path)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    return [
        (each["/Width"], each["/Height"])
        for each in objects
        if isinstance(each, dict) and each.get("/ColorSpace") == "/DeviceRGB"
    ]


def test_red_shows_through_a_half_transparent_png(studio, write):
    write("game/a.png", encoded(Image.new("RGBA", (600, 600), (0, 0, 255, 128))))
    assert studio.build(ON_RED, "a.png").color(30, 30) == pytest.approx((127, 0, 128), abs=2)


def test_a_photograph_is_turned_as_its_exif_says(studio, write):
    photo = Image.new("RGB", (800, 400), "blue")
    photo.paste("lime", (0, 0, 400, 400))
    exif = Image.Exif()
    exif[0x0112] = 6  # the stored left side is the top
    write("game/a.jpg", encoded(photo, "JPEG", exif=exif))
    studio.build(ON_RED, "a.jpg")
    assert studio.color(30, 15) == pytest.approx((0, 255, 0), abs=6)
    assert studio.color(30, 45) == pytest.approx((0, 0, 255), abs=6)
    assert studio.color(15, 30) == (255, 0, 0)


def test_a_picture_is_embedded_once_at_the_size_that_print_needs(studio, write):
    for name in ("a.png", "same.png"):
        write(f"game/{name}", encoded(Image.new("RGB", (3000, 3000), "blue")))
    studio.build(ON_RED, *["a.png", "same.png"] * 10)
    assert embedded_sizes(studio.pdf) == [(473, 473)]  # 40 mm at 300 dpi
    assert "warning" not in studio.said


def test_a_coarse_picture_gets_a_warning(studio, write):
    write("game/a.png", encoded(Image.new("RGB", (80, 80))))
    assert 'card "Card 1", field "text": "a.png" has 51 dpi' in studio.build(ON_RED, "a.png").said


def test_svg_keeps_its_proportions_and_transparency(studio, write):
    write("game/a.svg", SVG.format('<rect width="10" height="10" fill="blue" opacity=".5"/>'))
    studio.build(ON_RED, "a.svg")
    assert studio.color(20, 30) == pytest.approx((127, 0, 128), abs=2)
    assert studio.color(40, 30) == studio.color(20, 15) == (255, 0, 0)


@pytest.mark.parametrize(
    "element",
    [
        '<rect x="10" width="10" height="5" fill="blue"/>',
        '<g fill="#00f"><title>Dot</title><circle cx="15" cy="2.5" r="2"/></g>',
        '<ellipse cx="15" cy="2.5" rx="9" ry="2" fill="blue"/>',
        '<polygon points="10,0 20,0 15,5" fill="blue"/>',
        '<path d="M10-9h20V5H10z" fill="blue"/><rect width="20" height="10" fill="none"/>',
    ],
)
def test_a_flat_svg_is_embedded_as_outlines_and_cut_at_its_edge(studio, write, element):
    write("game/a.svg", SVG.format(element))
    studio.build(ON_RED, "a.svg")  # 2 mm to the unit, from (10, 20)
    assert studio.color(40, 25) == (0, 0, 255)
    outside = [(15, 25), (40, 35), (40, 18), (52, 25)]
    assert {studio.color(*point) for point in outside} == {(255, 0, 0)}
    assert embedded_sizes(studio.pdf) == []


def test_a_flat_svg_is_centred_where_its_view_box_has_other_proportions(studio, write):
    sizes = 'width="8cm" height="4cm" viewBox="-5 -5 10 10"'
    write("game/a.svg", f'<svg {sizes}><path d="M-5-5H0V0H-5"/></svg>')
    studio.build(ON_RED, "a.svg")
    assert studio.color(21, 21) == studio.color(29, 29) == (0, 0, 0)
    assert studio.color(19, 25) == studio.color(31, 25) == studio.color(25, 31) == (255, 0, 0)


@pytest.mark.parametrize(
    "element",
    [
        '<rect width="20" height="10" style="fill: blue"/>',
        '<style>.a { fill: blue }</style><rect class="a" width="20" height="10"/>',
        '<rect width="20" height="10" fill="rgb(0, 0, 255)"/>',
        '<rect width="100%" height="100%" fill="blue"/>',
        '<g transform="scale(20)"><rect width="1" height="1" fill="blue"/></g>',
        '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="blue"/></svg>',
        '<path d="M0 5H20" stroke="blue" stroke-width="4"/>',
        '<path d="M0 0H20V9H0Z" fill="blue"/><path d="M0 0H20V9H0ZH20V9H0" fill-rule="evenodd"/>',
    ],
)
def test_an_svg_with_more_than_plain_fills_loses_none_of_it(studio, write, element):
    write("game/a.svg", SVG.format(element))
    assert studio.build(ON_RED, "a.svg").color(30, 30) == (0, 0, 255)


@pytest.mark.parametrize(
    "element",
    [
        '<image href="../secret.png"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="../secret.png"/>',
        '<image href="#/../../secret.png"/>',
        '<image href="data:/../../secret.png"/>',
        '<filter><feImage href="../secret.png"/></filter>',
        '<use href="other.svg#a"/>',
    ],
)
def test_svg_reaches_no_other_file(studio, write, element):
    write("game/a.svg", SVG.format(element))
    assert "a.svg: this SVG links to" in studio.refusal(ON_RED, "a.svg")


def test_svg_expands_no_outside_entity(studio, write):
    secret = write("secret.txt", "password")
    doctype = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'
    write("game/a.svg", doctype + SVG.format("<text>&e;</text>"))
    assert "a.svg: this is not an SVG picture" in studio.refusal(ON_RED, "a.svg")


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_a_damaged_picture_is_named(studio, write, name):
    write(f"game/{name}", b"\x89PNG nothing")
    assert f"{name}: this is not" in studio.refusal(ON_RED, name)


def test_a_missing_picture_names_its_card(studio):
    said = studio.build(ON_RED, "gone.png").said
    assert 'line 2, card "Card 1", field "text": there is no file "gone.png"' in said


def test_more_than_100_megapixels_are_refused_unread(studio, write):
    png = encoded(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", 10_001, 10_000) + png[24:29]
    write("game/a.png", png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    assert "more than 100 megapixels" in studio.refusal(ON_RED, "a.png")
