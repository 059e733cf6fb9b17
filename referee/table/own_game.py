"""The default board and wording, for a designer's own game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gunbai.inputs.faults import printable
from referee.engine import board as own
from referee.engine.core import Events
from referee.engine.grammar import Entry
from referee.engine.presenter import DealtPresenter, Presenter, Question, Sentence, seated
from referee.engine.scene import Board, Face, Pile, Player, Scene
from referee.engine.voice import Voice, game_title
from referee.own.cards import HIDDEN
from referee.table.own_story import MOST_LISTED, outcome, place, story_of


class OwnPresenter(Presenter):
    def has_real_cards(self, state: Any) -> bool:
        return not state.dealt

    def scene(self, voice: Voice, state: Any, viewer: int | None) -> Scene:
        shown: own.Board = state.board(viewer)
        # One grid is drawn, and the cards of any other are listed.
        grid, *others = shown.grids or (None,)
        piles = [_pile(voice, self._named(voice, item), None) for item in shown.shared]
        piles += (_listed(voice, plan) for plan in others if plan)
        return Scene(
            title=game_title(voice, self.game),
            status=_standing(voice, state),
            board=grid and Board(grid.files, grid.ranks, _faces(voice, grid.squares)),
            players=tuple(self._player(voice, state, *side) for side in enumerate(shown.seats)),
            piles=tuple(piles),
        )

    def _named(self, voice: Voice, item: own.Item) -> own.Item:
        """A fact that is a seat, such as who leads, shows that player's name."""
        seats = self.game.seats
        return (
            item._replace(text=voice.seat(seats.index(item.text))) if item.text in seats else item
        )

    def _player(self, voice: Voice, state: Any, seat: int, items: Sequence[own.Item]) -> Player:
        facts = (printable(f"{item.label} {item.text}") for item in items if not item.is_pile)
        piles = (_pile(voice, item, seat) for item in items if item.is_pile)
        player = seated(voice, state, self.game.seats, seat)
        return player._replace(facts=tuple(facts), piles=tuple(piles))

    def question(self, voice: Voice, state: Any, verbs: Sequence[str], spoken: bool) -> Question:
        if asked := state.question:
            where = place(voice, asked.place) if asked.verb == "saw" else ""
            key = "saw-one" if asked.verb == "saw" and asked.count == 1 else asked.verb
            ask = voice.say(f"ask-{key}", place=where, count=asked.count)
            return Question((ask,), (voice.say(f"how-{key}"),))
        legal = [entry for verb in verbs for entry in self.game.entries(state, verb)]
        return _ask_for_a_move(voice, state, legal)

    def narrate(self, voice: Voice, steps: Sequence[Events]) -> Iterator[list[Sentence]]:
        return (list(story_of(voice, self.game.seats, events)) for events in steps)

    def unsaid_verbs(self, state: Any, spoken: bool) -> Sequence[str]:
        verbs = self.game.verbs(state)
        return () if verbs[1:] else verbs

    def examples(self, voice: Voice) -> Mapping[str, str]:
        """The designer's own, and the bare form of every other entry."""
        examples = {printable(example): printable(text) for example, text in self.game.help.items()}
        told = {example.split()[0] for example in examples} - {"set"}
        for verb, forms in self.game.grammar.forms.items():
            meaning = voice.part(f"meaning-{verb}") if voice.knows(f"meaning-{verb}") else ""
            for form in forms if verb not in told else ():
                more = ("...",) if form.repeated else ()
                examples[" ".join((*form.fixed, *form.repeated, *more))] = meaning
                meaning = ""
        return examples


class OwnDealtPresenter(DealtPresenter):
    def choices(self, view: Any, words: Entry) -> tuple[Entry, ...]:
        return (view.state.as_offered(words),)

    def question(self, voice: Voice, view: Any) -> Question | None:
        named = [entry for entry in self.game.legal(view.state) if HIDDEN not in entry]
        return _ask_for_a_move(voice, view.state, named)


def _ask_for_a_move(voice: Voice, state: Any, legal: Sequence[Entry]) -> Question:
    firsts: dict[str, Entry] = {}  # by verb
    for entry in legal:
        firsts.setdefault(entry[0], entry)
    if len(legal) <= MOST_LISTED:
        offered = voice.say("choices", choices=map(voice.entry, legal))
    else:
        examples = (*firsts.values(), *(entry for entry in legal if HIDDEN in entry))
        offered = voice.say("such-as", examples=map(voice.entry, examples))
    # With one kind of move its word goes unsaid, so nothing else would tell what a tap does.
    meaning = printable(state.notation.meaning(*firsts)) if len(firsts) == 1 else ""
    ask = voice.say("ask-move", seat=state.active)
    return Question((ask, meaning) if meaning else (ask,), (offered,))


def _standing(voice: Voice, state: Any) -> str:
    if state.result:
        return voice.say("title-over", turn=state.turn, outcome=outcome(voice, state.result))
    if state.turn:
        return voice.say("story-turn", turn=state.turn, seat=state.active)
    return voice.say("title-setup")


def _faces(voice: Voice, squares: Mapping[str, own.Spot]) -> dict[str, Face]:
    return {
        square: Face(card, voice.card(card) or "?", f"x{depth}" if depth > 1 else "", seat)
        for square, (card, seat, depth) in squares.items()
    }


def _listed(voice: Voice, grid: own.GridPlan) -> Pile:
    faces = [f._replace(name=f"{at} {f.name}") for at, f in _faces(voice, grid.squares).items()]
    return Pile(grid.label, printable(grid.label), len(faces), tuple(faces))


def _pile(voice: Voice, item: own.Item, seat: int | None) -> Pile:
    faces = tuple(Face(card, voice.card(card), seat=seat) for card in item.cards)
    note = item.text
    if item.hidden:  # A bare number could be taken for a score or a bid.
        note = voice.part("more-hidden" if faces else "card-count", count=item.hidden)
    elif item.is_pile and not faces:
        note = voice.part("empty-pile")
    return Pile(item.label, printable(item.label), len(faces) + item.hidden, faces, printable(note))
