"""The default board and wording, for a designer's own game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gunbai.inputs.faults import printable
from referee.engine import board as own
from referee.engine.core import Ended, Event, Events, Result
from referee.engine.presenter import Presenter, Question, Sentence, Told, seated
from referee.engine.scene import Board, Face, Pile, Player, Scene
from referee.engine.voice import Voice, game_title

_MOST_LISTED = 8


class OwnPresenter(Presenter):
    def has_real_cards(self, state: Any) -> bool:
        return not state.dealt

    def scene(self, voice: Voice, state: Any, viewer: int | None) -> Scene:
        shown: own.Board = state.board(viewer)
        # One grid is drawn, and the cards of any other are listed.
        grid, *others = shown.grids or (None,)
        piles = [_pile(voice, item, None) for item in shown.shared]
        piles += (_listed(voice, plan) for plan in others if plan)
        return Scene(
            title=game_title(voice, self.game),
            status=_standing(voice, state),
            board=grid and Board(grid.files, grid.ranks, _faces(voice, grid.squares)),
            players=tuple(self._player(voice, state, *side) for side in enumerate(shown.seats)),
            piles=tuple(piles),
        )

    def _player(self, voice: Voice, state: Any, seat: int, items: Sequence[own.Item]) -> Player:
        facts = (printable(f"{item.label} {item.text}") for item in items if not item.is_pile)
        piles = (_pile(voice, item, seat) for item in items if item.is_pile)
        player = seated(voice, state, self.game.seats, seat)
        return player._replace(facts=tuple(facts), piles=tuple(piles))

    def question(self, voice: Voice, state: Any, verbs: Sequence[str], spoken: bool) -> Question:
        if asked := state.question:
            place = _place(voice, asked.place) if asked.verb == "saw" else ""
            how = (voice.say(f"how-{asked.verb}"),)
            return Question((voice.say(f"ask-{asked.verb}", place=place, count=asked.count),), how)
        by_verb = [self.game.entries(state, verb) for verb in verbs]
        legal = [entry for entries in by_verb for entry in entries]
        if len(legal) <= _MOST_LISTED:
            offered = voice.say("choices", choices=map(voice.entry, legal))
        else:
            offered = voice.say("such-as", examples=[voice.entry(e[0]) for e in by_verb if e])
        return Question((voice.say("ask-move", seat=self.game.actor(state)),), (offered,))

    def narrate(self, voice: Voice, steps: Sequence[Events]) -> Iterator[list[Sentence]]:
        return ([one for event in events for one in _sentences(voice, event)] for events in steps)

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


def _standing(voice: Voice, state: Any) -> str:
    if state.result:
        return voice.say("title-over", turn=state.turn, outcome=outcome(voice, state.result))
    if state.turn:
        return voice.say("story-turn", turn=state.turn, seat=state.active)
    return voice.say("title-setup")


def outcome(voice: Voice, result: Result) -> str:
    seats = result.winners or result.sharing
    key = "outcome-won" if result.winners else "outcome-draw" if seats else "outcome-lost"
    by = voice.part("word-resignation") if result.by == "resignation" else printable(result.by)
    return voice.part(key, seats=map(voice.seat, seats), count=len(seats), by=by)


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
    note = voice.part("more-hidden", count=item.hidden) if faces and item.hidden else item.text
    note = note if faces or item.hidden or not item.is_pile else voice.part("empty-pile")
    return Pile(item.label, printable(item.label), len(faces) + item.hidden, faces, printable(note))


def _place(voice: Voice, where: own.Where) -> str:
    key = "shared-place" if where.seat is None else "own-place"
    return voice.part(key, label=printable(where.label), seat=where.seat)


def _sentences(voice: Voice, event: Event) -> Iterator[Sentence]:
    match event:
        case own.Told(text):
            yield Sentence(printable(text))
        case own.CardsMoved(origin, to, count, cards):
            named = 0 < len(set(cards)) <= _MOST_LISTED
            what = voice.counted(map(voice.card, cards))
            places = {"origin": _place(voice, origin), "to": _place(voice, to)}
            key = "cards-moved" if named else "many-moved" if cards else "hidden-moved"
            yield Sentence(voice.say(key, cards=what, count=count, **places), Told.CARDS)
        case own.Shuffled(where):
            yield Sentence(voice.say("shuffled", place=_place(voice, where)), Told.CHORE)
        case own.Rolled(number):
            yield Sentence(voice.say("die-shows", number=number))
        case Ended(result):
            yield Sentence(voice.say("ended", outcome=outcome(voice, result)), Told.ENDING)
