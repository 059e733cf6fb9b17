"""Every check, under the name that findings show and settings use."""

from collections.abc import Callable, Iterable, Mapping

from gunbai.proof.checks.english import capitals, spelling
from gunbai.proof.checks.general import (
    cards,
    characters,
    near_misses,
    punctuation,
    terms,
    totals,
    translations,
    variants,
)
from gunbai.proof.checks.japanese import grammar, look_alikes
from gunbai.proof.findings import Finding
from gunbai.proof.source.manuscript import Manuscript

# Where two checks object to the same words, the earlier one is heard.
TEXT_CHECKS: Mapping[str, Callable[[Manuscript], Iterable[Finding]]] = {
    "mojibake": characters.mojibake,
    "invisible": characters.invisible,
    "half-width-kana": characters.half_width_kana,
    "simplified-chinese": characters.simplified_chinese,
    "look-alike": look_alikes.look_alikes,
    "glossary": terms.forbidden_words,
    "misspelling": grammar.misspellings,
    "doubled-particle": grammar.doubled_particles,
    "doubled-word": spelling.doubled_words,
    "near-miss": near_misses.near_misses,
    "spelling": spelling.spelling,
    "unknown-card": terms.unknown_cards,
    "two-spellings": variants.two_spellings,
    "capitals": capitals.capitals,
    "a-an": spelling.articles,
    "mixed-style": grammar.mixed_style,
    "digit-width": characters.digit_width,
    "markup": punctuation.markup,
    "brackets": punctuation.brackets,
    "spaces": punctuation.spaces,
    "punctuation": punctuation.doubled_stops,
    "final-stop": punctuation.final_stops,
    "duplicate-id": cards.duplicate_ids,
    "same-name": cards.one_name_with_two_texts,
    "empty-cell": cards.empty_cells,
    "unknown-icon": terms.unknown_icons,
    "untranslated": translations.untranslated,
    "number-mismatch": translations.numbers_differ,
    "icon-mismatch": translations.icons_differ,
    "total": totals.totals,
}
PRINT_CHECKS = ("overflow", "shrunk", "missing-glyph", "safe-area", "contrast", "coarse-image")
CHECKS = (*TEXT_CHECKS, *PRINT_CHECKS)
