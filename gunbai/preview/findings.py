"""The proofreader's findings, as the preview's page shows them."""

from gunbai.cardset.game import Game
from gunbai.preview.showing import Json

NO_FINDINGS: Json = {"cards": {}, "others": []}


def shown_findings(game: Game) -> Json:
    return NO_FINDINGS
