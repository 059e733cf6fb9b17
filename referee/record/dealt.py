"""The header lines of a game that the referee dealt. Its entries follow from these."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.engine.core import RefusalError
from referee.engine.terms import is_number
from referee.record.notation import words_of

_CHOICES_A_LINE = 12


class Dealt(NamedTuple):
    bot: str
    seed: int
    choices: tuple[tuple[str, ...], ...] = ()  # both players', hidden ones too

    def lines(self) -> Iterator[str]:
        yield f"against {self.bot} seed {self.seed}"
        for at in range(0, len(self.choices), _CHOICES_A_LINE):
            yield "chosen " + ", ".join(map(" ".join, self.choices[at : at + _CHOICES_A_LINE]))


def read_dealt(dealt: Dealt | None, line: str) -> Dealt:
    """What is known of the deal after one more of its lines."""
    match words_of(line):
        case ("against", *_) if dealt:
            raise RefusalError(None, "said-twice", word="against")
        case ("against", bot, "seed", seed) if is_number(seed):
            return Dealt(bot, int(seed))
        case ("chosen", *words) if dealt:
            choices = (tuple(choice.split()) for choice in " ".join(words).split(","))
            return dealt._replace(choices=(*dealt.choices, *filter(None, choices)))
    raise RefusalError(None, "setting-shape", usage="against BOT seed NUMBER")
