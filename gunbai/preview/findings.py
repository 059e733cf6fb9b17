"""The proofreader's findings, as the preview's page shows them."""

from gunbai.cardset.game import Game
from gunbai.inputs.faults import InputError, printable
from gunbai.preview.showing import Json, card_id, described
from gunbai.proof.findings import Finding
from gunbai.proof.output.remedies import remedies
from gunbai.proof.output.report import advice, visible
from gunbai.proof.review import wording_findings

NO_FINDINGS: Json = {"cards": {}, "others": []}


def shown_findings(game: Game) -> Json:
    """Those of each card by its id, and the others, which lie in the rules."""
    cards: dict[str, list[Json]] = {}
    others = []
    try:
        for finding in wording_findings(game):
            if finding.card:
                shown = _shown(finding, finding.place.field, game)
                cards.setdefault(card_id(finding.card), []).append(shown)
            else:
                others.append(_shown(finding, str(finding.place), game))
    except InputError as error:  # such as a glossary that cannot be read
        return {"cards": {}, "others": described(error.faults)}
    return {"cards": cards, "others": others}


def _shown(finding: Finding, place: str, game: Game) -> Json:
    remedy = f"→ {hint}" if (hint := advice(finding)) else ""
    return {
        "severity": finding.severity,
        "place": printable(place),
        "message": f"{visible(finding.message)} {remedy}".strip(),
        "remedies": [
            {"heading": words, "lines": lines} for words, lines in remedies(finding, game)
        ],
    }
