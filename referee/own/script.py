"""Running a designer's file, and showing a mistake in it at its own line."""

import linecache
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from inspect import unwrap
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from gunbai.inputs.faults import excerpt, printable, short_path
from referee.engine.core import SEATS_FOR, RefusalError
from referee.own.rules import CardGame

_LONGEST_MESSAGE = 400


class Script(NamedTuple):
    path: Path
    rules: type[CardGame]

    def seat_counts(self) -> tuple[int, ...]:
        players = self.rules.players
        return (players,) if isinstance(players, int) else tuple(players)

    def place(self, method: str) -> dict[str, object]:
        """Where the designer wrote a method, or else their `setup`, for a message."""
        return place_of(self.path, self._line_of(method))

    def mistake(self, method: str, problem: str) -> RefusalError:
        return _mistake(self.path, self._line_of(method), problem)

    def running(self, method: str) -> "_Guard":
        """Turns whatever the designer's code raises into a refusal that names its line."""
        return _Guard(self.path, partial(self._line_of, method))

    def _line_of(self, method: str) -> int:
        for name in (method, "setup"):
            code = getattr(unwrap(getattr(self.rules, name)), "__code__", None)
            if code and code.co_filename == str(self.path):
                is_marked = _source_line(self.path, code.co_firstlineno).startswith("@")
                return int(code.co_firstlineno + is_marked)
        return 1


class _Guard(NamedTuple):
    path: Path
    usual_line: Callable[[], int]

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Exception | SystemExit) and not isinstance(error, RefusalError):
            line = last_line_in(self.path, error) or self.usual_line()
            said = error.msg if isinstance(error, SyntaxError) else error
            raise _mistake(self.path, line, f"{type(error).__name__}: {said}") from error


def last_line_in(path: Path, error: BaseException) -> int | None:
    """The line of this file that was running when `error` was raised."""
    if isinstance(error, SyntaxError) and error.filename == str(path):
        return error.lineno
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == str(path)]
    return lines[-1] if lines else None


def _source_line(path: Path, line: int) -> str:
    linecache.checkcache(str(path))
    return linecache.getline(str(path), line).strip()


def place_of(path: Path, line: int) -> dict[str, object]:
    return {"script": printable(short_path(path)), "at": line}


def _mistake(path: Path, line: int, problem: str) -> RefusalError:
    return RefusalError(
        None,
        "mistake",
        **place_of(path, line),
        problem=printable(excerpt(problem, _LONGEST_MESSAGE)).rstrip("."),
        code=printable(excerpt(_source_line(path, line), _LONGEST_MESSAGE)),
    )


def run_script(path: Path) -> Script:
    """Run the file, which must be trusted. Nothing is written beside it."""
    module = ModuleType("referee_play")
    # What the designer prints while hunting a mistake must not spoil JSON on stdout.
    module.__dict__.update(__file__=str(path), print=_print_aside)
    with _Guard(path, lambda: 1), _registered(module):
        exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), module.__dict__)
    written = [
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, CardGame) and value is not CardGame
    ]
    final = {one for one in written if not set(one.__subclasses__()) & set(written)}
    if len(final) != 1:
        raise RefusalError(None, "one-game-class", script=printable(short_path(path)))
    script = Script(path, final.pop())
    with script.running("setup"):
        counts = script.seat_counts()
    if not counts or not all(count in list(SEATS_FOR) for count in counts):
        raise script.mistake("setup", "players must be a number from 1 to 6, or a list of them")
    return script


@contextmanager
def _registered(module: ModuleType) -> Iterator[None]:
    """A dataclass looks its module up by name as it is made."""
    sys.modules[module.__name__] = module
    try:
        yield
    finally:
        del sys.modules[module.__name__]


def _print_aside(*things: object, **options: Any) -> None:
    print(*things, **{"file": sys.stderr, **options})
