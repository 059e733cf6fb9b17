"""Where lines come from: a terminal, with completion and history, or a pipe."""

import locale
import sys
from typing import Protocol

from referee.table.completion import Complete


class Keyboard(Protocol):
    interactive: bool

    def read(self, prompt: str, complete: Complete) -> str | None:
        """The next line, or None when there are no more."""


def find_keyboard() -> Keyboard:
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from referee.terminal.line_editor import LineEditor

        return LineEditor()
    return _Pipe()


class _Pipe:
    interactive = False

    def read(self, prompt: str, complete: Complete) -> str | None:
        data = sys.stdin.buffer.readline() if sys.stdin else b""
        try:
            return data.decode() or None
        except UnicodeDecodeError:  # Windows pipes carry the local code page.
            return data.decode(locale.getencoding(), "replace")
