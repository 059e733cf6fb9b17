"""A card's or rule's languages, held against each other."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from gunbai.phrases import say
from gunbai.proof.checks.general.numbers import Number, numbers_in
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.english import WORD, is_english
from gunbai.proof.words.scripts import JAPANESE
from gunbai.text.markup import parse_markup

_JAPANESE = re.compile(f"[{JAPANESE}]+")


def _translations(manuscript: Manuscript) -> Iterator[Sequence[Passage]]:
    """Each text that stands in several languages."""
    for columns in manuscript.lists:
        for stem in dict.fromkeys(column.stem for column in columns):
            alike = [column for column in columns if column.stem == stem]
            if len(alike) > 1 and any(column.language for column in alike):
                # A language that has not been started is no fault of any one card.
                begun = [c.cells for c in alike if any(cell.typed.strip() for cell in c.cells)]
                yield from zip(*begun, strict=True)
    yield from (list(wording.values()) for wording in manuscript.wordings)


def untranslated(manuscript: Manuscript) -> Iterator[Finding]:
    for versions in _translations(manuscript):
        filled = [version for version in versions if version.typed.strip()]
        for version in versions if filled and len(versions) > 1 else ():
            if version not in filled:
                message = say(
                    'this is empty, but "{field}" is not. Translate it.',
                    field=filled[0].place.field,
                )
                yield version.whole(message, "error")
            elif version.kind != "data" and _in_wrong_language(version, filled):
                yield version.whole(say("this seems to be in another language. Translate it."))


def _in_wrong_language(version: Passage, versions: Sequence[Passage]) -> bool:
    words = WORD.findall(version.text)
    japanese = sum(map(len, _JAPANESE.findall(version.text)))
    if version.language not in ("ja", "zh", "ko", ""):
        if japanese:
            return japanese > sum(map(len, words))
    elif japanese:
        return False
    english = [w for w in words if not w.isupper() and len(w) > 2 and is_english(w.lower())]
    if version.language == "ja":
        copied = any(other.text == version.text for other in versions if other is not version)
        return len(english) >= (1 if copied else 3)
    originals = [other.text for other in versions if other.language == "en"]
    return version.language != "en" and version.text in originals and len(english) >= 3


def numbers_differ(manuscript: Manuscript) -> Iterator[Finding]:
    for versions in _translations(manuscript):
        read = [(v, numbers_in(v)) for v in versions if v.text.strip() and v.kind in _COUNTED]
        # The later language is taken to be the translation, so it is looked at first.
        for (version, own), (other, theirs) in permutations(reversed(read), 2):
            # Rules are translated freely, so there a number must be replaced, not just left out.
            strict = version.kind != "prose" and other.language in ("ja", "en")
            if odd := _odd_number(own, theirs, strict):
                listed = ", ".join(other.text[slice(*n.span)] for n in theirs if n.firm)
                message = say(
                    '"{field}" does not have this number. It has {numbers}.',
                    field=other.place.field,
                    numbers=listed or say("none"),
                )
                yield version.at(odd.span, message, severity="error")
                break


_COUNTED = ("text", "prose", "label", "data")


def _odd_number(own: list[Number], theirs: list[Number], strict: bool) -> Number | None:
    """One of `own` that the other language lacks. A 1 is often said as "a", or not at all."""
    spare = Counter(n.value for n in own if n.firm) - Counter(n.value for n in theirs)
    lacking = Counter(n.value for n in theirs if n.firm) - Counter(n.value for n in own)
    as_many = sum(n.firm for n in own) == sum(n.firm for n in theirs)
    values = {number.value for number in theirs}
    signs = {(number.value, number.sign) for number in theirs if number.sign}
    for number in own:
        absent = number.value > 1 and number.value not in values and strict
        replaced = lacking.keys() - {1} or (lacking and number.value > 1 and (strict or as_many))
        if number.firm and spare[number.value] and (absent or replaced):
            return number
        if (
            number.sign
            and (number.value, number.sign) not in signs
            and (number.value, -number.sign) in signs
        ):
            return number
    return None


def icons_differ(manuscript: Manuscript) -> Iterator[Finding]:
    for versions in _translations(manuscript):
        filled = [version for version in versions if version.typed.strip()]
        for version in filled[1:]:
            first, own = _icons(filled[0]), _icons(version)
            if own != first:
                has, other = (", ".join(icons) or say("no icon") for icons in (own, first))
                message = say(
                    'this has {own}, but "{field}" has {other}.',
                    own=has,
                    field=filled[0].place.field,
                    other=other,
                )
                yield version.whole(message, "error")


def _icons(passage: Passage) -> list[str]:
    return sorted(span.text for span in parse_markup(passage.typed) if span.kind == "icon")
