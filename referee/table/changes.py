"""A match with one thing changed. Each raises RefusalError if the change cannot be made."""

from collections.abc import Sequence

from gunbai.inputs.faults import printable
from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.record.header import Header, with_house_rule
from referee.record.match import Comment, Match, begin
from referee.record.players import with_player

LONGEST_COMMENT = 1000
Entries = tuple[Entry, ...]


def before_entry(match: Match, number: int) -> Match:
    """Entries are numbered from 1, as in the history."""
    if not match.entries:
        raise RefusalError(None, "no-entries")
    if not 1 <= number <= len(match.entries):
        raise RefusalError(None, "no-such-entry", number=number, count=len(match.entries))
    return match.with_entries(match.entries[: number - 1])


def with_entry(match: Match, number: int, replacement: Entries) -> Match:
    changed, _ = before_entry(match, number).play(replacement)
    state = changed.state
    for later, entry in enumerate(match.entries[number:], number + 1):
        try:
            state, _ = match.game.apply(state, entry)
        except RefusalError as refusal:
            raise RefusalError(refusal.rule, "fix-breaks", number=later, entry=entry) from refusal
    return changed._replace(state=state, entries=changed.entries + match.entries[number:])


def undone(entries: Entries, earlier: tuple[Entries, ...], count: int) -> Entries:
    """The entries `count` changes ago. Before the `earlier` ones, each entry is a change."""
    oldest = earlier[0] if earlier else entries
    require_undoable(count, len(earlier) + len(oldest))
    return earlier[-count] if count <= len(earlier) else oldest[: len(earlier) - count]


def differing(entries: Entries, others: Entries) -> list[int]:
    """The indexes of those `entries` that do not stand in the same place among the `others`."""
    return [at for at, entry in enumerate(entries) if others[at : at + 1] != (entry,)]


def require_undoable(count: int, most: int) -> None:
    if not most:
        raise RefusalError(None, "nothing-to-undo")
    if not 1 <= count <= most:
        raise RefusalError(None, "undo-fewer", most=most)


def with_name(match: Match, seat: int, name: str) -> Match:
    seats = match.game.seats
    players = with_player(match.header.players, seats, seats[seat], name)
    return match._replace(header=match.header._replace(players=players))


def with_players(header: Header, names: Sequence[str]) -> Header:
    """The names go to the seats in order. An empty one leaves its seat unnamed."""
    seats = header.rules().seats
    players: dict[str, str] = {}
    if len(names) > len(seats):
        raise RefusalError(None, "too-many-names", count=len(seats))
    for seat, name in zip(seats, names, strict=False):
        players = with_player(players, seats, seat, name)
    return header._replace(players=players)


def with_comment(match: Match, text: str) -> Match:
    text = printable(" ".join(text.split()))
    if not 0 < len(text) <= LONGEST_COMMENT:
        raise RefusalError(None, "comment-length", most=LONGEST_COMMENT)
    return match._replace(comments=(*match.comments, Comment(len(match.entries), text)))


def with_rule(match: Match, name: str, value: str, again: bool) -> Match:
    """With `again`, a house rule that has been set may be set anew."""
    header, terms = match.header, match.header.terms
    if again:
        others = {key: chosen for key, chosen in terms.house_rules.items() if key != name}
        header = header._replace(terms=terms._replace(house_rules=others))
    if name in match.game.house_rules and (
        match.entries or (header.dealt and header.dealt.choices)
    ):
        raise RefusalError(match.game.house_rules[name].rule, "house-rule-late")
    return begin(with_house_rule(header, name, value))._replace(comments=match.comments)
