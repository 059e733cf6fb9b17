"""Applying the corrections that cannot be wrong, and changing no other byte."""

import os
import stat
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.table import ReadOptions, read_table
from gunbai.inputs.faults import Fault, InputError, Place, refusal
from gunbai.inputs.nodes import Node, read_document
from gunbai.output import write_files, writing
from gunbai.phrases import say
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.habits import unfolded
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.source.saved_file import SourceFile, read_source_file


class _Edit(NamedTuple):
    start: int  # in the file's text
    end: int
    finding: Finding


def apply_fixes(
    manuscript: Manuscript, findings: Sequence[Finding], options: ReadOptions, faults: list[Fault]
) -> list[Finding]:
    """The findings that were corrected. Why a file was left alone is added to `faults`."""
    files: dict[Path, dict[Passage, list[Finding]]] = {}
    for finding in unfolded(findings):
        if finding.certain and finding.passage:
            files.setdefault(finding.place.file, {}).setdefault(finding.passage, []).append(finding)
    fixed = []
    for path, passages in files.items():
        try:
            fixed += _fix_file(path, passages, manuscript, options)
        except InputError as error:
            faults += error.faults
    return fixed


def _fix_file(
    path: Path, passages: dict[Passage, list[Finding]], manuscript: Manuscript, options: ReadOptions
) -> list[Finding]:
    encoding = manuscript.encodings.get(path, "utf-8")
    if encoding is None:
        raise refusal(Place(path), say("--fix does not change a workbook. Correct it by hand."))
    mode = stat.S_IMODE(path.stat().st_mode)
    if not (mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise refusal(Place(path), say("this file is read-only, so --fix has left it as it was."))
    source = read_source_file(path, encoding)
    in_yaml = not (_is_rule_text(path, manuscript) or next(iter(passages)).card)
    edits = [edit for each in passages.items() for edit in _edits(source, *each, in_yaml)]
    edits.sort(key=lambda edit: edit.start)
    if not edits:
        return []
    data = _edited(source, edits)
    if data is None or not _reads_as_meant(path, data, edits, manuscript, options):
        message = say(
            "--fix cannot change this file without risk, and has left it. Correct it by hand."
        )
        raise refusal(Place(path), message)
    target = path.resolve()  # a link stays a link
    write_files({target: data})
    target.chmod(mode)
    return [edit.finding for edit in edits]


def _is_rule_text(path: Path, manuscript: Manuscript) -> bool:
    return any(paragraph.place.file == path for paragraph in manuscript.paragraphs)


def _edits(
    source: SourceFile, passage: Passage, findings: list[Finding], in_yaml: bool
) -> Iterator[_Edit]:
    positions = source.positions(passage.typed, _start(source, passage, in_yaml))
    done = 0
    for finding in sorted(findings, key=lambda finding: finding.span):
        first, last = finding.span
        start, end = positions[first], positions[last - 1] + 1
        # Words that are escaped or folded over two lines are left to the designer.
        if first >= done and source.text[start:end] == passage.typed[first:last]:
            done = last
            yield _Edit(start, end, finding)


def _start(source: SourceFile, passage: Passage, in_yaml: bool) -> int:
    """Where to look for a passage: past its key, or past the cells before it."""
    place, card = passage.place, passage.card
    if not card:
        start = source.line_start(place.line)
        if in_yaml and passage.typed[:1] and f"{place.field}:" in source.line(place.line):
            return source.value_start(place.line, place.field)
        return start
    columns = list(card.fields)
    before = "".join(card.fields[name] for name in columns[: columns.index(place.field)])
    start = source.line_start(card.line)
    return source.positions(before, start)[-1] + 1 if before else start


def _edited(source: SourceFile, edits: list[_Edit]) -> bytes | None:
    """The untouched stretches are copied, not encoded again: cp932 has two codes for some signs."""
    data, text = bytearray(), []
    position = offset = 0
    try:
        for start, end, finding in edits:
            kept, right = source.text[position:start], finding.suggestion or ""
            size = len(kept.encode(source.codec))
            data += source.data[offset : offset + size] + right.encode(source.codec)
            text += [kept, right]
            position, offset = end, offset + size + len(source.text[start:end].encode(source.codec))
        data += source.data[offset:]
        intact = data.decode(source.codec) == "".join(text) + source.text[position:]
    except UnicodeError:
        return None
    return bytes(data) if intact else None


def _reads_as_meant(
    path: Path, data: bytes, edits: list[_Edit], manuscript: Manuscript, options: ReadOptions
) -> bool:
    """Whether the new file has the old one's values, but for exactly these corrections."""
    game = manuscript.game
    if not game or _is_rule_text(path, manuscript):
        return True
    corrected: dict[Passage, str] = {}
    for _, _, finding in reversed(edits):
        assert finding.passage
        (start, end), typed = finding.span, corrected.get(finding.passage, finding.passage.typed)
        corrected[finding.passage] = typed[:start] + (finding.suggestion or "") + typed[end:]
    table = next((table for table in game.tables if table.path == path), None)
    if table:
        header = options.header or game.settings.get("read").get("header").text() or None
        options = ReadOptions(table.encoding, table.delimiter, header)

    def values(file: Path) -> list[tuple[object, str]]:
        if not edits[0].finding.card:
            return list(_scalars(read_document(file)))
        rows = read_table(file, options if table else ReadOptions(options.encoding)).rows
        return [((row.line, name), cell) for row in rows for name, cell in row.cells.items()]

    with writing(path), tempfile.TemporaryDirectory() as folder:
        (draft := Path(folder, path.name)).write_bytes(data)
        try:
            pairs = list(zip(values(path), values(draft), strict=True))
        except (InputError, ValueError):
            return False
    changes = Counter((*old, new[1]) for old, new in pairs if old != new)
    return changes == Counter((_key(p), p.typed, new) for p, new in corrected.items())


def _key(passage: Passage) -> object:
    return (passage.card.line, passage.place.field) if passage.card else passage.place.field


def _scalars(node: Node) -> Iterator[tuple[object, str]]:
    if isinstance(node.value, str):
        yield node.place.field, node.value.strip()
    elif node.value:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _scalars(child)
