"""Senjo at the table."""

from referee.games.senjo.rules.cards import UNITS
from referee.games.senjo.table import board, narration
from referee.table.phrase_files import pairs
from referee.table.view import View

VIEW = View(
    phrases=pairs("games/senjo", "say"),
    examples=pairs("games/senjo", "examples"),
    japanese={
        "south": ("南", "漢"),
        "north": ("北", "楚"),
        "setup": ("布陣",),
        "first": ("先手",),
        "enter": ("入場",),
        "flank": ("横入場", "横から入場", "側面"),
        "attack": ("攻撃",),
        "rescue": ("身代わり", "救助", "救出"),
        "none": ("なし",),
        "cw": ("時計回り", "右回り"),
        "ccw": ("反時計回り", "左回り"),
        "sacrifice": ("犠牲",),
        "provisions": ("補給兵",),
        "pass": ("パス",),
        "resign": ("投了",),
        "set": ("訂正",),
        "empty": ("空き",),
        "hand": ("手札",),
        "deck": ("山札",),
        "points": ("得点",),
        "pile": ("点数区",),
        "stratagem": ("計略", "策略"),
        "up": ("表",),
        "down": ("裏",),
        "turn": ("ターン",),
    },
    common_nouns=UNITS,
    board=board.draw,
    expected=board.expected,
    narrate=narration.narrate,
    attacks=narration.attacks,
    formats={"reckoning": narration.reckoning},
    idioms={("play",): (), ("end", "turn"): ("pass",)},
)
