"""Finds, for each character of a text, the first font that has it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from gunbai.graphics.fonts import Font
from gunbai.text.shaping import INVISIBLE, shaper

# A letter with its accents, or an emoji with all that is joined to it: these take one font.
_JOINED = "[\u0300-\u036f\u20d0-\u20ff\u3099\u309a\ufe00-\ufe0f🏻-🏿\U000e0020-\U000e01ef]*"
CLUSTER = f"(?s)[🇦-🇿]{{2}}|.{_JOINED}(?:\u200d[\u2190-\u2bff🀀-\U0001faff]{_JOINED})*"
# What Unicode shows as an emoji unless told otherwise. ♥ and ⚔ are text until U+FE0F follows.
_EMOJI = (
    "[⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕"
    "\ufe0f\u20e3🀄🃏🆎🆑-🆚🇦-\U0001faff]"
)
# Lines are only ever set from left to right.
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"


class Source(NamedTuple):
    font: Font
    installed: str = ""  # its family's name, if it comes from this computer


Stretch = tuple[Source | None, str]  # with no source, the characters cannot be printed


def is_right_to_left(character: str) -> bool:
    return bool(re.match(_RIGHT_TO_LEFT, character))


class Fallback:
    """The fonts for one look, in order. A file is opened only when a character gets that far."""

    def __init__(
        self,
        chosen: Sequence[Source],
        others: Sequence[Source],
        emoji: Source,
        last_resort: Callable[[], Sequence[Source]],
    ) -> None:
        """`chosen` are of the family that was asked for by name, and so come before emoji."""
        self._chosen, self._others, self._emoji = chosen, others, emoji
        self._last_resort = last_resort
        self._first = [*chosen, *others][0]
        self._in_first: dict[int, None] = {}  # as a table with which `translate` deletes them
        self._source = cache(self._find)

    def split(self, text: str) -> list[Stretch]:
        """`text` cut wherever the font changes."""
        if self.first_has(text):
            return [(self._first, text)]
        stretches = groupby(self._clusters(text), self._source)
        return [(source, "".join(clusters)) for source, clusters in stretches]

    def only_font(self, text: str) -> Font | None:
        """The first font, if it has all of `text` and there is nothing to add or to tell."""
        font, installed = self._first
        return font if self.first_has(text) and not (installed or font.colored) else None

    def first_has(self, text: str) -> bool:
        if not (unknown := text.translate(self._in_first)):
            return True
        self._in_first.update({ord(each): None for each in set(unknown) if self._is_plain(each)})
        return not unknown.translate(self._in_first)

    def _is_plain(self, character: str) -> bool:
        return character not in INVISIBLE and self._source(character) is self._first

    def _clusters(self, text: str) -> Iterator[str]:
        for cluster in re.findall(CLUSTER, text):
            # If no one font has all of a cluster, its parts may each find one.
            yield from (cluster,) if self._source(cluster) else cluster

    def _find(self, cluster: str) -> Source | None:
        visible = [character for character in cluster if character not in INVISIBLE]
        if not cluster.isascii() and is_right_to_left(cluster):
            return None
        for source in self._candidates(cluster):
            if all(map(shaper(source.font).has, visible)):
                return source
        return None

    def _candidates(self, cluster: str) -> Iterator[Source]:
        is_emoji = not cluster.isascii() and "\ufe0e" not in cluster and re.search(_EMOJI, cluster)
        if is_emoji and len(cluster) > 1:
            yield from (source for source in self._chosen if source.font.colored)
            yield self._emoji
        yield from self._chosen
        if is_emoji:
            yield self._emoji
        yield from self._others
        yield self._emoji
        # Each font gives the private-use codes a meaning of its own.
        if cluster[0].isprintable():
            yield from self._installed

    @cached_property
    def _installed(self) -> Sequence[Source]:
        return self._last_resort()
