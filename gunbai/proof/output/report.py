"""Findings as people and programs read them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

import click
from wcwidth import wcswidth

from gunbai.inputs.faults import printable, short_path
from gunbai.proof.findings import Finding

_CONTEXT = 30  # columns of text on either side of a fault
_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}


def as_json(finding: Finding) -> dict[str, object]:
    place = finding.place
    return {
        "file": short_path(place.file),
        "line": place.line,
        "card": place.card or None,
        "field": place.field or None,
        "check": finding.check,
        "severity": finding.severity,
        "text": finding.text,
        "message": finding.message,
        "suggestion": finding.suggestion,
    }


def as_lines(finding: Finding) -> str:
    """The place and message, the text with the fault underlined, and what to write instead."""
    color = _COLORS[finding.severity]
    said = f"{finding.place}: {finding.message} [{finding.check}]"
    lines = [click.style(finding.severity, color, bold=True) + ": " + visible(said)]
    if finding.passage and finding.text:
        (start, end), typed = finding.span, finding.passage.typed
        before = _clipped(visible(typed[max(start - 2 * _CONTEXT, 0) : start])[::-1], _CONTEXT)[
            ::-1
        ]
        words = _clipped(visible(typed[start:end]), 2 * _CONTEXT)
        after = _clipped(visible(typed[end : end + 2 * _CONTEXT]), _CONTEXT)
        marker = " " * wcswidth(before) + click.style("^" * max(wcswidth(words), 1), color)
        lines += [f"    {before}{words}{after}", f"    {marker} {advice(finding)}".rstrip()]
    return "\n".join(lines)


def as_fixed(finding: Finding) -> str:
    change = f'"{finding.text}" is now "{finding.suggestion}"'
    return visible(f"fixed: {finding.place}: {change} [{finding.check}]")


def advice(finding: Finding) -> str:
    if finding.suggestion is None:
        return ""
    if finding.suggestion == " ":
        return "write one plain space"
    return f'write "{visible(finding.suggestion)}"' if finding.suggestion else "delete it"


def tally(findings: Iterable[Finding]) -> str:
    counts: Counter[str] = Counter(finding.severity for finding in findings)
    parts = [f"{n:,} {kind}{'s' * (n != 1)}" for kind in _COLORS if (n := counts.get(kind))]
    return ", ".join(parts) or "no findings"


def visible(text: str) -> str:
    """`text` on one line, with each character that cannot be seen spelled out."""
    if text.isprintable():
        return text
    return "".join(
        f"<U+{ord(c):04X}>" if unicodedata.category(c) in ("Cf", "Zl", "Zp") or c in "\t\xa0" else c
        for c in printable(text.replace("\n", "↵"))
    )


def _clipped(text: str, columns: int) -> str:
    for length, character in enumerate(text):
        if (columns := columns - wcswidth(character)) < 0:
            return text[:length] + "…"
    return text
