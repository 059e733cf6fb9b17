"""A text file's bytes as text, in whichever encoding it was saved."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from gunbai.inputs.faults import Fault, InputError, Place, excerpt, refusal
from gunbai.inputs.spreadsheet.lost_characters import lost_characters
from gunbai.inputs.spreadsheet.records import setting
from gunbai.phrases import say

# What spreadsheets save in: Unicode, and the code pages of Windows in Europe and East Asia.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_COMMONEST = (*_UNICODE, "cp1252", "cp932")
_ENCODINGS = (*_COMMONEST, "cp1250", "cp1251", "gb18030", "big5hkscs", "cp949")
_UNSURE = 0.03  # chardet's confidence where it had only a word or two to go by
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


class Decoded(NamedTuple):
    text: str  # with \n for every line end
    encoding: str  # "utf-8-sig" for UTF-8 with a byte-order mark
    notes: tuple[Fault, ...]


def decode(data: bytes, path: Path, chosen: str | None) -> Decoded:
    """The text in the `chosen` encoding, or else in the likeliest, which a note then names."""
    encoding, confidence = (_codec(chosen, path) if chosen else None), None
    # A file that was saved again with a byte-order mark has outlived its setting.
    if encoding and data.startswith(codecs.BOM_UTF8):
        encoding = "utf-8-sig"
    elif encoding is None or data.startswith(_WIDE_MARKS):
        encoding, confidence = _likeliest(data, path)
    try:
        text = _with_plain_line_ends(data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a"))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        raise _undecodable(encoding, before, path) from error
    notes = lost_characters(text, encoding, path)
    if not encoding.startswith("utf") and not data.isascii():
        notes = (*_about_code_page(data, text, encoding, confidence, path), *notes)
    return Decoded(text.replace("\0", ""), encoding, notes)


def _likeliest(data: bytes, path: Path) -> tuple[str, float]:
    import chardet

    ranked = chardet.detect_all(
        data if data.count(0) > 2 else data.replace(b"\0", b""),  # a stray NUL is no UTF-16
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )
    # On a word or two the ranking is chance, so a rarer code page needs more than that.
    believed = (r for r in ranked if r["encoding"] in _COMMONEST or r["confidence"] >= _UNSURE)
    found = next(believed, ranked[0])
    # chardet names no encoding for what begins like a known kind of file, or has a control code.
    controls = len(re.findall(rb"[\x00-\x08\x0e-\x19]", data[:200]))
    if not found["encoding"] and (controls > 4 or found["mime_type"] == "application/pdf"):
        message = say(
            "this is not a card list or any other text. Save it as UTF-8 text, which Excel calls "
            '"CSV UTF-8", or as a workbook.'
        )
        raise refusal(Place(path), message)
    return (found["encoding"] or "utf-8").replace("ascii", "utf-8"), found["confidence"]


def _codec(name: str, path: Path) -> str:
    try:
        codec = codecs.lookup(name).name
        b"a,b.".decode(codec, "replace")  # refused by those that are not for files, such as idna
    except (LookupError, ValueError) as error:
        message = say(
            '"{name}" is not an encoding. Give one such as utf-8, utf-16, cp932 or cp1252.',
            name=name,
        )
        raise refusal(Place(path), message) from error
    # What Windows calls Shift-JIS is cp932, which adds characters such as ①.
    return "cp932" if codec == "shift_jis" else codec


def _about_code_page(
    data: bytes, text: str, encoding: str, confidence: float | None, path: Path
) -> tuple[Fault, ...]:
    """A note that shows a guessed encoding at work, or a warning that the text is garbled."""
    as_utf8 = data.decode("utf-8", "replace")
    damaged = as_utf8.count("\ufffd")
    if not damaged:
        message = say(
            "this seems to be UTF-8, but is read as {encoding}. Remove the encoding setting.",
            encoding=encoding,
        )
        return (Fault(Place(path), message, "warning"),)
    # One damaged character must not garble all the others.
    if confidence is not None and len(re.findall(r"[^\x00-\x7f]", as_utf8)) >= 4 * damaged:
        raise _undecodable("utf-8", as_utf8.partition("\ufffd")[0], path)
    if confidence is None:
        return ()
    words = re.search(r'[^,;\t\n"]{0,12}[^\x00-\x7f][^,;\t\n"]{0,12}', text[:1_000_000])
    message = say(
        'read as {encoding}, which gives "{example}". If that is wrong, use {option}.',
        encoding=encoding,
        example=excerpt(words[0] if words else text[:40]),
        option=setting("encoding", say("NAME")),
    )
    line = text.count("\n", 0, words.start()) + 1 if words else None
    return (Fault(Place(path, line), message, "note"),)


def _undecodable(encoding: str, before: str, path: Path) -> InputError:
    line = _with_plain_line_ends(before).count("\n") + 1
    message = say(
        'a character here is not {encoding}. Type it again and save the list as "CSV UTF-8" or '
        "as a workbook, or name the right encoding with {option}.",
        encoding=encoding.removesuffix("-sig"),
        option=setting("encoding", say("NAME")),
    )
    return refusal(Place(path, line), message)


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
