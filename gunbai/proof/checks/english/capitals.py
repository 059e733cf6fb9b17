"""A capital that is missing or out of place, by the rules of English or by the deck's own habit."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gunbai.phrases import say
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import wordlists
from gunbai.proof.words.english import WORD, frequency
from gunbai.proof.words.english_model import english_models

# A word after a mark that may begin a sentence. Abbreviations and ellipses do not end one.
_OPENING = re.compile(
    r"""(?:(?P<start>\A)|(?P<line>(?<=[.!?])\n)|(?P<symbol>(?<=[.)]\n)\[\w+\]\ )
    |(?P<stop>(?<=[A-Za-z\])]{2}|\ \d)\.\ +)|(?P<colon>:\ )|(?P<dash>\ [-–—]\ ))
    ["“]?(?P<word>[A-Za-z][a-z']*)\b(?!\.\w|[):])""",
    re.VERBOSE,
)
_ABBREVIATED = re.compile(
    r"\b(?:etc|vs|cf|max|min|approx|incl|excl|no|ex|pts?|lvl?|esp|resp|[js]r|mrs?|dr|st|co|inc|ltd)$",
    re.I,
)
_KEYWORD = re.compile(r"(?:^|\n|\. )[A-Z][a-z]+(?: [A-Z][a-z]+)?$")
_TWO_CAPITALS = re.compile(
    r"\b[A-Z]{2}(?:[a-z]{2,}|[a-rt-z])\b|(?<=[a-z], )[A-Z][a-z]+(?= [a-z])"
    r"|(?<= [a-z]{3} )(?:Have|Has|Is|Are|And|Of|To|For|With|From|Your|Their)(?= [a-z])"
)
_INSIDE = re.compile(
    r"(?<![\w'’-])([\w'’]+|[\ufffc\]]) (?=([A-Za-z][a-z]+)(?:['’]s)?(?![\w-]) ?(\w*))"
)
_IN_A_NAME = re.compile(" (?:[A-Z]|of )")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|\[[^\]]*\]')
_ABBREVIATION = re.compile(
    r"(?<![A-Za-z\[])(?:hp|mp|ap|xp|vp|sp|atk|def|dmg|npc)(?![A-Za-z\]])", re.I
)
_IN_TITLES = frozenset(("may", "will", "the", "a", "an", "at", "in", "on"))
_STORY = -0.1  # the likeness to a story that few rules reach
_HABIT = 0.9  # the share of sentences that makes a capital the rule


class _Use(NamedTuple):
    passage: Passage
    span: tuple[int, int]
    word: str  # as typed, but in the singular
    before: str
    after: str


def capitals(manuscript: Manuscript) -> Iterator[Finding]:
    running = [p for p in manuscript.written_in("en") if p.kind in ("text", "prose", "flavour")]
    yield from _sentence_openings(running)
    yield from _stray_capitals(running)
    yield from _terms([p for p in running if p.kind != "flavour"], manuscript)
    yield from _abbreviations(manuscript)


