"""Findings put in words, for either form of the report."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from gunbai.inputs.faults import printable
from referee.engine.core import SEATS_FOR
from referee.engine.voice import Voice, game_title
from referee.record.header import Header
from referee.simulate.estimates import FEWEST_GAMES, Difference, Estimate
from referee.simulate.findings import COUNTS, Figure, Findings

LABELS = ("A", "B")
_SHARED_EVENLY = ("first", "seats", "bots", "generals", "matchups", "strength")
_MOST_BARS = 16


class Reading(NamedTuple):
    """An estimate as it is printed, and as it is drawn on a scale from 0 to 1."""

    value: str
    interval: str
    at: float = 0
    low: float = 0
    high: float = 0


class Row(NamedTuple):
    label: str
    readings: list[Reading]  # one for each trial
    change: Reading | None
    verdict: str  # an id
    verdict_text: str


class Section(NamedTuple):
    topic: str
    title: str
    note: str
    rows: list[Row]
    even: float | None  # the share that a fair game would give


class Bar(NamedTuple):
    label: str
    games: list[int]  # for each trial


class Report(NamedTuple):
    title: str
    plan: list[str]
    headlines: list[str]
    caveats: list[str]
    sections: list[Section]
    change_title: str
    lengths_title: str
    lengths: list[Bar]


def in_words(findings: Findings, voice: Voice, variant: Voice) -> Report:
    """`variant` knows the names of the cards that only the second trial has."""
    voice = Voice(voice.language, voice.phrases, {**variant.cards, **voice.cards}, voice.seats)
    game = findings.trials[0].plan.header.rules()
    caveats = [voice.say("report-caveat"), voice.say("report-intervals")]
    if findings.trials[1:]:
        caveats.append(voice.say("report-paired", count=len(findings.figures)))
    sections = [
        _section(voice, findings, topic, {name: figure for (_, name), figure in figures})
        for topic, figures in groupby(findings.figures.items(), key=lambda item: item[0][0])
    ]
    return Report(
        title=voice.say("report-title", game=game_title(voice, game)),
        plan=list(_plan(voice, findings)),
        headlines=[*_on_going_first(voice, findings), *_on_the_variant(voice, findings, sections)],
        caveats=caveats,
        sections=sections,
        change_title=voice.say("figure-change"),
        lengths_title=voice.say("figure-lengths"),
        lengths=_histogram([trial.lengths() for trial in findings.trials]),
    )


def _plan(voice: Voice, findings: Findings) -> Iterator[str]:
    header, games, seed, bots, swap = findings.trials[0].plan
    about = {"games": games, "count": games, "seed": seed}
    if len(bots) == 2:
        key = "report-plan-swapped" if swap else "report-plan"
        yield voice.part(key, **about, south=str(bots[0]), north=str(bots[1]))
    else:
        key = "report-plan-round" if swap and bots[1:] else "report-plan-table"
        yield voice.part(key, **about, seats=len(bots), bots=map(str, bots))
    for label, trial in zip(LABELS, findings.trials, strict=False):
        terms = list(_changes(voice, header, trial.plan.header)) or [voice.part("report-standard")]
        key = "report-variant" if findings.trials[1:] else "report-terms"
        yield printable(voice.part(key, label=label, terms=terms))


def _changes(voice: Voice, first: Header, header: Header) -> Iterator[str]:
    """How a trial's terms differ from the standard game, or from what its folder says."""
    standard, terms = first.standard(), header.terms
    if header.folder and header.folder != first.folder:
        yield voice.part("report-rules-of", folder=header.folder.name)
    for name, value in terms.house_rules.items():
        is_usual = name in standard.house_rules and value == standard.house_rules[name].default
        if not (header.folder and is_usual):
            yield f"{name}={value}"
    for card in standard.cards if header.folder else ():
        if card not in terms.cards:
            yield voice.part("report-no-card", card=voice.card(card))
    for card, numbers in terms.cards.items():
        if card not in standard.cards:
            like = terms.new_cards[card].like if card in terms.new_cards else ""
            yield voice.part("report-new-like" if like else "report-new-card", card=card, like=like)
            continue
        usual = standard.cards[card].numbers
        changed = {column: value for column, value in numbers.items() if value != usual.get(column)}
        yield from (f"{voice.card(card)} {column}={value}" for column, value in changed.items())


