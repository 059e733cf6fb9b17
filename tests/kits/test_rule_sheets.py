import pdfplumber
import pytest
from PIL import Image

from tests.press.measuring import MM, text_of


@pytest.fixture
def sheet(gunbai, write, tmp_path):
    """Build a template. Gives each page's lines, or else what the command said."""

    def build(template, cards="name\nElf\n"):
        write("game/cards.csv", cards)
        write("game/game.yaml", "rulesheet: rules.md.j2")
        write("game/rules.md.j2", template)
        result = gunbai("build", "game")
        if result.exit_code:
            return result.stderr
        with pdfplumber.open(tmp_path / "build/game/game-rules.pdf") as pdf:
            bodies = [page.crop((0, 0, page.width, page.height - 14 * MM)) for page in pdf.pages]
            return [body.extract_text().splitlines() for body in bodies]

    return build


def test_markdown(sheet):
    template = "# Title\n\nOne\n**two** &amp; three\\\nfour\n\n- a\n- b\n\n3. c\n4. d\n\n> boxed"
    assert sheet(template) == [
        ["Title", "One two & three", "four", "• a", "• b", "3. c", "4. d", "boxed"]
    ]


def test_decomposed_letters_are_joined(sheet):
    assert sheet("e\u0301 か\u3099") == [["é が"]]


def test_a_value_is_never_markdown_or_a_template(sheet):
    name = "# a | _b_ [c](d.md) {{ 7*7 }}"
    template = "{{ cards[0].name }}\n\n| x | y |\n|-|-|\n| {{ cards[0].name }} | z |"
    assert sheet(template, f"name,qty\n{name},1\n") == [[name, "x y", f"{name} z"]]


def test_a_column_may_be_called_like_a_method(sheet):
    cards = "name,items,copy\nElf,rope,Hello\n"
    assert sheet("{{ cards[0].items }} {{ cards[0].copy }}", cards) == [["rope Hello"]]


def test_a_long_table_repeats_its_head_and_loses_no_row(sheet):
    pages = sheet("| Head |\n|-|\n{% for n in range(120) %}\n| row {{ n }} |\n{% endfor %}")
    assert len(pages) > 1
    assert {page[0] for page in pages} == {"Head"}
    assert [line for page in pages for line in page[1:]] == [f"row {n}" for n in range(120)]


def test_a_heading_stays_with_its_text(sheet):
    pages = sheet(
        "{% for n in range(90) %}\n## Head\n\ntext {{ 'more ' * (n % 7 * 9) }}\n{% endfor %}"
    )
    assert len(pages) > 3
    assert not any(page[-1].startswith("Head") for page in pages)


def test_columns_flow_over_pages_and_end_level(sheet):
    pages = sheet(
        "{% call columns(2) %}{% for n in range(200) %}{{ n }}\n\n{% endfor %}{% endcall %}"
    )
    read = [int(line.split()[side]) for page in pages for side in (0, 1) for line in page]
    assert read == list(range(200))


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("a\n\n{{ titel }}", "rules.md.j2, line 3: the template stops here: 'titel' is undefined"),
        ("a\n{% if %}", "rules.md.j2, line 2: this is not a valid template"),
        ("a\n{{ figure('gone.yaml') }}", 'line 2: there is no file "gone.yaml"'),
        ("a\n{{ figure('../secret.txt') }}", 'line 2: "../secret.txt" lies outside'),
        ("a\n{% include '../secret.txt' %}", 'line 2: "../secret.txt" lies outside'),
        ("a\n{{ page_break }}", "line 2: the template stops here: this is a function"),
        ("{{ cards | map(attribute='name') }}", "Add |join"),
        ("{{ say.__self__ }}", "unsafe"),
        ("{{ picture(cards[0])._picture }}", "unsafe"),
        ("a \U00013000", "U+13000"),
        ("{% call box() %}{% for n in range(99) %}a\n\n{% endfor %}{% endcall %}", "taller than"),
    ],
)
def test_faults_name_their_place(sheet, write, template, said):
    write("secret.txt", "password")
    assert said in sheet(template)


def test_a_missing_figure_is_a_placeholder(gunbai, write):
    write("game/cards.csv", "name\nElf\n")
    write("game/rules.md", "a\n\n{{ figure('gone.png') }}")
    write("game/game.yaml", "rulesheet: rules.md")
    result = gunbai("build", "game")
    assert result.exit_code == 0
    assert 'line 3: there is no file "gone.png"' in result.stderr


