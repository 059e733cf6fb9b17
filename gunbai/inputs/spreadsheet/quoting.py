"""Quotes as people and programs write them, made into those that the csv module reads."""

import re

_SINGLE_QUOTED_ROW = r"\s*'[^'\n]*'(?: *[,;\t|] *(?:'[^'\n]*'|\d*))+ *\n"


def with_exact_quotes(text: str, delimiter: str) -> str:
    if re.match(_SINGLE_QUOTED_ROW, text):
        text = _with_double_quotes(text, delimiter)
    return _with_strict_quotes(text, delimiter) if '"' in text else text


def _with_double_quotes(text: str, delimiter: str) -> str:
    """Cells in 'single quotes' end at a quote before the delimiter, so an apostrophe is safe."""
    inside = f"[^{re.escape(delimiter)}\\n]"
    cell = rf"(?<!{inside}) *+'(.{{0,5000}}?)' *+(?!{inside})"

    def doubled(found: re.Match[str]) -> str:
        return '"' + re.sub(r"['\\]'", "'", found[1]).replace('"', '""') + '"'

    return re.sub(cell, doubled, text, flags=re.DOTALL)


def _with_strict_quotes(text: str, delimiter: str) -> str:
    r"""Quoting as people type it, made exact: `a, "b, c"`, `"a \"b\""` and `"Run!" she said`."""
    inside = f"[^{re.escape(delimiter)}\\n]"
    quoted = r'(?P<whole>"(?:[^"]++|"")*+")|(?P<escaped>"(?:[^"\\]++|\\.)*+")'
    cell = rf'(?<!{inside}) *+(?:(?:{quoted}) *+(?!{inside})|"{inside}*+)'

    def exact(found: re.Match[str]) -> str:
        if found["whole"]:
            return found["whole"]
        if found["escaped"]:
            return found["escaped"].replace('\\"', '""')
        is_open = found[0].count('"') % 2  # left for the csv module to refuse
        return '""?' if is_open else '"' + found[0].replace('"', '""') + '"'

    return re.sub(cell, exact, text)
