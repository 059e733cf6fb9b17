"""Words that the glossary forbids, and names that no card has."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gunbai.layout.assets import Assets
from gunbai.layout.icon_files import IconFiles
from gunbai.phrases import say
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.language import base_language, is_language
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import katakana
from gunbai.proof.words.english import is_english
from gunbai.proof.words.nearness import NearWords, difference

_QUOTED = re.compile(
    r"「([^「」\n]{1,30})」|『([^『』\n]{1,30})』|【([^【】\n]{1,30})】|《([^《》\n]{1,30})》"
    r"|〈([^〈〉\n]{1,30})〉|“([^“”\n]{1,40})”|\"(\w[^\"\n]{0,40})\"|\[([^\[\]\n]{1,40})\]"
)
_CAPITALISED = r"[A-Z][\w'’-]*+"
_NAMED = re.compile(
    rf"\b(?:cards?|copy|copies) (?:named|called|of) ({_CAPITALISED}(?: {_CAPITALISED})*)"
    # One capitalised word may be a type, but several are a name.
    r"|\b(?:(?:deck|hand|pile) for|[Yy]ou control|[Dd]iscard|[Ss]ummon|[Ss]acrifice|[Rr]eveal)"
    rf"(?: an?| the| your)? ({_CAPITALISED}(?: (?:of |of the )?{_CAPITALISED})+)"
    r"(?! cards| tokens?)\b"
    rf"|\b(?:[Ii]f|[Ww]hile) (?:the )?({_CAPITALISED}(?: {_CAPITALISED})+) is in\b"
)
_CARD_BEFORE = re.compile(
    r"(?:named|called|(?:effect|ability|cost) of"
    r"|\b(?:deck|hand|pile) for(?: an?| the)?|\b(?:control|discard|play|summon"
    r"|reveal|sacrifice|destroy|return|equip)s?(?: an?| the| your)?"
    r"|(?:山札|デッキ|手札|捨て札)から) ?$",
    re.IGNORECASE,
)
_CARD_AFTER = re.compile(
    r" (?:card|is in play|from your|in your hand)|という(?:名前の)?カード|のカード|カード"
    r"|を?[0-9０-９一]+[枚体]|[をが](?:手札|場に|山札|デッキ|捨て|探|特殊召喚|召喚|装備|破壊)"
    r"|の効果|が(?:あ[るれ]|い[るれ])|と(?:一緒|同時)"
)
_SAID_BEFORE = re.compile(r"(?:say|shout|call|declare|announce|gain|ha[sv]e?|with)s?,? $", re.I)
_SAID_AFTER = re.compile("と(?:言|宣言|叫|唱|答|聞|書)|を(?:持|得|与え|宣言)|状態")
_ICON = re.compile(r"(?<![\\{`])\{icon:([^{}\n]*)\}")
_LONGEST_TERM = 30


def forbidden_words(manuscript: Manuscript) -> Iterator[Finding]:
    terms = {term.lower() for term in manuscript.terms}
    in_use = {passage.language for passage in manuscript.passages}
    for term in manuscript.lexicon.terms:
        languages = [base_language(term.language)] if term.language else []
        if languages and not (is_language(term.language) or languages[0] in in_use):
            message = say(
                '"{language}" is not a language, so this row checks nothing. '
                "Write a code such as en or ja, or leave the cell empty.",
                language=term.language,
            )
            yield Finding(term.place._replace(field="language"), message, severity="error")
        # A few words may be too few to tell their language by.
        languages += [""] * len(languages)
        for word in term.avoid:
            for passage, match in manuscript.find(_pattern(word, term.term), *languages):
                if not _is_part_of_another(match, terms, manuscript.katakana_words):
                    message = say(
                        'the glossary has "{term}" for this. {note}', term=term.term, note=term.note
                    ).strip()
                    yield passage.at(match.span(), message, term.term, "error")


def _pattern(word: str, term: str) -> re.Pattern[str]:
    pattern = re.escape(word).replace(r"\ ", r"\s")
    if re.fullmatch(r"[\x00-\u052f]+", word):  # an alphabet, whose words have edges
        pattern = rf"(?<![A-Za-zÀ-ԯ]){pattern}(?:e?s|e?d|ing)?(?![A-Za-zÀ-ԯ])"
    exact = word.lower() == term.lower() or word.isupper()
    return re.compile(pattern, 0 if exact else re.IGNORECASE)


def _is_part_of_another(match: re.Match[str], terms: set[str], known: frozenset[str]) -> bool:
    """Whether the word is only the inside of a longer term, name or katakana word."""
    text, (start, end) = match.string, match.span()
    first, last = max(end - _LONGEST_TERM, 0), min(start + _LONGEST_TERM, len(text))
    spans = ((a, b) for a in range(first, start + 1) for b in range(end, last + 1))
    if any(text[a:b].lower() in terms for a, b in spans if (a, b) != (start, end)):
        return True
    if not katakana.RUN.fullmatch(match[0]):
        return False
    run = next(run for run in katakana.RUN.finditer(text, first) if run.end() >= end)
    return match[0] not in katakana.split(run[0], {match[0], *(w for w in known if w in run[0])})


class _Mention(NamedTuple):
    passage: Passage
    span: tuple[int, int]
    name: str
    bracket: str  # "" where the words before it say that it is a name


def unknown_cards(manuscript: Manuscript) -> Iterator[Finding]:
    """A name in the brackets that the set uses for names, or where only a card makes sense."""
    if len(manuscript.names) < 2:
        return
    labels = {passage.text for passage in manuscript.passages if passage.kind == "label"}
    known = {name.lower() for name in manuscript.terms}
    known.update(part.lower() for label in labels for part in re.split(r"\s*[,、/・—]\s*", label))
    mentions = list(_mentions(manuscript))
    kinds = {"card", *(word for label in labels for word in label.lower().split())}
    strangers = [m for m in mentions if not _is_known(m.name.lower(), known, kinds)]
    if not strangers:
        return
    near, names = NearWords(manuscript.names), "\n".join(manuscript.names)[:100_000]
    habitual = Counter(m.bracket for m in mentions if m.name in manuscript.names)
    quoted = Counter(m.bracket for m in mentions)
    uses: dict[str, set[str]] = {}
    for mention in strangers:
        uses.setdefault(mention.name, set()).add(mention.passage.text)
    for passage, span, name, bracket in strangers:
        nearest = [other for other in near.near(name) if _could_be_meant(name, other)]
        for_names = habitual[bracket] >= max(0.6 * quoted[bracket], 2)
        as_card = not bracket or _stands_as_card(passage.text, span, for_names)
        message = say(
            'no card is called "{name}". If it is a keyword, add it to the glossary.', name=name
        )
        if nearest and (as_card or bracket in habitual or len(name) > 3) and len(uses[name]) < 3:
            yield passage.at(
                span, say('no card is called "{name}".', name=name), nearest[0], "error"
            )
        # Part of a name stands for a family of cards, and a word in much use is a keyword.
        elif as_card and name not in names and len(uses[name]) < 3:
            sure = not bracket or bracket in habitual or bracket in '「『《“"'
            yield passage.at(span, message, severity="warning" if sure and passage.card else "note")


def _is_known(name: str, known: set[str], kinds: set[str]) -> bool:
    """A name or its plural, or a phrase that ends in a type, such as `Basic Land`."""
    last = name.rpartition(" ")[2]
    return bool(
        {name, re.sub("(?:['’]s|s)$", "", name), name.removesuffix("es")} & known
        or {last, last.removesuffix("s")} & kinds
    )


def _mentions(manuscript: Manuscript) -> Iterator[_Mention]:
    for passage, match in manuscript.find(_QUOTED, "ja", "en"):
        name = match[match.lastindex or 0].rstrip(".,")
        start = match.start() + 1
        is_name = name and not re.search(r"^[a-z]|[。、！？!?\ufffc]|^[\W\d]+$|カード$", name)
        if is_name and passage.kind in ("text", "prose"):
            yield _Mention(passage, (start, start + len(name)), name, match[0][0])
    for passage, match in manuscript.find(_NAMED, "en"):
        group = match.lastindex or 0
        rest = passage.text[match.start(group) :]
        ends = (word.end() for word in re.finditer(r"\w+", rest[: 2 * _LONGEST_TERM]))
        if not any(rest[:end] in manuscript.terms for end in ends):
            yield _Mention(passage, match.span(group), match[group], "")


def unknown_icons(manuscript: Manuscript) -> Iterator[Finding]:
    game = manuscript.game or manuscript.lexicon.game
    if game is None:
        return
    icons = IconFiles(game.settings.get("icons"), Assets(game.folder))
    for passage in manuscript.passages:
        for match in _ICON.finditer(passage.typed):
            if (name := match[1].strip()) and not icons.find(name):
                message = say(
                    'no icon is called "{name}". Icons are listed in game.yaml.', name=name
                )
                nearest = next(iter(difflib.get_close_matches(name, icons.names, n=1)), None)
                yield passage.at_typed(match.span(1), message, nearest, "error")


def _could_be_meant(name: str, other: str) -> bool:
    both_words = name.isascii() and len(name) < 5 and is_english(name.lower())
    return len(name) > 2 and not both_words and not "".join(difference(name, other)).isdigit()


def _stands_as_card(text: str, span: tuple[int, int], in_brackets_for_names: bool) -> bool:
    before = text[max(span[0] - _LONGEST_TERM, 0) : span[0] - 1]
    if in_brackets_for_names:
        return not (_SAID_BEFORE.search(before) or _SAID_AFTER.match(text, span[1] + 1))
    return bool(_CARD_BEFORE.search(before) or _CARD_AFTER.match(text, span[1] + 1))
