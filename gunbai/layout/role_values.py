"""The `auto_` values, which give a layout the title, numbers and text of any list."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from gunbai.cardset.cards import Card
from gunbai.cardset.cell_kinds import FALSE, TRUE, is_nothing, width
from gunbai.cardset.columns.guessing import MOST_NUMBERS
from gunbai.cardset.columns.text_columns import LONGEST_DETAIL
from gunbai.cardset.headings import field_key
from gunbai.cardset.languages import stem
from gunbai.cardset.roles import Roles
from gunbai.cardset.shape.column_names import is_unnamed
from gunbai.inputs.faults import excerpt
from gunbai.layout.expressions.numerals import numeral
from gunbai.text.markup import as_typed

# Each value, with the role whose cells it holds.
ROLE_OF = {
    "auto_title": "title",
    "auto_type": "type",
    "auto_picture": "picture",
    "auto_numbers": "numbers",
    "auto_filled_numbers": "numbers",
    "auto_text": "text",
    "auto_rules": "rules",
    "auto_flavor": "flavor",
    "auto_body": "text",
    "auto_type_index": "type",
    "auto_type_count": "type",
}

_LONGEST_LABEL = 28
_MOST_DETAILS_APART = 3
_MOST_DETAILS_ALONE = 6  # on a card that has no other text
_MAY_BREAK = "\u200b"
_ENDS_WIDE = re.compile("[\u3040-\u9fff]$")  # in Japanese or Chinese, whose colon is wide too
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_LONG_WORD = re.compile("[!-~À-ɏ]{36,}")
_PIECE = re.compile(r"\w{1,24}\W*")
_MARKUP = re.compile(r"[{}<>\[\]\\&*]")

Cells = Mapping[str, str]
Maker = Callable[[Cells], Any]


def role_values(
    roles: Roles, cards: Iterable[Card], language: str
) -> tuple[dict[str, Any], dict[str, Maker]]:
    """The values that all `cards` share, and a function of a card's cells for each other one."""
    constants: dict[str, Any] = {"auto_type_index": 0, "auto_type_count": 1}
    makers = _numbers(roles, language) | _texts(roles, language)
    for role in ("title", "type", "picture"):
        if column := getattr(roles, role):
            makers[f"auto_{role}"] = _cell(field_key(column))
        else:
            constants[f"auto_{role}"] = ""
    if roles.type:
        types = dict.fromkeys(card.fields.get(roles.type, "").strip() for card in cards)
        indexes, key = {name: index for index, name in enumerate(types)}, field_key(roles.type)
        makers["auto_type_index"] = lambda cells: indexes.get(cells[key], 0)
        del constants["auto_type_index"]
        constants["auto_type_count"] = len(types)
    return constants, makers


def _cell(key: str) -> Maker:
    return lambda cells: numeral(cells[key])


def _numbers(roles: Roles, language: str) -> dict[str, Maker]:
    columns = [(column, field_key(column)) for column in roles.numbers]
    labelled = [(_CAMEL_HUMP.sub(_MAY_BREAK, _label(c, language)), key) for c, key in columns]
    # Without a header, a number is told by its place, so an empty one keeps that.
    by_place = 1 < len(columns) <= MOST_NUMBERS and all(map(is_unnamed, roles.numbers))
    if by_place:
        labelled = [("", key) for _, key in columns]
    return {
        "auto_numbers": lambda cells: tuple([(name, numeral(cells[key])) for name, key in columns]),
        "auto_filled_numbers": lambda cells: [
            (label, numeral(cells[key])) for label, key in labelled if cells[key] or by_place
        ],
    }


def _texts(roles: Roles, language: str) -> dict[str, Maker]:
    labels = {column: _label(column, language) for column in roles.headed}
    rules = _paragraphs(roles.rules, labels, "\n\n")
    flavor = _paragraphs(roles.flavor, {}, "\n")

    def body(cells: Cells) -> str:
        text = _with_flavor(rules(cells), flavor(cells)) if roles.flavor else rules(cells)
        return _LONG_WORD.sub(_breakable, text)

    text = _paragraphs(roles.text, {}, "\n\n")
    return {"auto_text": text, "auto_rules": rules, "auto_flavor": flavor, "auto_body": body}


def _paragraphs(columns: Sequence[str], labels: Mapping[str, str], between: str) -> Maker:
    """The cells of some columns, each after its label, with the empty ones left out."""
    parts = [(labels.get(column, ""), field_key(column)) for column in columns]
    if len(parts) == 1 and not labels:
        return itemgetter(parts[0][1])

    def joined(cells: Cells) -> str:
        texts = [(label, cells[key]) for label, key in parts if cells[key]]
        texts = [(label, cell) for label, cell in texts if not (label and _says_no(cell))]
        details = sum(map(_is_detail, texts))
        if details <= (_MOST_DETAILS_APART if details < len(texts) else _MOST_DETAILS_ALONE):
            return between.join([_labelled(*text) for text in texts])
        # A line for each would shrink the rules, so those that are neighbours run on.
        return between.join(
            "\xa0· ".join(_labelled(*text, space="\xa0") for text in run)
            if is_detail
            else between.join(_labelled(*text) for text in run)
            for is_detail, run in groupby(texts, _is_detail)
        )

    return joined


def _is_detail(text: tuple[str, str]) -> bool:
    label, cell = text
    return bool(label) and width(cell) <= LONGEST_DETAIL


def _says_no(cell: str) -> bool:
    return is_nothing(cell) or cell.lower() in FALSE


def _label(column: str, language: str) -> str:
    """Markup for a column's name as a card shows it: `hit_points_en` is "hit points"."""
    name = stem(field_key(column), language) or column
    return as_typed(excerpt(name.replace("_", " ").strip(" :："), _LONGEST_LABEL))


def _labelled(label: str, cell: str, space: str = " ") -> str:
    """A cell after its column's name. TRUE under "Flying" is just that name."""
    if not label:
        return cell
    label = label.replace(" ", space)
    if cell.lower() in TRUE:
        return f"<b>{label}</b>"
    if _ENDS_WIDE.search(label):
        return f"<b>{label}：</b>{cell}"
    return f"<b>{label}:</b>{space}{cell}"


def _with_flavor(rules: str, flavor: str) -> str:
    if not flavor:
        return rules
    # A stray brace in the flavour would end its style early.
    is_balanced = flavor.count("{") == flavor.count("}") and not flavor.endswith("\\")
    styled = f"{{style:flavour|{flavor}}}" if is_balanced else f"<i>{flavor} </i>"
    return f"{rules}\n\n{styled}" if rules else styled


def _breakable(word: re.Match[str]) -> str:
    """An address or a code that no card is wide enough for, with places to break it."""
    if _MARKUP.search(word[0]):
        return word[0]
    return _PIECE.sub(rf"\g<0>{_MAY_BREAK}", word[0]).removesuffix(_MAY_BREAK)
