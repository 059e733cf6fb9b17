"""The sheets of an XLSX or ODS workbook."""

import io
import zipfile
import zlib
from pathlib import Path

from gunbai.inputs.faults import Fault, Place, refusal
from gunbai.inputs.spreadsheet.archive import Archive
from gunbai.inputs.spreadsheet.records import Sheet
from gunbai.phrases import say

_PICTURES = ("xl/media/", "xl\\media\\", "Pictures/")
# What the zip, XML and workbook libraries raise on a file that is not what they expect.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, SyntaxError, EOFError, OSError),
    *(LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RuntimeError),
)


def read_workbook(data: bytes, path: Path) -> tuple[list[Sheet], tuple[Fault, ...]]:
    """Every sheet, and what there is to say about the workbook as a whole."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            names = zipped.namelist()
            if "content.xml" in names:
                from gunbai.inputs.spreadsheet.ods import read_ods as read
            else:
                from gunbai.inputs.spreadsheet.xlsx import read_xlsx as read
            sheets = list(read(Archive(zipped, path)))
    except _DAMAGE as error:
        message = say(
            "this is not a workbook, or it is damaged. Save it again as .xlsx, .ods or CSV."
        )
        raise refusal(Place(path), message) from error
    if not any(name.startswith(_PICTURES) for name in names):
        return sheets, ()
    message = say(
        "pictures inside a workbook are not printed. Save each as a file beside it, "
        "and write the file's name in a column."
    )
    return sheets, (Fault(Place(path), message, "warning"),)
