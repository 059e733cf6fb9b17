"""What one process of an export does: a PDF in, PNG files out. It loads no fonts or layouts."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from gunbai.output import writing
from gunbai.press.pixels import page_images

Crop = tuple[int, int, int, int]  # left, top, right, bottom


class Png(NamedTuple):
    """A file that holds one page or more, in rows from the top left."""

    path: Path
    cell: tuple[int, int]  # pixels
    dpi: float
    pages: int = 1
    grid: tuple[int, int] = (1, 1)  # columns, rows
    drawn: Crop | None = None  # the rest of the image is filled with this part's mirror image
    turn: int = 0  # degrees anticlockwise, once it is drawn
    cut_out: bool = False  # each page is followed by one that is black where it is to be kept


class Task(NamedTuple):
    pdf: bytes
    files: Sequence[Png]


def write_pngs(task: Task) -> None:
    cells = [file.cell for file in task.files for _ in range(file.pages * (1 + file.cut_out))]
    images = page_images(task.pdf, cells)
    for file in task.files:
        (width, height), (columns, rows) = file.cell, file.grid
        sheet = Image.new(
            "RGBA" if file.cut_out else "RGB", (width * columns, height * rows), "white"
        )
        for slot in range(file.pages):
            image = next(images)
            if file.cut_out:
                image.putalpha(ImageOps.invert(next(images).convert("L")))
            sheet.paste(image, (slot % columns * width, slot // columns * height))
        if file.drawn:
            _mirror_outwards(sheet, file.drawn)
        turned = sheet.rotate(file.turn, expand=True)
        with writing(file.path):
            file.path.parent.mkdir(parents=True, exist_ok=True)
            # Level 3 takes about half the time of the usual 6, for much the same size.
            turned.save(file.path, dpi=(file.dpi, file.dpi), compress_level=3)


def _mirror_outwards(image: Image.Image, drawn: Crop) -> None:
    (width, height), (left, top, right, bottom) = image.size, drawn
    image.paste(ImageOps.mirror(image.crop((left, 0, 2 * left, height))), (0, 0))
    image.paste(ImageOps.mirror(image.crop((2 * right - width, 0, right, height))), (right, 0))
    image.paste(ImageOps.flip(image.crop((0, top, width, 2 * top))), (0, 0))
    image.paste(ImageOps.flip(image.crop((0, 2 * bottom - height, width, bottom))), (0, bottom))
