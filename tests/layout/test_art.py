import io

import pytest
from PIL import Image

from tests.press.measuring import succeeds, text_of

RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
BOX = "box: [10, 10, 40, 40]"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">{}</svg>'
SQUARE = '<rect x="5" y="5" width="10" height="10" {}/>'


def one(keys):
    return f"elements: {{a: {{{keys}}}}}"


def near(color):
    return pytest.approx(color, abs=10)


def halves(left, right):
    image = Image.new("RGBA", (600, 300), right)
    image.paste(left, (0, 0, 300, 300))
    image.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


@pytest.mark.parametrize(
    ("gradient", "red", "purple", "blue"),
    [
        ("linear-gradient(red, blue)", (30, 10.3), (15, 30), (30, 49.7)),
        ("linear-gradient(to left, red, blue)", (49.7, 30), (30, 15), (10.3, 30)),
        ("linear-gradient(90deg, red 50%, blue 75%)", (29, 30), (35, 30), (41, 30)),
        ("linear-gradient(to top right, red, blue)", (10.3, 49.7), (15, 15), (49.7, 10.3)),
        ("radial-gradient(red, blue)", (30, 30), (40, 40), (10.3, 10.3)),
        ("radial-gradient(circle at 0% 0%, red, blue)", (10.3, 10.3), (30, 30), (49.7, 49.7)),
    ],
)
def test_a_gradient_runs_as_in_css(studio, gradient, red, purple, blue):
    studio.build(one(f'shape: rect, {BOX}, fill: "{gradient}"'))
    colors = [studio.color(*spot) for spot in (red, purple, blue)]
    assert colors == [near(RED), near((128, 0, 128)), near(BLUE)]


def test_a_fade_does_not_pass_through_grey(studio):
    studio.build(one(f'shape: rect, {BOX}, fill: "linear-gradient(red, transparent)"'))
    assert studio.color(30, 30) == near((255, 128, 128))


def test_a_stroke_may_be_a_gradient(studio):
    paint = 'stroke: "linear-gradient(red, blue)", stroke_width: 2'
    studio.build(one(f"shape: rect, {BOX}, {paint}"))
    assert [studio.color(30, y) for y in (9.5, 30, 50.5)] == [near(RED), WHITE, near(BLUE)]


def test_a_group_fades_as_one(studio):
    inside = "a: {shape: rect, fill: blue}, b: {shape: rect, fill: red}"
    studio.build(one(f"{BOX}, opacity: 50%, group: {{{inside}}}"))
    assert studio.color(30, 30) == near((255, 128, 128))


@pytest.mark.parametrize(
    "mask", ["ellipse", "hex", "a.png", "a.yaml", '"radial-gradient(red 50%, transparent 60%)"']
)
def test_a_mask_hides_what_it_does_not_cover(studio, write, mask):
    write("game/a.png", halves("black", (0, 0, 0, 0)))
    write("game/a.yaml", one("polygon: 4"))
    studio.build(one(f"shape: rect, {BOX}, fill: blue, mask: {mask}"))
    assert (studio.color(25, 30), studio.color(48, 12)) == (BLUE, WHITE)


@pytest.mark.parametrize(
    ("polygon", "inside", "outside"),
    [
        ("3", (30, 13), (30, 42)),
        ("5, star: 40%", (30, 13), (38, 20)),
        ("[[0, 0], [100%, 0], [0, 100% - 10]]", (12, 36), (12, 42)),
    ],
)
def test_polygons(studio, polygon, inside, outside):
    studio.build(one(f"polygon: {polygon}, {BOX}"))
    assert (studio.color(*inside), studio.color(*outside)) == (BLACK, WHITE)


def test_a_pixel_is_a_300th_of_an_inch(studio):
    studio.build(one("shape: rect, box: [300px, 0, 150px, 600px]"))
    assert [studio.color(x, 50) for x in (25.2, 25.6, 37.9, 38.3)] == [WHITE, BLACK, BLACK, WHITE]


