"""Runs a rule sheet's Jinja2 template, which writes Markdown, and gives the blocks."""

import re
import traceback
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import BaseLoader, Environment, TemplateSyntaxError
from markupsafe import Markup

from gunbai.graphics.colors import parse_color
from gunbai.graphics.units import MM, Size, parse_length
from gunbai.inputs.faults import Fault, InputError, Place, refusal
from gunbai.inputs.files import find_file, read_text
from gunbai.layout.assets import is_layout
from gunbai.layout.deck import Deck
from gunbai.layout.expressions.sandbox import fit_to_print, new_sandbox
from gunbai.layout.limits import Allowance
from gunbai.phrases import say
from gunbai.press.rulesheet import blocks
from gunbai.press.rulesheet.blocks import Block, Figure
from gunbai.press.rulesheet.figures import Figures
from gunbai.press.rulesheet.markdown import Markdown

# What a template can call. Each is a method of `_Template`.
FUNCTIONS = (
    *("sheet", "say", "aside", "figure", "picture", "page_break"),
    *("columns", "together", "beside", "box", "style"),
)
_MAX_CHARACTERS = 2_000_000
# "## Turns {#turns}", as many editors write it, would open a comment of Jinja2's.
_HEADING_ID = re.compile(r"^(#{1,6} .*) \{#[\w-]+\}(?=[ \r]*$)", re.MULTILINE)

Caller = Callable[[], str]


class RuleSheet(NamedTuple):
    blocks: list[Block]
    accent: str = "#1f3a5f"
    font: str = ""
    size: float = 9.5
    faults: tuple[Fault, ...] = ()  # of its figures


def run_template(path: Path, deck: Deck) -> RuleSheet:
    return _Template(path, deck).run()


class _Loader(BaseLoader):
    def __init__(self, main: Path, folder: Path) -> None:
        self._main, self._folder = main, folder
        self.files: set[str] = set()

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        path = find_file(template, self._folder, Place(self._main))
        self.files.add(str(path))
        return _HEADING_ID.sub(r"\1", read_text(path)), str(path), None


