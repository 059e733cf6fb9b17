"""The table of contents that a PDF viewer shows beside the pages."""

from collections.abc import Sequence
from typing import NamedTuple

from gunbai.press.pdf.objects import Dictionary, PdfFile, Reference, text


class Target(NamedTuple):
    title: str
    level: int
    page: Reference
    top: float  # from the bottom of the page


def write_bookmarks(file: PdfFile, targets: Sequence[Target]) -> Reference:
    root = file.reserve()
    return file.add({"Type": "/Outlines", **_write_children(file, targets, root)}, root)


def _write_children(file: PdfFile, targets: Sequence[Target], parent: Reference) -> Dictionary:
    """Write `targets` as a tree under `parent`, and return the parent's entries for them."""
    branches: list[list[Target]] = []  # each is a child, followed by all that lies under it
    for target in targets:
        if branches and target.level > branches[-1][0].level:
            branches[-1].append(target)
        else:
            branches.append([target])
    references = [file.reserve() for _ in branches]
    for index, (target, *below) in enumerate(branches):
        entry = {
            "Title": text(target.title),
            "Parent": parent,
            "Dest": [target.page, "/XYZ", 0, target.top, 0],
            **_write_children(file, below, references[index]),
        }
        if index > 0:
            entry["Prev"] = references[index - 1]
        if index + 1 < len(references):
            entry["Next"] = references[index + 1]
        file.add(entry, references[index])
    return (
        {"First": references[0], "Last": references[-1], "Count": len(targets)} if targets else {}
    )
