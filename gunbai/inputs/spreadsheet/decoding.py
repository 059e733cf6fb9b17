"""A text file's bytes as text, in whichever encoding it was saved."""

import codecs
import re
from itertools import islice
from pathlib import Path

from gunbai.inputs.faults import Fault, InputError, Place, Severity, excerpt, refusal
from gunbai.inputs.spreadsheet.records import likewise, setting

_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LEGACY = {"cp932": "Japanese Shift-JIS", "cp1252": "Western European"}
_TOO_ODD = {"cp932": 0.51, "cp1252": 0.5}  # one rare kanji in two is an ordinary name
_SAVE_AS_UTF8 = 'save the list as "CSV UTF-8" or as a workbook'
_SAMPLE = 2000

# The patterns are compiled on first use: most lists are UTF-8 and need none of them.
_FOREIGN = r"[^\x00-\x7f]+"
_ODD_IN_WESTERN = (
    r"[ƒ†‡ˆ‰˜¤¦¨¬¯¸]"  # hardly ever typed
    r"|[–—•™‹›][‚„–—]|[‚„][^\w]"
    r"|[^\x00-\x7f\xa0]{4}|^[^ -~]?[^\x00-\x7f]{2,}[^ -~]?$|^[,;\t\"\n][^\x00-\x7f]{2,}[,;\t\"\n]$"
    r"|[a-z][À-ÖØ-ÞŠŒŽŸ]|[a-z][¡-¬¯-³µ¶¹-¿][a-z]|[ÂÃ][^\x00-\x7fÀ-ÿ]"
)
_LOST_CHARACTER = r'(?m)\w\?+\w|(?:^|[\s,;"、。])\?+ ?\w|(?<![A-Za-z!?])\?{2,}'


def decode(data: bytes, path: Path, chosen: str | None, notes: list[Fault]) -> tuple[str, str]:
    """The text, with `\\n` for every line end, and the name of its encoding."""
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    encoding = marked or (_codec(chosen, path) if chosen else _detect(data, path, notes))
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise _undecodable(encoding, error, path) from error
    if chosen and not encoding.startswith("utf") and not data.isascii() and _read(data, "utf-8"):
        message = f"this seems to be UTF-8, but is read as {encoding}. Remove the encoding setting."
        notes.append(Fault(Place(path), message, "warning"))
    text = _with_plain_line_ends(text.lstrip("\ufeff").removesuffix("\x1a"))
    notes += _damage(text, encoding, path)
    return text.replace("\0", ""), encoding


def _codec(name: str, path: Path) -> str:
    try:
        codec = codecs.lookup(name).name
        "a".encode(codec)
    except (LookupError, ValueError) as error:
        message = f'"{name}" is not an encoding. Give one such as utf-8, utf-16, cp932 or cp1252.'
        raise refusal(Place(path), message) from error
    # What Windows calls Shift-JIS is cp932, which adds characters such as ①.
    return "cp932" if codec == "shift_jis" else codec


