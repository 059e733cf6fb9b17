"""The decks, tokens and mats that game.yaml describes, before any list of theirs is read."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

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
    layout: Node


def declared_components(settings: Node) -> Mapping[str, Node]:
    """The entries under `components:` that are decks or tokens, by name."""
    entries = {name: node for name, node in _entries(settings) if not node.get("mat").given}
    for node in entries.values():
        node.mapping((*_OWN_KEYS, "mat"))
    return entries


def declared_mats(settings: Node) -> tuple[Mat, ...]:
    """The mats under `mat:`, which may name one or several, and under `components:`."""
    node = settings.get("mat")
    if isinstance(node.value, dict):
        mats = [Mat(f"mat-{name_for_file(name)}", each) for name, each in node.value.items()]
    elif len(node.items()) > 1:
        stems = [PurePosixPath(each.text().replace("\\", "/")).stem for each in node.items()]
        mats = [
            Mat(f"mat-{name_for_file(stem) if stems.count(stem) == 1 else number}", each)
            for number, (stem, each) in enumerate(zip(stems, node.items(), strict=True), 1)
        ]
    else:
        mats = [Mat("mat", each) for each in node.items()]
    for name, entry in _entries(settings):
        if entry.get("mat").given:
            entry.mapping(("mat",))
            mats.append(Mat(name, entry.get("mat")))
    return tuple(mats)


def name_for_file(text: str) -> str:
    """A sheet's or a file's name with only what every system allows in a file's name."""
    return "-".join(re.findall(r"\w+", text))[:60] or "sheet"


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
