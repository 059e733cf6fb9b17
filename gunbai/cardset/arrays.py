"""Cells that a program wrote as an array of words, in JSON or Python: `["sour", "sweet"]`."""

import json
import re

_WORDS = r"""(?:"(?:[^"\\]|\\u(?![dD])[0-9a-fA-F]{4})*"|'[^'\\]*')"""
_ARRAY = re.compile(rf"\[\s*(?:{_WORDS}(?:\s*,\s*{_WORDS})*\s*)?\]")


def is_array(cell: str) -> bool:
    return bool(_ARRAY.fullmatch(cell))


def spelled_out(cell: str) -> str:
    """An array as "sour, sweet". Any other cell stays as it is."""
    if not is_array(cell):
        return cell
    items = re.findall(_WORDS, cell)
    return ", ".join(
        json.loads(item, strict=False) if item[0] == '"' else item[1:-1] for item in items
    )
