"""The list of checks."""

import importlib
from collections.abc import Callable, Iterable, Mapping

from gunbai.proof.findings import Finding
from gunbai.proof.manuscript import Manuscript

Check = Callable[[Manuscript], Iterable[Finding]]

# Where two checks object to the same words, the one whose module comes first is heard.
_MODULES = (
    *("characters", "look_alikes", "japanese", "terms", "near_misses", "variants", "english"),
    *("punctuation", "cards", "translations", "totals"),
)
_CHECKS: dict[str, Check] = {}


def check(name: str) -> Callable[[Check], Check]:
    """Register a check under the name that findings show and settings use."""

    def register(function: Check) -> Check:
        _CHECKS[name] = function
        return function

    return register


def text_checks() -> Mapping[str, Check]:
    modules = [importlib.import_module(f"gunbai.proof.checks.{name}").__name__ for name in _MODULES]
    return dict(sorted(_CHECKS.items(), key=lambda item: modules.index(item[1].__module__)))
