"""Two texts compared word by word."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

# Japanese has no spaces, but a change of script is nearly always the edge of a word.
_WORD = re.compile(
    r"""[ぁ-ゟ]+ | [ァ-ヺー]+ | [々㐀-鿿\U00020000-\U0003ffff]+ | \d+(?:[.,]\d+)*
    | [^\W\d_\u3000-\u9fff]+(?:['’][^\W\d_]+)? | [^\S\n]+ | .""",
    re.VERBOSE | re.DOTALL,
)
_LONG = 2000  # words; comparing longer texts exactly would take minutes


class Stretch(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def word_changes(old: str, new: str) -> Iterator[Stretch]:
    """Words that are replaced side by side make one change, with the spaces between them."""
    before, after = words(old), words(new)
    steps = SequenceMatcher(None, before, after, autojunk=len(after) > _LONG).get_opcodes()
    removed = added = ""
    for number, (kind, start, end, new_start, new_end) in enumerate(steps):
        text = "".join(before[start:end])
        if kind == "equal" and not (text == " " and 0 < number < len(steps) - 1):
            yield from _change(removed, added)
            yield Stretch("same", text)
            removed = added = ""
        else:
            removed, added = removed + text, added + "".join(after[new_start:new_end])
    yield from _change(removed, added)


def _change(removed: str, added: str) -> Iterator[Stretch]:
    if removed:
        yield Stretch("removed", removed)
    if added:
        yield Stretch("added", added)