class _Template:
    def __init__(self, path: Path, deck: Deck) -> None:
        self._path = path
        self._deck = deck
        self._figures = Figures(path, deck)
        self._markdown = Markdown(self._figures.image)
        self._rule_sheet = RuleSheet([])

    def run(self) -> RuleSheet:
        loader = _Loader(self._path, self._deck.game.folder)
        # Autoescape marks what the template itself wrote. All else is held back from Markdown.
        sandbox = new_sandbox(
            loader=loader,
            autoescape=True,
            finalize=self._held,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        sandbox.globals.update(self._deck.typesetter.data, ink_saver=self._deck.look.ink_saver)
        sandbox.globals.update({name: getattr(self, name) for name in FUNCTIONS})
        try:
            with Allowance():
                source = _written(sandbox.get_template(self._path.name).generate())
                content = self._markdown.parse(source)
            return self._rule_sheet._replace(blocks=content, faults=tuple(self._figures.faults))
        except TemplateSyntaxError as error:
            place = Place(Path(error.filename or self._path), error.lineno)
            raise refusal(
                place, say("this is not a valid template: {reason}", reason=error.message)
            ) from error
        except Exception as error:  # whatever a template raises is its author's to mend
            raise self._blamed(error, loader.files) from error

    def sheet(self, accent: str = "", font: str = "", size: Any = "") -> str:
        now = self._rule_sheet
        parse_color(accent or now.accent)
        font = self._deck.typesetter.fonts.known(font or now.font)
        self._rule_sheet = RuleSheet([], accent or now.accent, font, _points(size or now.size))
        return Markup()

    def say(self, **texts: Any) -> Any:
        language = self._deck.language
        found = (texts[code] for code in (language, language.split("-")[0]) if code in texts)
        return next(found, next(iter(texts.values()), ""))

    def aside(self, text: Any) -> blocks.Aside:
        return blocks.Aside(str(text))

    def figure(
        self, name: str, /, width: Any = "", height: Any = "", **values: Any
    ) -> "_SealedFigure":
        if is_layout(name):
            across, down = (_length(side) if side else 0 for side in (width, height))
            return _SealedFigure(self._figures.layout(name, across, down, values))
        room = Size(_length(width or 60), _length(height or width or 60))
        return _SealedFigure(self._figures.file(name, room))

    def picture(self, card: Any, width: Any = 30, side: str = "front") -> "_SealedFigure":
        if not (isinstance(card, Mapping) and "row_index" in card and side in ("front", "back")):
            message = say('write picture(card, width=30, side="front"), with one of the cards.')
            raise ValueError(message)
        return _SealedFigure(self._figures.card(card["row_index"], _length(width), side))

    def page_break(self) -> blocks.PageBreak:
        return blocks.PageBreak()

    def columns(self, count: Any, caller: Caller) -> str:
        if count not in range(1, 7):
            raise ValueError(say("a page holds 1 to 6 columns."))
        return self._apart(blocks.Columns(self._markdown.parse(caller()), int(count)))

    def together(self, caller: Caller) -> str:
        return self._apart(blocks.Together(self._markdown.parse(caller())))

    def beside(self, figure: Any, caller: Caller) -> str:
        if not isinstance(figure, _SealedFigure):
            raise ValueError(say("beside() needs a figure() or a picture()."))
        return self._apart(blocks.Beside(self._markdown.parse(caller()), figure._picture))

    def box(self, caller: Caller) -> str:
        return self._apart(blocks.Panel(self._markdown.parse(caller())))

    def style(self, size: Any, caller: Caller) -> str:
        return self._apart(blocks.Resized(self._markdown.parse(caller()), _points(size)))

    def _apart(self, block: Block) -> str:
        return Markup(f"{self._markdown.hold(block)}\n\n")

    def _held(self, value: Any) -> str:
        if isinstance(value, Markup):
            return value
        if isinstance(value, _SealedFigure):
            return self._markdown.hold(value._picture)
        if isinstance(value, blocks.Aside | blocks.PageBreak):
            return self._markdown.hold(value)
        text = "" if value is None else str(fit_to_print(value))
        # A number may begin a Markdown list, and nothing at all must leave a table's cell empty.
        return text if isinstance(value, int) or not text else self._markdown.hold(text)

    def _blamed(self, error: Exception, files: set[str]) -> InputError:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in files]
        place = Place(Path(frames[-1].filename), frames[-1].lineno) if frames else Place(self._path)
        if isinstance(error, InputError):
            unplaced = Place(self._path)
            return InputError(
                *(f._replace(place=place) if f.place == unplaced else f for f in error.faults)
            )
        reason = str(error).replace("_Template.", "").replace("'dict object'", "this")
        return refusal(place, say("the template stops here: {reason}.", reason=reason.rstrip(".")))


class _SealedFigure:
    """A picture that a template can pass around but not look into: it leads to fonts and files."""

    def __init__(self, picture: Figure) -> None:
        self._picture = picture


def _written(pieces: Iterable[str]) -> str:
    """Joined as plain text: adding a piece that is marked as safe would escape all the others."""
    kept, length = [], 0
    for piece in pieces:
        kept.append(piece)
        length += len(piece)
        if length > _MAX_CHARACTERS:
            raise ValueError(say("the rule sheet is too long. Does a loop run too often?"))
    return "".join(kept)


def _length(value: Any) -> float:
    if (length := parse_length(str(value))) < MM:
        raise ValueError(say('"{value}" is less than 1 mm.', value=value))
    return length


def _points(value: Any) -> float:
    if not 4 <= (size := parse_length(str(value), unit=1)) <= 72:
        raise ValueError(
            say('"{value}" is not a size of text. Give one from 4 to 72 points.', value=value)
        )
    return size
