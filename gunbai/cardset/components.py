"""The decks, tokens and mats that game.yaml describes, before any list of theirs is read."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

from gunbai.inputs.faults import Place
from gunbai.inputs.nodes import Node
from gunbai.phrases import say

MAIN = "cards"  # the component that the top-level keys of game.yaml describe
# The keys that stand at the top of game.yaml for the main component, and under each other one.
COMPONENT_KEYS = (
    *("cards", "sets", "read", "columns"),
    *("size", "cut", "gap", "bleed", "front", "back", "box"),
)
_OWN_KEYS = (*COMPONENT_KEYS, "sheet", "copies")
# A component's name ends up in file names, beside these parts of a kit and formats of an export.
_TAKEN_NAMES = (
    *("rules", "mat", "box", "changes", "reprint", "proof"),
    *("png", "tts", "tgc", "mpc", "dtc", "press"),
)
_NAME = re.compile(r"\w(?:[\w \-]{0,58}\w)?")
_MAX_COMPONENTS = 200


class Mat(NamedTuple):
    name: str  # the part of its file's name after the game's
    layout: str
    place: Place  # where game.yaml names the layout


def declared_components(settings: Node) -> Mapping[str, Node]:
    """The entries under `components:` that are decks or tokens, by name."""
    entries = {name: node for name, node in _entries(settings) if not node.get("mat").given}
    for node in entries.values():
        node.mapping((*_OWN_KEYS, "mat"))
    return entries


def declared_mats(settings: Node) -> tuple[Mat, ...]:
    """The mats under `mat:`, which may name one or several, and under `components:`."""
    named = _top_level_mats(settings.get("mat"))
    for name, entry in _entries(settings):
        if entry.get("mat").given:
            entry.mapping(("mat",))
            named.append((name, entry.get("mat")))
    return tuple(Mat(name, layout, node.place) for name, node in named if (layout := node.text()))


def distinct_names(texts: Sequence[str]) -> list[str]:
    """A name for each text's file. Those that would be alike but for capitals get numbers."""
    names = [_name_for_file(text) for text in texts]
    folded = [name.casefold() for name in names]
    return [
        name if folded.count(name.casefold()) == 1 else f"{name}-{number}"
        for number, name in enumerate(names, 1)
    ]


def _name_for_file(text: str) -> str:
    """A sheet's or a file's name with only what every system allows in a file's name."""
    return "-".join(re.findall(r"\w+", text))[:60] or "sheet"


def _top_level_mats(setting: Node) -> list[tuple[str, Node]]:
    if isinstance(setting.value, dict):
        titles, nodes = list(setting.value), list(setting.value.values())
    elif len(nodes := setting.items()) > 1:
        titles = [PureWindowsPath(node.text()).stem for node in nodes]
    else:
        return [("mat", node) for node in nodes]
    return [(f"mat-{name}", node) for name, node in zip(distinct_names(titles), nodes, strict=True)]


def _entries(settings: Node) -> Iterator[tuple[str, Node]]:
    entries = settings.get("components").mapping()
    if len(entries) > _MAX_COMPONENTS:
        message = say("a game may have {limit} components. Split it up.", limit=_MAX_COMPONENTS)
        settings.get("components").complain(message)
        return
    seen: set[str] = set()
    for name, node in entries.items():
        if objection := _objection_to(name, seen):
            node.complain(objection)
        elif isinstance(node.value, str) and node.value:  # `coins: coins.csv`
            yield name, node._replace(value={"cards": node})
        else:
            yield name, node
        seen.add(name.casefold())


def _objection_to(name: str, seen: set[str]) -> str:
    if not _NAME.fullmatch(name):
        return say(
            '"{name}" cannot be part of a file\'s name. Use up to 60 letters, digits and hyphens.',
            name=name,
        )
    if name.casefold() in seen or name.casefold() in _TAKEN_NAMES:
        return say('another file of the game is named after "{name}". Rename this.', name=name)
    return ""