@pytest.mark.parametrize(
    ("keys", "spots"),
    [
        ("fit: stretch", {(15, 12): RED, (45, 48): BLUE}),
        ("valign: top", {(15, 12): RED, (15, 35): WHITE}),
        ("fit: cover, align: right", {(12, 12): BLUE, (48, 48): BLUE, (8, 30): WHITE}),
        ("crop: [300, 0, 50%, 100%]", {(12, 12): BLUE, (48, 48): BLUE, (8, 30): WHITE}),
        ("flip: horizontal", {(15, 30): BLUE, (45, 30): RED}),
        ("tint: black", {(15, 30): BLACK, (45, 30): BLACK, (15, 12): WHITE}),
    ],
)
def test_how_a_picture_lies_in_its_box(studio, write, keys, spots):
    write("game/a.png", halves("red", "blue"))
    studio.build(one(f"image: a.png, {BOX}, {keys}"))
    assert {spot: studio.color(*spot) for spot in spots} == spots


@pytest.mark.parametrize(
    ("drawn", "keys"),
    [
        (SQUARE.format(""), "tint: blue"),
        (SQUARE.format('style="fill:red" rx="1"'), "tint: blue"),
        (SQUARE.format('fill="currentColor"'), "color: blue"),
        (SQUARE.format('style="fill:currentColor"'), "color: blue"),
        (
            '<path d="M0 0H20V20H0Z"/>' + SQUARE.format('fill="#fff"'),
            "tint: {black: none, white: blue}",
        ),
        (SQUARE.format('style="fill: rgb(255, 0, 0)"'), "tint: {red: blue}"),
    ],
)
def test_an_svg_takes_the_layouts_colour(studio, write, drawn, keys):
    write("game/a.svg", SVG.format(drawn))
    studio.build(one(f"image: a.svg, {BOX}, {keys}"))
    assert (studio.color(30, 30), studio.color(12, 12)) == (BLUE, WHITE)


SHEET = SVG.format(
    '<linearGradient id="paint"><stop stop-color="blue"/></linearGradient>'
    '<symbol id="symbol" viewBox="0 0 2 2"><path d="M0 0H2V2H0Z" fill="blue"/></symbol>'
    '<rect width="20" height="20" fill="red"/>'
    '<g transform="translate(10 10)"><rect id="part" width="5" height="5" fill="url(#paint)"/></g>'
    '<g xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:groupmode="layer" i:label="Top"'
    ' style="display:none"><rect x="10" y="10" width="5" height="5" fill="blue"/></g>'
)


@pytest.mark.parametrize(
    ("keys", "corner"),
    [
        ("'a.svg#part'", BLUE),
        ("'a.svg#symbol'", BLUE),
        ("'a.svg#part', crop: none", WHITE),
        ("'a.svg#Top'", WHITE),
    ],
)
def test_one_element_of_an_svg(studio, write, keys, corner):
    write("game/a.svg", SHEET)
    studio.build(one(f"{BOX}, image: {keys}"))
    assert (studio.color(35, 35), studio.color(11, 11)) == (BLUE, corner)


def test_an_unknown_id_is_refused(studio, write):
    write("game/a.svg", SHEET)
    said = studio.refusal(one("image: '{{ text }}'"), "a.svg#prat")
    assert 'card "Card 1", field "text": "a.svg" has no element with the id "prat"' in said
    assert 'Did you mean "part"?' in said