def _on_going_first(voice: Voice, findings: Findings) -> list[str]:
    if len(findings.trials[0].plan.bots) == 1:
        return []
    if len(set(findings.trials[0].plan.bots)) > 1:
        # The first player's share then tells mostly how often the stronger bot went first.
        return [voice.say("report-first-unequal")]
    estimates = zip(findings.trials, findings.figures["first", "wins"].estimates, strict=True)
    verdicts = [_first_player(voice, one, trial.fair_share()) for trial, one in estimates]
    if len(verdicts) == 1:
        return verdicts
    return [
        voice.say("report-first-in", label=label, verdict=verdict)
        for label, verdict in zip(LABELS, verdicts, strict=True)
    ]


def _first_player(voice: Voice, wins: Estimate, fair: float) -> str:
    if wins.value is None or wins.low is None or wins.high is None:
        return voice.say("report-first-unknown")
    standing = "ahead" if wins.low > fair else "behind" if wins.high < fair else "even"
    return voice.say(f"report-first-{standing}", value=f"{wins.value:.0%}")


def _on_the_variant(voice: Voice, findings: Findings, sections: list[Section]) -> list[str]:
    if len(findings.trials) == 1:
        return []
    if findings.trials[0].plan.games < FEWEST_GAMES:
        return [voice.say("report-too-few", count=FEWEST_GAMES)]
    changed = [one for one in sections if any(row.verdict == "clear" for row in one.rows)]
    topics = [one.title.lower() for one in changed]
    return [voice.say("report-differs" if changed else "report-alike", topics=topics)]


def _section(voice: Voice, findings: Findings, topic: str, figures: dict[str, Figure]) -> Section:
    counted = topic in COUNTS
    ends = [end or 0 for f in figures.values() for one in f.estimates for end in one[:3]]
    scale = (min(*ends, 0), max(*ends, 0) or 1) if counted else (0, 1)  # A score may be negative.
    rows = [
        Row(
            _label(voice, topic, name),
            [_reading(voice, one, counted, scale) for one in estimates],
            change and _reading(voice, change, counted, scale),
            change.verdict if change else "",
            voice.part(f"verdict-{change.verdict}") if change else "",
        )
        for name, (estimates, change) in figures.items()
    ]
    trial = findings.trials[0]
    title, note = voice.say(f"topic-{topic}"), voice.say(f"note-{topic}", cap=trial.turn_cap())
    has_even = topic in _SHARED_EVENLY and len(trial.plan.bots) > 1
    return Section(topic, title, note, rows, 1 / len(trial.plan.bots) if has_even else None)


def _label(voice: Voice, topic: str, name: str) -> str:
    if topic == "bots":
        return name
    if topic == "matchups":
        # An id may itself hold a hyphen.
        one = max((card for card in voice.cards if name.startswith(f"{card}-")), key=len)
        other = name.removeprefix(f"{one}-")
        return voice.say("figure-matchup", one=one, other=other)
    if topic in ("generals", "cards", "strength"):
        return voice.card(name)[:1].upper() + voice.card(name)[1:]
    if topic == "endings":  # A designer's own are in their words.
        known = voice.knows(f"word-{name}")
        return voice.say(f"word-{name}") if known else printable(name[:1].upper() + name[1:])
    return voice.say(name if name in SEATS_FOR[max(SEATS_FOR)] else f"figure-{name}")


def _reading(
    voice: Voice, figure: Estimate | Difference, counted: bool, scale: tuple[float, float]
) -> Reading:
    value, low, high, _ = figure
    if value is None:
        return Reading("-", "")

    def drawn(number: float) -> float:
        return (number - scale[0]) / (scale[1] - scale[0])

    sign = "+z" if isinstance(figure, Difference) else ""
    shape, factor, unit = (f"{sign}.2f", 1, "") if counted else (f"{sign}.1f", 100, "%")
    text, at = f"{value * factor:{shape}}{unit}", drawn(value)
    if low is None or high is None:
        return Reading(text, "", at, at, at)
    ends = {"low": format(low * factor, shape), "high": format(high * factor, shape)}
    return Reading(text, voice.part("figure-range", **ends), at, drawn(low), drawn(high))


def _histogram(lengths: list[dict[int, int]]) -> list[Bar]:
    """Bars of equal width, but for a last one that holds the few very long games."""
    turns = sorted(turn for some in lengths for turn, games in some.items() for _ in range(games))
    shortest, usual = turns[0], turns[len(turns) * 98 // 100]
    step = (usual - shortest) // _MOST_BARS + 1
    spans = [(start, start + step - 1) for start in range(shortest, usual + 1, step)]
    if turns[-1] > spans[-1][1]:
        spans.append((spans[-1][1] + 1, turns[-1]))
    return [
        Bar(
            f"{start}-{end}" if end > start else str(start),
            [sum(some.get(turn, 0) for turn in range(start, end + 1)) for some in lengths],
        )
        for start, end in spans
    ]