def test_the_plain_sheet_serves_any_game(gunbai, write, tmp_path):
    write("game/cards.csv", "name,qty\nElf,3\n")
    write("game/rules.yaml", "rules:\n- {id: win, title: Winning, text: Have most elves.}")
    write("game/game.yaml", "rules: rules.yaml\nrulesheet: default/rules.md.j2")
    assert gunbai("build", "game").exit_code == 0
    text = text_of(tmp_path / "build/game/game-rules.pdf")
    assert all(words in text for words in ("Winning", "Have most elves.", "Elf", "× 3"))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a <!-- not\nthis --> b", ["a b"]),
        ("## Turns {#turns}\n\na {# not #} b", ["Turns", "a b"]),
        ("<!-- not -->\n> <b>a</b>\n\n{{ 'b' }} <!-- not --> c", ["a", "b c"]),
        ('{{ "a" }}\n\n> [b](b.html "title") `<&>`', ["a", "b <&>"]),
        ("{% call box() %}{{ 'a' }} <!-- not --> b{% endcall %}\n> c", ["a b", "c"]),
        ("{% macro m(x) %}<i>{{ x }}</i><!-- no -->{% endmacro %}\n> {{ m('a') }} b", ["a b"]),
        ("a\n<!-- not\n\n# this\n--> b\n\nc", ["a", "b", "c"]),
        ("---\ntitle: Rules\n---\n<style>\np {}\n</style>\na", ["a"]),
        ("[the map](https://example.com/a_b) or [this][1]\n\n[1]: more.md", ["the map or this"]),
        ("<https://example.com/a_b_c>", ["https://example.com/a_b_c"]),
        ("[Hit](twice)\n\n[攻撃]: 二回", ["[Hit](twice)", "[攻撃]: 二回"]),
        ("`*a* <b> {icon:x}` \\_b\\_ \\\\n &lt;i&gt;", ["*a* <b> {icon:x} _b_ \\n <i>"]),
        ("```\n# a\n*b*\n```", ["# a", "*b*"]),
        ("2*3*4 and 2 * 3 * 4 and a_b_c", ["2*3*4 and 2 * 3 * 4 and a_b_c"]),
        ('<div align="center">\n<h1>Big</h1>\nsmall <kbd>K</kbd>\n</div>', ["Big", "small K"]),
        ("Pay <coin> or <A>", ["Pay <coin> or <A>"]),
        ("これは**「勝ち」**で\n**ある**", ["これは「勝ち」である"]),
    ],
)
def test_what_markdown_hides_and_what_it_keeps(sheet, typed, printed):
    assert sheet(typed) == [printed]


@pytest.mark.parametrize(
    "typed", ["*Elf*", "_Elf_", "<em>Elf</em>", "*{{ cards[0].name }}*", "_{{ cards[0].name }}_"]
)
def test_italics(sheet, tmp_path, typed):
    assert sheet(f"An {typed}.") == [["An Elf."]]
    with pdfplumber.open(tmp_path / "build/game/game-rules.pdf") as pdf:
        assert "".join(c["text"] for c in pdf.pages[0].chars if "Italic" in c["fontname"]) == "Elf"


@pytest.mark.parametrize(
    ("typed", "pixels", "millimetres"),
    [
        ("![Set-up](art/my%20map.png)", (600, 300), (50.8, 25.4)),
        ("Like so:\n![][map]\n\n[map]: <art/my map.png>", (600, 300), (50.8, 25.4)),
        ("{% set file = 'art/my map.png' %}![]({{ file }})", (3000, 1500), (180, 90)),
        ('<img src="art/my map.png" width="96">', (300, 150), (25.4, 12.7)),
        ("![](<art/my map.png>)", (300, 3000), (21.4, 214)),
    ],
)
def test_an_image_is_drawn(sheet, write, tmp_path, typed, pixels, millimetres):
    Image.new("RGB", pixels, "red").save(write("game/art/my map.png", b""))
    assert "map" not in str(sheet(typed))
    with pdfplumber.open(tmp_path / "build/game/game-rules.pdf") as pdf:
        [image] = pdf.pages[0].images
    assert (image["width"] / MM, image["height"] / MM) == pytest.approx(millimetres, rel=0.03)


def test_a_small_image_among_words_is_an_icon(sheet, write, tmp_path):
    Image.new("RGB", (256, 256), "gold").save(write("game/coin.png", b""))
    assert sheet("Pay ![coin](coin.png) now.") == [["Pay now."]]
    with pdfplumber.open(tmp_path / "build/game/game-rules.pdf") as pdf:
        assert [image["height"] < 5 * MM for image in pdf.pages[0].images] == [True]


@pytest.mark.parametrize("name", ["map.png", "https://example.com/map.png"])
def test_a_missing_image_is_a_placeholder_with_a_warning(sheet, gunbai, name):
    assert sheet(f"a\n\n![Set-up]({name})") == [["a", "Set-up [map.png]"]]
    assert "warning: game/rules.md.j2, line 3" in gunbai("build", "game").stderr.replace("\\", "/")


def test_a_card_of_another_component_is_pictured_with_its_own_layout(gunbai, write, tmp_path):
    write("game/cards.csv", "name\nElf\n")
    write("game/coin.yaml", "elements: {face: {text: Heads, size: 9}}")
    write("game/rules.md", "{{ picture(components.coin[0]) }}")
    write("game/game.yaml", "rulesheet: rules.md\ncomponents: {coin: {front: coin.yaml}}")
    assert gunbai("build", "game").exit_code == 0
    assert "Heads" in text_of(tmp_path / "build/game/game-rules.pdf")


@pytest.mark.parametrize(
    "template",
    ["# {}", "### {}", "> {}", "- a\n  - {}", "| {} |\n|---|\n| a |", "| a |\n|---|\n| {} |"],
)
def test_what_cannot_be_printed_is_reported_wherever_it_stands(sheet, template):
    assert 'no icon is called "gem"' in sheet(template.format("{icon:gem}"))


def test_italics_within_a_word_and_over_lines(sheet, tmp_path):
    typed = "un*real*ly *Re*roll a**bold**c *x\ny* ATK*DEF*2"
    assert sheet(typed) == [["unreally Reroll aboldc x y ATK*DEF*2"]]
    with pdfplumber.open(tmp_path / "build/game/game-rules.pdf") as pdf:
        italic = "".join(c["text"] for c in pdf.pages[0].chars if "Italic" in c["fontname"])
    assert italic == "realRex y"


@pytest.mark.parametrize(
    "template",
    [
        "{% for n in range(90000) %}a\n\n{% endfor %}",
        "{% set long = 'a ' * 45000 %}{% for n in range(500) %}{{ long }}{% endfor %}",
    ],
)
def test_a_rule_sheet_of_thousands_of_pages_is_refused(sheet, template):
    assert "limit of 1,000,000 steps" in sheet(template)
