"""Line editing, completion and history."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.shortcuts import CompleteStyle

from referee.table.completion import Complete, fragment


class _Words(Completer):
    def __init__(self, complete: Complete) -> None:
        self._complete = complete

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        line = document.text_before_cursor
        return (Completion(word, -len(fragment(line))) for word in self._complete(line))


class LineEditor:
    interactive = True

    def __init__(self) -> None:
        keys = KeyBindings()
        # Closing the menu must not be taken for leaving the game.
        for key in ("c-c", "escape"):
            keys.add(key, filter=has_completions)(lambda e: e.current_buffer.cancel_completion())
        # A menu that opened by itself would push the board off a small screen.
        self._session: PromptSession[str] = PromptSession(
            complete_style=CompleteStyle.MULTI_COLUMN,
            complete_while_typing=False,
            reserve_space_for_menu=4,
            key_bindings=keys,
        )

    def read(self, prompt: str, complete: Complete) -> str | None:
        while True:
            try:
                return self._session.prompt(prompt, completer=_Words(complete))
            except EOFError:
                return None
            except KeyboardInterrupt:  # Ctrl-C drops what was typed, and with nothing typed leaves.
                if not self._session.default_buffer.text:
                    return None
