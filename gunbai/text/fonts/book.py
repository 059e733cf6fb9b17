"""The fonts and named styles of one game, and the order in which its fonts are tried."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.fonts import Font
from gunbai.inputs.faults import choices_hint
from gunbai.phrases import say
from gunbai.text.fonts.fallback import Fallback, Source
from gunbai.text.fonts.families import BUNDLED_FAMILIES, Family
from gunbai.text.fonts.installed import installed_families, installed_family, installed_names
from gunbai.text.fonts.regions import EAST_ASIAN, Region, Regions
from gunbai.text.shaping import shaper
from gunbai.text.styles import BUILT_IN_STYLES, Features, NamedStyle

_JAPANESE_FAMILIES = ("gothic", "mincho", "brush")
# Each region's family, and a character that only fonts made for that region tend to have.
_REGIONAL = {
    "ko": ("korean", "한"),
    "zh-Hans": ("simplified", "们"),
    "zh-Hant": ("traditional", "嗎"),
}


class FontRequest(NamedTuple):
    family: str = ""  # with none, the region chooses
    region: Region = ""
    bold: bool = False
    italic: bool = False
    features: Features = ()


class FontBook:
    """`texts` are the game's cells, which tell Chinese from Japanese if `language` does not."""

    def __init__(
        self,
        own: Mapping[str, Family] | None = None,
        styles: Mapping[str, NamedStyle] | None = None,
        language: str = "",
        texts: Iterable[str] = (),
    ) -> None:
        self._own = dict(own or {})
        self._families = {**BUNDLED_FAMILIES, **self._own}
        self.styles = {**BUILT_IN_STYLES, **(styles or {})}
        self.language = language
        self._regions = Regions(language, texts)
        self.fallback = cache(self._fallback)

    @property
    def own_files(self) -> tuple[Path, ...]:
        """The files of the fonts that the game's settings name."""
        fonts = (font for family in self._own.values() for font in family[:4])
        return tuple(dict.fromkeys(font.path for font in fonts if isinstance(font, Font)))

    def known(self, family: str) -> str:
        """`family`, if there is one of that name. The empty name leaves the choice to the text."""
        if family and family not in self._families:
            if not (installed := installed_family(family)):
                raise ValueError(self._unknown(family))
            self._families[family] = installed
        return family

    def region(self, text: str, family: str) -> Region:
        """The region whose letter forms and line breaks `text` should get."""
        region = self._regions.of(text)
        if region in _REGIONAL and family in ("mincho", "brush") and family not in self._own:
            # These were asked for by name, so they stay for as long as they have every letter.
            has = shaper(self._families[family].regular).has
            return "ja" if all(map(has, EAST_ASIAN.findall(text))) else region
        return region

    def _fallback(self, request: FontRequest) -> Fallback:
        def sources(families: Iterable[Family]) -> list[Source]:
            return [
                Source(replace(font, features=request.features), family.installed)
                for family in families
                for font in family.fonts(request.bold, request.italic)
            ]

        name = self.known(request.family)
        if request.region in _REGIONAL and name in _JAPANESE_FAMILIES and name not in self._own:
            name = ""
        return Fallback(
            chosen=sources([self._families[name]] if name else []),
            others=sources(self._others(request.region, named=bool(name))),
            emoji=Source(self._families["emoji"].regular),
            last_resort=lambda: sources(installed_families()),
        )

    def _others(self, region: Region, named: bool) -> list[Family]:
        first = [] if named or region else ["sans"]
        if region in _REGIONAL:
            bundled, letter = _REGIONAL[region]
            first += [name for name, own in self._own.items() if shaper(own.regular).has(letter)]
            first.append(bundled)
        rest = ("gothic", "sans", "symbols", "brush", *self._own)
        names = dict.fromkeys((*first, *rest, "traditional", "simplified", "korean"))
        return [self._families[name] for name in names]

    def _unknown(self, family: str) -> str:
        import difflib

        near = difflib.get_close_matches(family, installed_names(), n=1, cutoff=0.8)
        return say(
            'no font is called "{family}". {hint} Add your own in game.yaml, or install it.',
            family=family,
            hint=choices_hint(family, [*self._families, *near]),
        )
