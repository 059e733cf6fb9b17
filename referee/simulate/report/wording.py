"""Findings put in words, for either form of the report."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from referee.engine.core import SEATS
from referee.engine.terms import Terms
from referee.engine.voice import Voice
from referee.simulate.bout import TURN_CAP
from referee.simulate.estimates import FEWEST_GAMES, Difference, Estimate
from referee.simulate.findings import COUNTS, Figure, Findings

LABELS = ("A", "B")
_EVEN_AT_HALF = ("first", "seats", "bots", "generals", "matchups")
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
    even_at_half: bool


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


def in_words(findings: Findings, voice: Voice) -> Report:
    caveats = [voice.say("report-caveat"), voice.say("report-intervals")]
    if findings.trials[1:]:
        caveats.append(voice.say("report-paired", count=len(findings.figures)))
    sections = [
        _section(voice, topic, {name: figure for (_, name), figure in figures})
        for topic, figures in groupby(findings.figures.items(), key=lambda item: item[0][0])
    ]
    return Report(
        title=voice.say("report-title", game=voice.part("game")),
        plan=list(_plan(voice, findings)),
        headlines=[*_on_going_first(voice, findings), *_on_the_variant(voice, findings, sections)],
        caveats=caveats,
        sections=sections,
        change_title=voice.say("figure-change"),
        lengths_title=voice.say("figure-lengths"),
        lengths=_histogram([trial.lengths() for trial in findings.trials]),
    )


def _plan(voice: Voice, findings: Findings) -> Iterator[str]:
    _, games, seed, (south, north), swap = findings.trials[0].plan
    key = "report-plan-swapped" if swap else "report-plan"
    yield voice.part(key, games=games, count=games, seed=seed, south=str(south), north=str(north))
    for label, trial in zip(LABELS, findings.trials, strict=False):
        terms = _changes(voice, trial.plan.header.terms) or [voice.part("report-standard")]
        key = "report-variant" if findings.trials[1:] else "report-terms"
        yield voice.part(key, label=label, terms=terms)


def _changes(voice: Voice, terms: Terms) -> list[str]:
    return [f"{name}={value}" for name, value in terms.house_rules.items()] + [
        f"{voice.card(card)} {column}={value}"
        for card, numbers in terms.cards.items()
        for column, value in numbers.items()
    ]


def _on_going_first(voice: Voice, findings: Findings) -> list[str]:
    if len(set(findings.trials[0].plan.bots)) > 1:
        # The first player's share then tells mostly how often the stronger bot went first.
        return [voice.say("report-first-unequal")]
    verdicts = [_first_player(voice, one) for one in findings.figures["first", "wins"].estimates]
    if len(verdicts) == 1:
        return verdicts
    return [
        voice.say("report-first-in", label=label, verdict=verdict)
        for label, verdict in zip(LABELS, verdicts, strict=True)
    ]


def _first_player(voice: Voice, wins: Estimate) -> str:
    if wins.value is None or wins.low is None or wins.high is None:
        return voice.say("report-first-unknown")
    standing = "ahead" if wins.low > 0.5 else "behind" if wins.high < 0.5 else "even"
    return voice.say(f"report-first-{standing}", value=f"{wins.value:.0%}")


def _on_the_variant(voice: Voice, findings: Findings, sections: list[Section]) -> list[str]:
    if len(findings.trials) == 1:
        return []
    if findings.trials[0].plan.games < FEWEST_GAMES:
        return [voice.say("report-too-few", count=FEWEST_GAMES)]
    changed = [one for one in sections if any(row.verdict == "clear" for row in one.rows)]
    topics = [one.title.lower() for one in changed]
    return [voice.say("report-differs" if changed else "report-alike", topics=topics)]


def _section(voice: Voice, topic: str, figures: dict[str, Figure]) -> Section:
    counted = topic in COUNTS
    tops = [one.high or one.value or 0 for f in figures.values() for one in f.estimates]
    scale = (max(tops) or 1) if counted else 1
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
    title, note = voice.say(f"topic-{topic}"), voice.say(f"note-{topic}", cap=TURN_CAP)
    return Section(topic, title, note, rows, topic in _EVEN_AT_HALF)


def _label(voice: Voice, topic: str, name: str) -> str:
    if topic == "bots":
        return name
    if topic == "matchups":
        one, other = name.split("-")
        return voice.say("figure-matchup", one=one, other=other)
    if topic in ("generals", "cards"):
        return voice.card(name)[:1].upper() + voice.card(name)[1:]
    return voice.say(
        name if name in SEATS else f"{'word' if topic == 'endings' else 'figure'}-{name}"
    )


def _reading(voice: Voice, figure: Estimate | Difference, counted: bool, scale: float) -> Reading:
    value, low, high, _ = figure
    if value is None:
        return Reading("-", "")
    sign = "+z" if isinstance(figure, Difference) else ""
    shape, factor, unit = (f"{sign}.2f", 1, "") if counted else (f"{sign}.1f", 100, "%")
    text, at = f"{value * factor:{shape}}{unit}", value / scale
    if low is None or high is None:
        return Reading(text, "", at, at, at)
    ends = {"low": format(low * factor, shape), "high": format(high * factor, shape)}
    return Reading(text, voice.part("figure-range", **ends), at, low / scale, high / scale)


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
