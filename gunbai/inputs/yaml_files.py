"""A YAML file as a tree of text, or the reason why it is none."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

import yaml

from gunbai.inputs.faults import Fault, InputError, Place, refusal
from gunbai.inputs.files import read_text
from gunbai.phrases import say

_MAX_DEPTH = 40
# What word processors, web pages and Japanese keyboards put in place of a space or a colon.
_ODD_SPACE = "[\xa0\u1680\u2000-\u200b\u202f\u205f\u3000]"
_LOOKALIKE = re.compile(
    rf"""[ -]*(?:(?P<indent>\t|{_ODD_SPACE})\s*[^\s#]
        | [\w-]+\ *(?::(?P<space>{_ODD_SPACE})|(?P<colon>：)|(?P<tight>:)[^\s/\\]))""",
    re.VERBOSE,
)


class Tree(NamedTuple):
    value: "str | list[Tree] | dict[str, Tree]"
    place: Place


def read_tree(path: Path) -> Tree:
    """Raises InputError if the file is not one YAML document, or gives a key twice."""
    text = read_text(path)
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        _check_events(text, path, loader)
        top = yaml.compose(text, loader)
    except yaml.YAMLError as error:
        raise _invalid(error, text, path) from error
    if top is None:
        return Tree({}, Place(path, 1))
    if isinstance(top, yaml.ScalarNode) and (fault := _lookalike(text, path, 1, _line(top))):
        raise InputError(fault)
    return _tree(top, Place(path, _line(top)))


def _check_events(text: str, path: Path, loader: type) -> None:
    """Refuse what `compose` would spend without limit on: deep nesting, and aliases."""
    depth = documents = 0
    for event in yaml.parse(text, loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        documents += isinstance(event, yaml.DocumentStartEvent)
        if depth > _MAX_DEPTH:
            message = say("this is nested more than {limit} deep. Flatten it.", limit=_MAX_DEPTH)
        elif isinstance(event, yaml.AliasEvent):
            message = say(
                "aliases (*name) are not supported. Put a value in quotes if it begins with *."
            )
        elif documents > 1:
            message = say('remove this "---": a file is one document.')
        else:
            continue
        raise refusal(Place(path, _line(event)), message)


def _tree(node: yaml.Node, place: Place) -> Tree:
    if isinstance(node, yaml.ScalarNode):
        return Tree(node.value, place)
    if isinstance(node, yaml.SequenceNode):
        return Tree([_tree(item, place._replace(line=_line(item))) for item in node.value], place)
    pairs: dict[str, Tree] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            message = say("put a value in quotes if it begins with {{ or [.")
            raise refusal(place._replace(line=_line(key)), message)
        at = Place(place.file, _line(key), field=key.value)
        if not key.style and re.match(_ODD_SPACE, key.value):  # meant to indent the line
            raise refusal(Place(place.file, _line(key)), _odd_space(key.value[0]))
        if key.value in pairs:
            raise refusal(at, say('"{key}" is given twice. Remove one.', key=key.value))
        pairs[key.value] = _tree(value, at)
    return Tree(pairs, place)


def _line(part: yaml.Node | yaml.Event) -> int:
    return part.start_mark.line + 1 if part.start_mark else 1


def _invalid(error: yaml.YAMLError, text: str, path: Path) -> InputError:
    """The parser notices a fault some way after it, so the lines before are searched too."""
    if isinstance(error, yaml.reader.ReaderError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        message = say("there is an invisible control character here. Type the line again.")
        return refusal(Place(path, line), message)
    noticed, begun = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    last = noticed.line + 1 if noticed else 1
    problem = getattr(error, "problem", "")
    # An open quote or bracket, or a key with no colon, is at fault where it begins.
    is_open = begun and re.search("quoted|simple key|flow", getattr(error, "context", "") or "")
    line = begun.line + 1 if begun and is_open else last
    if fault := _lookalike(text, path, line, last):
        return InputError(fault)
    message = say(
        "this is not valid YAML ({problem}). Indent the lines of one level alike. Put a value in "
        "quotes if it begins with #, {{ or *, or holds a colon and a space.",
        problem=problem,
    )
    return refusal(Place(path, line), message)


def _lookalike(text: str, path: Path, first: int, last: int) -> Fault | None:
    """The first tab, odd space or wide colon in those lines, or in a run of such lines before."""
    fault = None
    for number, line in reversed(list(enumerate(text.split("\n")[:last], start=1))):
        if found := _LOOKALIKE.match(line):
            fault = Fault(Place(path, number), _mend(found))
        elif number < first and line.strip() and not line.lstrip().startswith("#"):
            break
    return fault


def _mend(found: re.Match[str]) -> str:
    if found["indent"] == "\t":
        return say("this line is indented with a tab. Indent with spaces, not tabs.")
    if found["colon"]:
        return say('the colon here is a full-width one. Type ":" and a space in its place.')
    if found["tight"]:
        return say("a space is missing after the colon here. Add one.")
    return _odd_space(found["indent"] or found["space"])


def _odd_space(space: str) -> str:
    return say(
        "there is a {name} (U+{code:04X}) here, which YAML does not take for a space. "
        "Type an ordinary space in its place.",
        name=unicodedata.name(space).lower(),
        code=ord(space),
    )
