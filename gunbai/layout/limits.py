"""Limits on the work that one card or rule sheet may ask for, so that any folder is safe to build.

Work is counted in steps. A turn of a template's loop is one, and an element drawn is twenty.
"""

import time
from contextvars import ContextVar

from gunbai.inputs.faults import Place
from gunbai.phrases import say

MAX_STEPS = 1_000_000
MAX_SECONDS = 10  # of processor time, for whatever is slow in a way that steps do not count
MAX_MARKS = 500_000
_STEPS_BETWEEN_CHECKS = 500


class TooMuchWorkError(Exception):
    """Ends the whole card or rule sheet, where a ValueError would end one element."""

    place: Place | None = None


class Allowance:
    """`with Allowance():` counts what is spent inside the block against the limits."""

    __slots__ = ("_deadline", "_token", "next_check", "steps")

    def __enter__(self) -> None:
        self.steps = 0
        self.next_check = _STEPS_BETWEEN_CHECKS
        self._deadline = 0.0
        self._token = _current.set(self)

    def __exit__(self, *_: object) -> None:
        _current.reset(self._token)

    def check(self) -> None:
        now = time.thread_time()
        self._deadline = self._deadline or now + MAX_SECONDS
        if self.steps > MAX_STEPS:
            message = say(
                "this takes more than the limit of {steps:,} steps. "
                "Repeat less, or use fewer loops inside each other.",
                steps=MAX_STEPS,
            )
            raise TooMuchWorkError(message)
        if now > self._deadline:
            message = say(
                "this takes more than the limit of {seconds} seconds. Make it simpler.",
                seconds=MAX_SECONDS,
            )
            raise TooMuchWorkError(message)
        self.next_check = self.steps + _STEPS_BETWEEN_CHECKS


_current: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def spend(steps: int) -> None:
    """Count work against the allowance in force. Raises TooMuchWorkError past a limit."""
    if allowance := _current.get():
        allowance.steps += steps
        if allowance.steps > allowance.next_check:
            allowance.check()


def check_marks(count: int) -> None:
    """Art that is reused costs no steps, but a printer still has to draw every copy."""
    if count > MAX_MARKS:
        message = say(
            "this draws more than the limit of {marks:,} shapes. "
            "Repeat less, or raise a pattern's scale.",
            marks=MAX_MARKS,
        )
        raise TooMuchWorkError(message)
