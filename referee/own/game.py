"""A designer's folder as a `Game` of the engine."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from referee.engine.core import SEATS_FOR, Game, RefusalError
from referee.engine.grammar import Entry
from referee.engine.terms import CardKind, Terms
from referee.own import play
from referee.own.board import board_json
from referee.own.cards import HIDDEN, make_cards
from referee.own.events import as_seen
from referee.own.folder import Contents, read_folder, script_in
from referee.own.notation import Notation, notation_of
from referee.own.offers import offers
from referee.own.position import Position
from referee.own.rules import CardGame, Setting
from referee.own.run import Seat
from referee.own.script import Script, run_script
from referee.own.state import Copy
from referee.own.trust import require_trust


def load_game(folder: Path) -> Game[Position]:
    """The only way to a designer's code. Raises RefusalError unless the folder is trusted."""
    require_trust(folder)
    files = [(path.name, path.stat()) for path in folder.iterdir() if path.is_file()]
    # Records come and go in a folder, and say nothing of its rules.
    sources = [(name, stat) for name, stat in files if not name.endswith((".txt", ".html"))]
    return _loaded(folder, frozenset((name, s.st_mtime_ns, s.st_size) for name, s in sources))


@lru_cache(maxsize=8)
def _loaded(folder: Path, version: object) -> Game[Position]:
    contents = read_folder(folder)
    return _game(folder, run_script(script_in(folder)), contents, Terms())


def _game(folder: Path, script: Script, contents: Contents, terms: Terms) -> Game[Position]:
    rows = terms.cards or contents.rows
    count = terms.seats or script.seat_counts()[0]
    if count not in script.seat_counts():
        choices = tuple(map(str, sorted(script.seat_counts())))
        raise RefusalError(None, "seat-count", choices=choices)
    values = terms.house(contents.house_rules)
    setting = Setting(
        make_cards(rows, contents.listed_names),
        tuple(map(Seat, SEATS_FOR[count])),
        {
            name: values[name] if rule.choices else int(values[name])
            for name, rule in contents.house_rules.items()
        },
    )
    sample = play.blank_game(script, setting, seed=0)
    play.perform(script, sample, None, play.begin_run(Copy(sample, [])))
    notation = notation_of(script, setting, sample)
    variants: dict[str, Game[Position]] = {}

    def under(other: Terms) -> Game[Position]:
        if repr(other) not in variants:
            variants[repr(other)] = _game(folder, script, contents, other)
        return variants[repr(other)]

    return Game(
        name=folder.name,
        cards={card: CardKind("card", row) for card, row in rows.items()},
        house_rules=contents.house_rules,
        grammar=notation.grammar,
        start=lambda _: play.start(script, notation, setting),
        apply=play.apply,
        verbs=lambda state: list(dict.fromkeys(entry[0] for entry in _legal(state))),
        entries=_entries,
        actor=lambda state: state.active,
        awaited=lambda state: (state.question.verb,) if state.question else (),
        counts=lambda state: board_json(state.board(None), SEATS_FOR[count]),
        legal=_legal,
        under=under,
        seats=SEATS_FOR[count],
        seat_counts=script.seat_counts(),
        lay_out=_lay_out,
        as_seen=as_seen,
        folder=folder,
        titles=contents.titles,
        help=_help(script, notation, sample),
    )


def _help(script: Script, notation: Notation, sample: CardGame) -> dict[str, str]:
    """An example of each move: a legal one, if the first turn has one."""
    legal: dict[str, str] = {}
    with suppress(RefusalError):  # told when the moves are needed
        legal = {entry[0]: " ".join(entry) for entry in offers(script, sample)}
    return {legal.get(form.split()[0], form): meaning for form, meaning in notation.help.items()}


def _entries(state: Position, verb: str) -> Sequence[Entry]:
    return [entry for entry in _legal(state) if entry[0] == verb]


@lru_cache(maxsize=16)
def _legal(state: Position) -> list[Entry]:
    """A `saw` of several cards is legal too, but is not listed."""
    cards, offered = state.game._setting.cards, list(state.offers)
    if state.dealt:
        return offered
    question = state.question
    if question and question.verb == "rolled":
        return [("rolled", str(number + 1)) for number in range(question.count)]
    # A hand that the rules were tried with may have more copies of a card than are left.
    tried = [("saw", card) for card in cards] if question else offered
    possible = [entry for entry in tried if _is_possible(state, entry)]
    unnamed = dict.fromkeys(
        tuple(HIDDEN if word in cards else word for word in entry) for entry in offered
    )
    return possible + [one for one in unnamed if HIDDEN in one and _is_possible(state, one)]


def _is_possible(state: Position, entry: Entry) -> bool:
    try:
        if state.waiting or HIDDEN in entry:
            play.apply(state, entry)
        else:
            play.attempt(state, state.offers[entry])
    except RefusalError as refusal:
        return refusal.reason == "mistake"  # which is shown if the move is made
    return True


def _lay_out(given: Mapping[str, str], before: Mapping[str, str]) -> list[Entry]:
    """A dealt game, with a correction for each thing that the example states."""
    lines = [f"set {what} {value}" for what, value in {**given, **before}.items()]
    return [("seed", "1"), *(tuple(line.split()) for line in lines)]
