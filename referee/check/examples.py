"""Whether the rule sheet's worked examples still play as they are printed."""

import re
from collections.abc import Iterator, Mapping

from gunbai.cardset.rules import Example, Rulebook
from gunbai.inputs.faults import printable, short_path
from referee.check.problems import Problem
from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.record.cardlist import standard_names
from referee.record.header import Header
from referee.record.match import Match, begin
from referee.record.notation import entry_of, folded, words_of

_NOTHING = "none"


def example_problems(header: Header, rulebook: Rulebook) -> Iterator[Problem]:
    for example in rulebook.examples.values():
        place = next(iter(example.text.places.values()))
        about = {"example": example.id, "file": printable(short_path(place.file)), "at": place.line}
        match, faults = _played(header, example)
        for fault in (*faults, *_old_names(header, example)):
            what = RefusalError(None, "in-example", **about)
            yield Problem("example", _because(what, fault), header, match.entries)


def _played(header: Header, example: Example) -> tuple[Match, list[RefusalError]]:
    """The game as far as the example goes, and how it differs from what is printed."""
    match = begin(header)
    given, before = _folded(example.given), _folded(example.before)
    if not example.moves:  # It is only a picture.
        return match, []
    match, refusal = _as_far_as_legal(match, match.game.lay_out(given, before))
    if refusal:
        return match, [refusal]
    match, refusal = _as_far_as_legal(match, list(filter(None, map(words_of, example.moves))))
    outcome = _folded(example.outcome)
    if refusal and "refused" not in outcome:
        return match, [refusal]
    summary = match.summary()
    facts = dict(_facts(summary))
    facts["refused"] = refusal.rule or "yes" if refusal else _NOTHING
    printed = {"winner": _NOTHING, **outcome}
    if example.after or example.before:
        squares = {square.removeprefix("board ") for square in facts if square.startswith("board ")}
        printed |= dict.fromkeys(sorted(squares), _NOTHING) | _folded(example.after)
    faults = [
        RefusalError(None, "example-differs", key=key, printed=value, played=found)
        for key, value in printed.items()
        if (found := facts.get(key, _NOTHING)) != value
    ]
    return match, faults


def _as_far_as_legal(match: Match, lines: list[Entry]) -> tuple[Match, RefusalError | None]:
    for words in lines:
        try:
            match = _after(match, entry_of(match.game.grammar, words))
        except RefusalError as refusal:
            what = RefusalError(refusal.rule, "example-refused", entry=words)
            return match, _because(what, refusal)
    return match, None


def _after(match: Match, entry: Entry) -> Match:
    """Where a new card makes an entry unclear, an example still means the standard one."""
    try:
        return match.play([entry])[0]
    except RefusalError as refusal:
        if isinstance(usual := refusal.details.get("usual"), tuple):
            return match.play([usual])[0]
        raise


def _because(what: RefusalError, cause: RefusalError) -> RefusalError:
    """A refusal's cause is put in words after it."""
    what.__cause__ = cause
    return what


def _folded(pairs: Mapping[str, str]) -> dict[str, str]:
    return {" ".join(words_of(key)): " ".join(words_of(value)) for key, value in pairs.items()}


def _facts(part: object, name: str = "") -> Iterator[tuple[str, str]]:
    """A position's JSON as flat pairs, such as ("south points", "3") and ("b3", "north archer")."""
    if isinstance(part, Mapping) and "cards" in part and "hidden" in part:
        part = part["cards"] if not part["hidden"] else len(part["cards"]) + part["hidden"]
    if isinstance(part, Mapping):
        for key, inner in part.items():
            yield from _facts(inner, f"{name} {folded(key)}".strip())
            if name in ("board", "result", "table"):
                yield from _facts(inner, folded(key))
    else:
        words = " ".join(part) if isinstance(part, list) else "" if part is None else str(part)
        yield name, folded(words) or _NOTHING


def _old_names(header: Header, example: Example) -> Iterator[RefusalError]:
    """A card of the example has been renamed, and the text still has its standard name."""
    if header.folder:
        return
    shown = " ".join((*example.before.values(), *example.moves, *example.after.values()))
    for (card, language), name in header.names.items():
        old = standard_names(header.game).get((card, language), "")
        if not old or card not in words_of(shown):
            continue
        # A reference such as {=archer.value} names the id, and the new name may hold the old.
        text = re.sub(r"\{=.*?\}", "", example.text.texts.get(language, "")).lower()
        pattern = rf"\b{re.escape(old.lower())}" if old.isascii() else re.escape(old)
        if re.search(pattern, text.replace(name.lower(), "")):
            yield RefusalError(None, "example-old-name", old=printable(old), new=printable(name))