def _sentence_openings(passages: list[Passage]) -> Iterator[Finding]:
    openings: dict[tuple[str, str], list[tuple[Passage, re.Match[str]]]] = {}
    for passage in passages:
        for match in _OPENING.finditer(passage.text):
            mark = next(name for name, text in match.groupdict().items() if text is not None)
            if mark in ("colon", "dash") and _KEYWORD.search(passage.text, 0, match.start()):
                mark = "keyword"
            if not _ABBREVIATED.search(passage.text[: match.start()][-8:]):
                openings.setdefault((passage.place.field, mark), []).append((passage, match))
    for (_, mark), found in openings.items():
        # After a colon or a dash it is a matter of style, which may differ between keywords.
        uses = Counter(_with_neighbour(match) for _, match in found)
        after = Counter((before, word.istitle()) for before, word in uses.elements())
        lower = [(passage, match) for passage, match in found if match["word"].islower()]
        habit = len(lower) <= (1 - _HABIT) * len(found) or (len(lower) == 1 and len(found) > 4)
        for passage, match in lower:
            before, word = _with_neighbour(match)
            usual = uses[before, word.title()] >= 2 * uses[before, word]
            by_rule = mark == "stop" and len(lower) <= max(len(found) // 2, 2)
            if mark in ("colon", "dash"):
                # Some keywords are followed by a list, so each has its own habit.
                always = 30 * len(lower) <= len(found) and after[before, False] == 1
                is_keyword = before.istitle() or before[-1:] in ")]"
                wanted = (always and is_keyword and after[before, True] > 1) or (
                    usual and before.istitle()
                )
            else:
                wanted = by_rule or (
                    habit and (mark != "start" or bool(re.search("[.!?]", passage.text)))
                )
            # Where the deck shows no habit, a sentence or two are still worth a look.
            is_sentence = mark not in ("colon", "dash") and "." in passage.text[match.end() :]
            if wanted or (is_sentence and len(lower) <= min(2, (len(found) + 1) // 2)):
                message = say("a sentence begins here, so it takes a capital.")
                span = match.span("word")
                yield passage.at(span, message, word.capitalize(), "warning" if wanted else "note")


def _with_neighbour(match: re.Match[str]) -> tuple[str, str]:
    before = match.string[max(match.start() - 20, 0) : match.start()].split()
    return before[-1] if before else "", match["word"]


def _stray_capitals(passages: list[Passage]) -> Iterator[Finding]:
    """`AFter`, and `Then, If`."""
    for passage in passages:
        for match in _TWO_CAPITALS.finditer(passage.text):
            word = match[0]
            if word[1].isupper() and frequency(word.lower()) > 1000:
                yield passage.at(match.span(), say("this has a capital too many."), word.title())
            elif word.lower() in wordlists.words("en-function-words") - _IN_TITLES:
                yield passage.at(match.span(), say("this has a capital too many."), word.lower())


def _terms(passages: list[Passage], manuscript: Manuscript) -> Iterator[Finding]:
    """A word that other cards spell the other way, beside the same neighbour."""
    uses = [use for passage in passages for use in _uses(passage)]
    forms = Counter(use.word for use in uses)
    beside = Counter(pair for use in uses for pair in _pairs(use, use.word))
    # "the Jungle Path" and "the Depths of Yoth" say nothing about "the jungle".
    standing_alone = Counter(
        use.word
        for use in uses
        if not _IN_A_NAME.match(use.passage.text, use.span[1]) and not use.before.istitle()
    )
    listed = {term.term for term in manuscript.lexicon.terms}
    # The more a deck says, the more often a name and an everyday word coincide.
    needed = 2 + max(len(passages) - 80, 0) // 6
    for use in uses:
        other = use.word.title() if use.word.islower() else use.word.lower()
        own, usual = forms[use.word], forms[other]
        if usual < own or use.word in listed or use.word in manuscript.names:
            continue
        support = [beside[pair] for pair in _pairs(use, other)]
        if use.word.islower():
            in_name = (
                use.before.istitle() * support[0] + beside[other, _singular(use.after).title()]
            )
            witnesses = max(standing_alone[other], in_name) * (max(support) > 0 or other in listed)
            is_wrong = witnesses >= needed * own and (max(support) >= 2 * own or other in listed)
            is_odd = witnesses >= 3 * own or in_name >= own
        else:
            # A capital often marks a keyword or a name that is also an everyday word.
            is_alone = own == 1 and not (use.before.istitle() or use.after.istitle())
            is_wrong = is_alone and len(support) == 2 and min(support) >= max(needed, 3)
            is_odd = is_alone and max(support) >= 3
        if is_wrong or is_odd:
            is_sure = is_wrong and not _is_story(use.passage)
            yield _finding(use, other, usual, beside)._replace(
                severity="warning" if is_sure else "note"
            )


def _is_story(passage: Passage) -> bool:
    """Flavour text uses a game's terms as everyday words, and may share the rules' column."""
    words = WORD.findall(passage.text.lower())
    return len(words) > 8 and english_models().likeness_to_a_story(words) > _STORY


def _finding(use: _Use, other: str, count: int, beside: Counter[tuple[str, str]]) -> Finding:
    start, end = use.span
    suggestion = other[0] + use.passage.text[start + 1 : end]
    if use.after.islower() and beside[other, _singular(use.after).title()]:  # Victory Points
        end, suggestion = end + 1 + len(use.after), f"{suggestion} {use.after.title()}"
    message = say('this is "{usual}" in {count} other places.', usual=other, count=count)
    return use.passage.at((start, end), message, suggestion).of_habit(other)


def _uses(passage: Passage) -> Iterator[_Use]:
    """The words inside sentences. Quotations are flavour, or names."""
    text = _QUOTED.sub(lambda quoted: "]" * len(quoted[0]), passage.text)
    for match in _INSIDE.finditer(text):
        before, word, after = match.groups()
        if word.lower() not in wordlists.words("en-function-words") and before not in "\ufffc]":
            yield _Use(passage, match.span(2), _singular(word), before, after)


def _pairs(use: _Use, word: str) -> list[tuple[str, str]]:
    before = "0" if use.before.isdigit() else use.before
    before = before.lower() if before.lower() in wordlists.words("en-function-words") else before
    return [(before, word), *([(word, _singular(use.after))] if use.after else [])]


def _singular(word: str) -> str:
    return re.sub("(?<=[a-rt-z]{3})s$", "", word)


def _abbreviations(manuscript: Manuscript) -> Iterator[Finding]:
    found = [each for each in manuscript.find(_ABBREVIATION, "en", "ja") if each[0].kind != "title"]
    forms = Counter(match[0] for _, match in found)
    for passage, match in found:
        usual = match[0].upper()
        if forms[usual] > forms[match[0]]:
            message = say(
                'this is "{usual}" in {count} other places.', usual=usual, count=forms[usual]
            )
            yield passage.at(match.span(), message, usual).of_habit(usual)
