import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.drawing.image import Image as Embedded
from PIL import Image

from gunbai.inputs.spreadsheet.number_formats import show_date, show_number

SAMPLES = Path(__file__).parent / "samples"


def xlsx(edit=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book)
    book.save(content := io.BytesIO())
    return content.getvalue()


def rewritten(content, part, old, new):
    """The workbook with a piece of one of its files replaced."""
    source = zipfile.ZipFile(io.BytesIO(content))
    assert old in source.read(part)
    with zipfile.ZipFile(result := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, data.replace(old, new, 1) if name == part else data)
    return result.getvalue()


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.ods"])
def test_cells_are_read_as_they_are_shown(lister, name):
    assert lister.cards((SAMPLES / name).read_bytes()) == [
        (3, {"name": "勇者①", "code": "010", "odds": "50%", "rare": "TRUE", "text": "a  b\nc"}),
        (3, {"name": "Poção", "code": "007", "odds": "0.3", "rare": "FALSE", "text": "3"}),
    ]
    assert 'line 1: "My deck" is left out' in lister.said


def test_the_reading_of_japanese_excel_is_not_text(lister):
    reading = '勇者①</t><rPh sb="0" eb="2"><t>ユウシャ</t></rPh>'.encode()
    content = (SAMPLES / "libreoffice.xlsx").read_bytes()
    content = rewritten(content, "xl/sharedStrings.xml", "勇者①</t>".encode(), reading)
    assert lister.column(content, "name") == ["勇者①", "Poção"]


def test_a_fault_names_the_row(lister):
    content = xlsx(Cards=[[], ["name", "text", "qty"], ["Elf", "a\nb\nc", 1.5]])
    assert 'line 3, card "Elf"' in lister.refusal(content)


def test_a_formula_without_a_result_is_not_a_blank(lister):
    assert "line 2: a formula" in lister.refusal(xlsx(Cards=[["name", "qty"], ["Elf", "=1+2"]]))


def test_dates_and_merged_rows_are_told(lister):
    rows = [["name", "odds"], ["Elf", datetime.date(2024, 1, 2)], ["Orc"]]
    content = xlsx(lambda book: book["Cards"].merge_cells("B2:B3"), Cards=rows)
    assert lister.column(content, "odds") == ["2024-01-02", ""]
    assert "line 2: a cell here is a date" in lister.said
    assert "line 2: cells are merged" in lister.said


def test_pictures_in_a_workbook_get_a_warning(lister):
    Image.new("RGB", (4, 4)).save(png := io.BytesIO(), "PNG")
    lister.cards(xlsx(lambda book: book["A"].add_image(Embedded(png)), A=[["name"], ["Elf"]]))
    assert "pictures inside a workbook are not printed" in lister.said


def test_sheets(lister):
    units, spells = [["name"], ["Elf"]], [["name"], ["Zap"]]
    assert lister.column(xlsx(Empty=[], Ideas=[["More elves"]], Units=units), "name") == ["Elf"]
    assert 'not "Ideas"' in lister.said
    both = xlsx(Units=units, Spells=spells)
    assert '"Units" or "Spells". Say which with --sheet' in lister.refusal(both)
    assert lister.column(both, "name", "--sheet", "spells") == ["Zap"]
    assert 'Did you mean "Spells"' in lister.refusal(both, "--sheet", "Spels")
    hidden = xlsx(lambda book: setattr(book["B"], "sheet_state", "hidden"), A=units, B=spells)
    assert lister.column(hidden, "name") == ["Elf"]


def test_a_stray_cell_far_away_costs_nothing(lister):
    content = xlsx(lambda book: book["A"].cell(1_048_576, 16_384, "x"), A=[["name"], ["Elf"]])
    assert lister.column(content, "name") == ["Elf", ""]
    assert "line 1048576" in lister.said


def test_small_files_that_unpack_to_huge_ones_are_refused(lister):
    ods = (SAMPLES / "libreoffice.ods").read_bytes()
    assert "limit" in lister.refusal(rewritten(ods, "content.xml", b"My deck", b" " * 100_000_001))
    repeated = b'<table:table-row table:number-rows-repeated="999999999" '
    assert "limit" in lister.refusal(rewritten(ods, "content.xml", b"<table:table-row ", repeated))


def test_damage_is_refused(lister):
    content = xlsx(A=[["name"], ["Elf"]])
    assert "damaged" in lister.refusal(content[:-40])
    assert "damaged" in lister.refusal(rewritten(content, "xl/workbook.xml", b"<sheets>", b"<"))


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (1200, "@", "1200"),
        (-2, "General", "-2"),
        (0, "0", "0"),
        (2.5, "0", "3"),
        (1234.5, "#,##0.00", "1,234.50"),
        (0.125, "0.0%", "12.5%"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (-2, "0;[Red]0", "2"),
        (-2, "0;@", "-2"),
        (5, '0" days"', "5 days"),
        (5, "[$€-407]0", "€5"),
        (3, "0_);[Red]\\(0\\)", "3"),
        (1.5, "# ?/?", "1 1/2"),
        (1234567, "000-0000", "1234567"),
    ],
)
def test_number_formats(value, code, shown):
    assert show_number(value, code) == shown


def test_dates():
    assert show_date(45293.5, from_1904=False) == "2024-01-02 12:00"
    assert show_date(43831, from_1904=True) == "2024-01-02"
    assert show_date(0.0625, from_1904=False) == "01:30"


@pytest.mark.parametrize("code", ["#,###", "0;-0;;@"])
def test_a_number_that_its_format_hides_is_mentioned(lister, code):
    def hide_zero(book):
        book["Cards"]["B2"].number_format = code

    lister.cards(xlsx(hide_zero, Cards=[["name", "qty"], ["Cut", 0]]))
    assert "line 2: a cell here holds a number that its format hides" in lister.said
