"""`--help` and click's own messages in the system's language, for both commands."""

import inspect
from collections.abc import Iterable

import click
import wcwidth

from gunbai.phrases import translated

_CLICK_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "termui", "types")
_KEEP_LINES = "\b\n"  # tells click not to wrap a paragraph again


def translate_click() -> None:
    """Click speaks through gettext, which reads only compiled files, so ours take its place."""
    for name in _CLICK_MODULES:
        vars(getattr(click, name)).update(_=translated, ngettext=_translated_by_number)
    click.Command.context_class = _TranslatingContext


def help_texts(command: click.Command) -> list[tuple[object, str, str]]:
    """Each text in the command's help: what holds it, under which attribute, and its English."""
    places: list[tuple[object, str]] = [(command, "help"), (command, "short_help")]
    places += [(parameter, "help") for parameter in command.params]
    texts = [(holder, name, getattr(holder, name, None)) for holder, name in places]
    return [(holder, name, inspect.cleandoc(text)) for holder, name, text in texts if text]


def _translated_by_number(one: str, several: str, count: int) -> str:
    return translated(one if count == 1 else several)


class _WideFormatter(click.HelpFormatter):
    """Wraps by a terminal's columns, of which a Japanese character takes two."""

    def write_text(self, text: str) -> None:
        super().write_text(_wrapped(text, self.width - self.current_indent))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        rows = list(rows)
        first = min(max(len(term) for term, _ in rows), col_max) + col_spacing
        width = max(self.width - self.current_indent - first, 10)
        wrapped = [(term, _wrapped(text, width)) for term, text in rows]
        super().write_dl(wrapped, col_max, col_spacing)


class _TranslatingContext(click.Context):
    formatter_class = _WideFormatter

    def get_help(self) -> str:
        commands: list[click.Command | None] = [self.command]
        if isinstance(group := self.command, click.Group):
            commands += [group.get_command(self, name) for name in group.list_commands(self)]
        for command in filter(None, commands):
            for holder, attribute, english in help_texts(command):
                setattr(holder, attribute, translated(english))
        return super().get_help()


def _wrapped(text: str, width: int) -> str:
    paragraphs = []
    for paragraph in filter(None, text.split("\n\n")):
        if not paragraph.startswith(_KEEP_LINES):
            paragraph = _KEEP_LINES + "\n".join(wcwidth.wrap(paragraph, width))
        paragraphs.append(paragraph)
    return "\n\n".join(paragraphs)
