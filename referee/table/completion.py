"""The words that may be typed next."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.record.notation import folded
from referee.table.interpret import Speller, interpret
from referee.table.lexicon import Lexicon, spelled
from referee.table.offer import Offer

_MOST_HEADS = 20

Complete = Callable[[str], list[str]]  # from a line as far as it is typed


def fragment(line: str) -> str:
    """The word that is being typed."""
    return line.replace("；", ";").replace("\u3000", " ").replace(";", " ").rpartition(" ")[2]


def completions(
    offer: Offer, lexicon: Lexicon, line: str, commands: Iterable[str] = ()
) -> list[str]:
    """What could replace the line's last word and lead to a legal entry, or to a command."""
    begun = spelled(fragment(line))
    *earlier, current = folded(line.removesuffix(fragment(line))).split(";")
    try:
        for part in filter(str.strip, earlier):
            offer = offer.after(interpret(offer, lexicon, part))
    except RefusalError:
        return []
    typed = lexicon.essentials(lexicon.split(current))
    words = _following(offer, lexicon, typed) if typed else _opening(offer, bool(begun))
    found: list[str] = []
    for word in words:
        usual = offer.voice.word(word)
        fitting = (
            one for one in (usual, *lexicon.spellings(word)) if spelled(one).startswith(begun)
        )
        found += islice(fitting, 1)
    if begun and not typed:
        found += (name for name in commands if spelled(name).startswith(begun))
    return list(dict.fromkeys(found))


def _opening(offer: Offer, begun: bool) -> Iterator[str]:
    if offer.awaited:
        yield from offer.next_words(offer.awaited)
    verbs = offer.verbs()
    yield from verbs if begun or len(verbs) > 1 or not offer.awaited else ()
    if begun and offer.real_cards:
        yield "set"
    if begun and offer.state.turn and not offer.state.result:
        yield "resign"


def _following(offer: Offer, lexicon: Lexicon, typed: Entry) -> Iterator[str]:
    for head in islice(Speller(offer, lexicon).in_order(typed), _MOST_HEADS):
        yield from offer.next_words(head)