def _detect(data: bytes, path: Path, notes: list[Fault]) -> str:
    if b"\0" in data and (wide := _unmarked_utf16(data)):
        return wide
    head = data[:4096]
    controls = len(re.findall(rb"[\x00-\x08\x0e-\x19]", head))
    if head.startswith(b"%PDF") or controls > max(4, len(head) // 20):
        raise refusal(
            Place(path), f"this is not a card list. In your spreadsheet, {_SAVE_AS_UTF8}."
        )
    if data.isascii() or _mostly_utf8(data):
        return "utf-8"
    return _legacy(data, path, notes)


def _unmarked_utf16(data: bytes) -> str | None:
    """UTF-16 is what puts a zero byte beside each separator and line end."""
    head = data[:4096]
    if len(data) % 2:
        return None
    counts = {
        name: len(re.findall("[,;\t\r\n]", head.decode(name, "replace")))
        for name in ("utf-16-le", "utf-16-be")
    }
    best = max(counts, key=counts.__getitem__)
    share = counts[best] / max(len(re.findall(b"[,;\t\r\n]", head)), 1)
    return best if share > 0.5 and _read(data, best) else None


def _mostly_utf8(data: bytes) -> bool:
    """A few bad bytes in UTF-8 are damage, and no sign of another encoding."""
    if _read(data, "utf-8"):
        return True
    text = data.decode("utf-8", "replace")
    return len(text) - len(text.encode("ascii", "ignore")) >= 3 * text.count("\ufffd")


def _legacy(data: bytes, path: Path, notes: list[Fault]) -> str:
    """Whichever of the encodings that Excel saves in gives the likelier words."""
    texts = {name: text for name in _LEGACY if (text := _read(data, name))}
    measures = {"cp932": _oddness_as_japanese, "cp1252": _oddness_as_western}
    oddness = {name: measures[name](text) for name, text in texts.items()}
    likely = sorted(
        (name for name in texts if oddness[name] < _TOO_ODD[name]), key=oddness.__getitem__
    )
    first = re.search(rb"[\x80-\xff]", data)
    place = Place(path, _line_at(data[: first.start() if first else 0].decode("ascii")))
    if not likely:
        raise _unknown(data, place)
    if len(likely) > 1 and oddness[likely[1]] - oddness[likely[0]] < 0.2:
        readings = " or ".join(f'"{_example(texts[name])}" ({name})' for name in likely)
        message = f"the encoding is in doubt: this is {readings}. Say which"
        raise refusal(place, f"{message} with {setting('encoding', likely[0])}.")
    name = likely[0]
    severity: Severity = "warning" if oddness[name] > 0.1 else "note"
    message = f'read as {_LEGACY[name]} ({name}), which gives "{_example(texts[name])}".'
    notes.append(Fault(place, f"{message} If not, use {setting('encoding', 'NAME')}.", severity))
    return name


def _oddness_as_japanese(text: str) -> float:
    """The share of characters that other encodings turn into when they are read as cp932."""
    if re.search("[ぁ-ん]{2}|[ァ-ヶー]{3}", text):
        return 0
    odd = total = 0
    for run in islice(re.finditer(_FOREIGN, text), _SAMPLE):
        around = text[max(run.start() - 1, 0) : run.end() + 1]
        inside_word = len(run[0]) == 1 and re.search("[a-z]", around)
        # Half-width kana take one byte, and the rare kanji begin at 0x989F.
        codes = [character.encode("cp932") for character in run[0][:_SAMPLE]]
        odd += sum(bool(inside_word) or len(code) == 1 or code >= b"\x98\x9f" for code in codes)
        total += len(codes)
    return odd / max(total, 1)


def _oddness_as_western(text: str) -> float:
    """The share of accented stretches that no Western language would have."""
    runs = islice(re.finditer(_FOREIGN, text), _SAMPLE)
    around = [text[max(run.start() - 1, 0) : run.end() + 1] for run in runs]
    return sum(bool(re.search(_ODD_IN_WESTERN, part)) for part in around) / len(around)


def _unknown(data: bytes, place: Place) -> InputError:
    from charset_normalizer import from_bytes

    guess = from_bytes(data[:100_000].rpartition(b"\n")[0] or data[:100_000]).best()
    hint = f' As {guess.encoding} it would read "{_example(str(guess))}".' if guess else ""
    return refusal(
        place,
        f"the encoding is in doubt: this does not look like UTF-8, cp932 or cp1252.{hint} "
        f"Either {_SAVE_AS_UTF8}, or use {setting('encoding', 'NAME')}.",
    )


def _undecodable(encoding: str, error: UnicodeError, path: Path) -> InputError:
    line = None
    if isinstance(error, UnicodeDecodeError):
        line = _line_at(error.object[: error.start].decode(encoding, "replace"))
    return refusal(
        Place(path, line),
        f"a character here is not {encoding.removesuffix('-sig')}. Type it again and "
        f"{_SAVE_AS_UTF8}, or name the right encoding with {setting('encoding', 'NAME')}.",
    )


def _damage(text: str, encoding: str, path: Path) -> list[Fault]:
    """Warnings about characters that were lost before the file got here."""
    signs = {}
    if "\0" in text:
        signs["\0"] = "a NUL character was left out. Check that nothing is missing here."
    if "\ufffd" in text:
        signs["\ufffd"] = "an earlier save turned a character into \ufffd. Type it again."
    narrow = not encoding.startswith("utf")
    if "?" in text and (
        narrow or (encoding == "utf-8" and text.isascii() and text.count("??") > 2)
    ):
        signs[_LOST_CHARACTER] = (
            'a "?" here may have been a character that was lost when the list was saved. '
            f"If so, type it again and {_SAVE_AS_UTF8}."
        )
    warnings = []
    for sign, message in signs.items():
        search = re.compile(sign).search
        numbered = enumerate(text.split("\n"), start=1)
        if lines := [number for number, line in numbered if search(line) and "://" not in line]:
            warnings.append(Fault(Place(path, lines[0]), message + likewise(lines), "warning"))
    return warnings


def _read(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _line_at(before: str) -> int:
    return _with_plain_line_ends(before).count("\n") + 1


def _example(text: str) -> str:
    """The first words that show whether `text` was decoded well."""
    found = re.search(r'[^,;\t\r\n"]{0,12}[^\x00-\x7f][^,;\t\r\n"]{0,12}', text[:100_000])
    return excerpt(found[0] if found else text[:40])