@pytest.mark.parametrize(
    ("drawn", "said"),
    [
        ("<foreignObject><p>Hi</p></foreignObject>", "foreignObject"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowRoot"),
        (SQUARE.format('fill="var(--ink)"'), "var()"),
        ("<style>rect { fill: var(--ink) }</style>", "var()"),
        ("<g font-family=\"'Comic Neue', serif\"><text>Hi</text></g>", "(Comic Neue)"),
        ("<style>.a { font: bold 9px Papyrus }</style><text class='a'>Hi</text>", "(Papyrus)"),
        ("<text style='font-family: Fira Sans'>Hi</text><flowRoot/>", None),
        ("<g font-family='Papyrus'><path d='M0 0H9V9Z'/></g>", None),
    ],
)
def test_svg_that_would_print_wrongly_gets_one_warning(studio, write, drawn, said):
    write("game/a.svg", SVG.format(drawn))
    lines = studio.build(one("image: a.svg"), "one", "two").said.splitlines()
    warnings = [line for line in lines if line.startswith("warning: game/a.svg")]
    assert [said in warning for warning in warnings] == [True] * bool(said)


def test_a_missing_picture_prints_as_a_named_placeholder(studio, gunbai):
    studio.build(one(f"image: '{{{{ text }}}}', {BOX}"), "art/big_orc.png")
    assert studio.lines() == ["big_orc.png"]
    assert studio.color(30, 15) != WHITE
    assert "warning" in studio.said
    refused = gunbai("export", "tgc", "game")
    assert (refused.exit_code, "big_orc.png" in refused.stderr) == (1, True)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_that_is_cut_short_is_named_before_anything_is_printed(
    studio, write, gunbai, kind
):
    Image.effect_noise((600, 600), 50).save(whole := io.BytesIO(), kind)
    write("game/a.png", whole.getvalue()[:9000])
    assert "a.png: this is not a picture, or it is damaged" in studio.refusal(one("image: a.png"))
    assert "a.png" in gunbai("proof", "game").stdout


@pytest.mark.parametrize(
    ("file", "settings", "paint"),
    [
        ("icons/Coin.svg", "", 'fill="currentColor"'),
        ("art/small/coin.svg", "icons: art", 'fill="currentColor"'),
        ("art/coin.svg", "icons: [{folder: art, tint: currentColor}, {x: x.png}]", ""),
        ("a.svg", "icons: {coin: {file: a.svg, tint: blue}}", ""),
    ],
)
def test_icons_are_found_by_file_name_and_take_the_texts_colour(
    studio, write, file, settings, paint
):
    write(f"game/{file}", SVG.format(SQUARE.format(paint)))
    front = one(
        f"text: '{{icon:coin}}', {BOX}, size: 60, color: blue, align: center, valign: middle"
    )
    assert studio.build(front, settings=settings).color(30, 30) == BLUE


@pytest.mark.parametrize("folder", ["nowhere", "..", "/"])
def test_a_folder_of_icons_must_lie_in_the_game(studio, folder):
    assert "there is no folder" in studio.refusal(one("text: a"), settings=f"icons: {folder}")


@pytest.mark.parametrize(
    ("cost", "shown"), [("12GG", "12"), ("{1}{G}{G}{U/R}", "1U/R"), ("X, g, G", "X")]
)
def test_a_cost_is_a_row_of_icons_and_discs(studio, write, cost, shown):
    write("game/icons/g.svg", SVG.format(SQUARE.format('fill="blue"')))
    studio.build(one("pips: '{{ text }}', box: [5, 5, 50, 10], gap: 1, fill: red"), cost)
    assert "".join(sorted(c["text"] for c in studio.characters())) == "".join(sorted(shown))
    assert [studio.color(x, y) for x, y in [(10, 5.5), (21, 10), (32, 10)]] == [RED, BLUE, BLUE]


def test_pips_shrink_to_stay_in_their_box(studio):
    studio.build(one("pips: ABCDEFGHIJ, box: [5, 5, 30, 10], gap: 0, fill: red"))
    assert (studio.color(34.7, 10), studio.color(35.3, 10)) == (near(RED), WHITE)


def test_loop_counts_the_turns_that_are_drawn(studio):
    front = """
        elements:
          a:
            for: tag in text.split(",")
            if: tag
            text: "{{ loop.index }}/{{ loop.length }} {{ tag }}{{ '.' if loop.last else ';' }}"
            box: [5, "{{ 5 + 9 * loop.index0 }}", 50, 8]
    """
    assert studio.build(front, "a,,b").lines() == ["1/2 a;", "2/2 b."]


@pytest.mark.parametrize(
    ("columns", "shown"), [("a,b", ["1/2/4", "2/2/4"]), ("Card Number,b", ["7/2/4", "9/2/4"])]
)
def test_a_card_knows_its_number_unless_the_list_has_its_own(
    gunbai, write, tmp_path, columns, shown
):
    write("game/cards.csv", f"qty,{columns}\n3,7,x\n0,8,y\n1,9,z\n")
    write("game/game.yaml", "front: front.yaml")
    write("game/front.yaml", one("text: '{{ card_number }}/{{ card_count }}/{{ deck_size }}'"))
    succeeds(gunbai("build", "game"))
    text = text_of(tmp_path / "build/game/game-cards.pdf")
    assert [text.count(each) for each in shown] == [3, 1]


def test_an_element_may_be_like_an_earlier_one(studio):
    front = """
        elements:
          a: {shape: rect, box: [5, 5, 9, 9], fill: red}
          b: {like: a, box: [25, 5, 9, 9]}
    """
    assert studio.build(front).color(10, 10) == studio.color(30, 10) == RED


def test_try_takes_the_first_arrangement_that_fits(studio):
    front = """
        elements:
          a:
            try: height in [4, 12, 40]
            group:
              ground: {shape: rect, box: [0, 0, 63, "{{ height }}"], fill: red}
              words: {text: "{{ text }}", box: [5, 0, 50, "{{ height }}"], min_size: 9}
    """
    studio.build(front, "One\nTwo")
    assert (studio.color(2, 11), studio.color(2, 13)) == (RED, WHITE)


def test_absent_empty_and_equal_looking_values_are_drawn_apart(studio, write):
    write("game/b.yaml", "let: {v: own}\n" + one("text: '[{{ v }}{{ w | default(0) }}]'"))
    given = ["{}", "{v: ''}", "{v: '{{ none }}'}", "{v: '{{ 1 }}'}", "{v: '{{ true }}'}", "{w: ''}"]
    elements = "".join(
        f"\n  e{n}: {{art: b.yaml, box: [5, {9 * n + 5}, 50, 8], with: {values}}}"
        for n, values in enumerate(given)
    )
    shown = ["[own0]", "[0]", "[None0]", "[10]", "[True0]", "[own]"]
    assert studio.build(f"elements:{elements}").lines() == shown


@pytest.mark.parametrize(
    ("blend", "color"),
    [("multiply", BLACK), ("screen", (255, 0, 255)), ("hard_light", BLUE), ("Soft-Light", RED)],
)
def test_an_element_blends_with_what_lies_below(studio, blend, color):
    over = f"{{shape: rect, {BOX}, fill: blue, blend: {blend}}}"
    studio.build(f"elements: {{under: {{shape: rect, fill: red}}, over: {over}}}")
    assert studio.color(30, 30) == near(color)
    assert studio.color(5, 5) == RED


def test_a_mistyped_blend_is_refused(studio):
    assert 'Did you mean "multiply"' in studio.refusal(one("shape: rect, blend: multipy"))


@pytest.mark.parametrize(
    ("fill", "color"),
    [
        ("rgb(165, 48, 42)", (165, 48, 42)),
        ("RGBA(0,0,255,.5)", (128, 128, 255)),
        ("rgb(100% 0% 0% / 50%)", (255, 128, 128)),
        ("hsl(120deg, 100%, 25%)", (0, 128, 0)),
        ("linear-gradient(90deg, rgb(255, 0, 0) 0, rgb(255, 0, 0) 50%, blue)", RED),
        ("radial-gradient(circle at bottom left, red 20%, blue 21%)", RED),
        ("radial-gradient(at top, red 20%, blue 21%)", BLUE),
    ],
)
def test_colours_and_gradients_are_written_as_in_css(studio, fill, color):
    assert studio.build(one(f'shape: rect, {BOX}, fill: "{fill}"')).color(12, 48) == near(color)


def test_text_takes_a_gradient_and_is_still_text(studio):
    color = "linear-gradient(to right, red 45%, blue 55%)"
    studio.build(one(f'text: "HH{{color:lime|H}}HH", {BOX}, size: 30, color: "{color}"'))
    assert studio.lines() == ["HHHHH"]
    image = studio.image()
    for letter, wanted in zip(studio.characters()[::2], (RED, (0, 255, 0), BLUE), strict=True):
        inside = image.crop((round(10 * letter["left"]), 100, round(10 * letter["right"]), 300))
        assert [color for _, color in sorted(inside.getcolors(9999))[-2:]] == [wanted, WHITE]


def test_a_missing_icon_file_or_mask_is_awaited_but_not_by_a_shop(studio, gunbai):
    front = f"""
        elements:
          a: {{shape: rect, {BOX}, fill: red, mask: torn.png}}
          b: {{text: "{{icon:gem}}", box: [10, 55, 40, 30], size: 40}}
    """
    studio.build(front, settings="icons: {gem: ruby.png}")
    assert studio.color(30, 30) == RED
    assert studio.lines() == ["gem"]
    assert studio.said.count("A placeholder prints") == 2
    assert gunbai("export", "press", "game").stderr.count("needs every picture") == 2


def test_a_mistyped_mask_is_no_missing_picture(studio):
    assert "elipse" in studio.refusal(one("shape: rect, mask: elipse"))


@pytest.mark.parametrize("key", ["image", "shape: rect, mask"])
def test_a_layout_may_not_name_a_picture_outside_but_a_cell_is_only_warned_of(studio, write, key):
    write("secret.png", halves(BLUE, BLUE))
    assert "lies outside" in studio.refusal(one(f"{key}: ../secret.png"))
    studio.build(one(f'{key}: "{{{{ text }}}}"'), "../secret.png")
    assert "lies outside" in studio.said
    assert studio.color(10, 40) != BLUE
