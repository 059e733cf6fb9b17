import pdfplumber
import pytest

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
    name = "# a | b <i> &amp; {{ 7*7 }}"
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
        ("a\n{{ figure('gone.png') }}", 'line 2: there is no file "gone.png"'),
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


def test_the_plain_sheet_serves_any_game(gunbai, write, tmp_path):
    write("game/cards.csv", "name,qty\nElf,3\n")
    write("game/rules.yaml", "rules:\n- {id: win, title: Winning, text: Have most elves.}")
    write("game/game.yaml", "rules: rules.yaml\nrulesheet: default/rules.md.j2")
    assert gunbai("build", "game").exit_code == 0
    text = text_of(tmp_path / "build/game/game-rules.pdf")
    assert all(words in text for words in ("Winning", "Have most elves.", "Elf", "× 3"))
