"""What a box's sheets say."""

from collections.abc import Mapping
from typing import NamedTuple

from gunbai.phrases import system_language


class Words(NamedTuple):
    heading: str
    sleeved: str
    piece: str
    copies: str
    steps: str
    glue: str
    scale: str
    faces: Mapping[str, str]


_WORDS = {
    "en": Words(
        heading="**{title}: tuck box.** Inside {inside}, for a {count}-card deck{sleeved}.",
        sleeved=" in sleeves",
        piece=" Piece {number} of {count}: {faces}.",
        copies=" **Make {count} of these boxes.**",
        steps="Cut along the solid line. Score the dashed lines, and fold them with the print "
        "outside. Glue each white tab inside the face that it names. Close the bottom last, "
        "over its two small flaps. The lid tucks in behind the notch.",
        glue="Glue inside the {face}",
        scale="50 mm / 2 in. Print at 100% (actual size), on card of 200 to 300 g/m².",
        faces={
            "front": "front",
            "back": "back",
            "left": "left side",
            "right": "right side",
            "lid": "lid",
            "bottom": "bottom",
        },
    ),
    "ja": Words(
        heading="**{title}の箱**　内寸{inside}、{sleeved}カード{count}枚用。",
        sleeved="スリーブ入りの",
        piece="部品{number}／{count}：{faces}。",
        copies="**同じ箱を{count}個作る。**",
        steps="実線で切り抜き、破線に折り筋を付けて山折りにする。白いのりしろを、指定の面の内側に"
        "貼る。底は最後に、左右の小さな耳を折り込んでから貼る。ふたは切り欠きの裏に差し込む。",
        glue="のりしろ（{face}の内側へ）",
        scale="50mm／2インチ。200〜300g/m²の厚紙に、実際のサイズで印刷。",
        faces={
            "front": "正面",
            "back": "背面",
            "left": "左側面",
            "right": "右側面",
            "lid": "ふた",
            "bottom": "底",
        },
    ),
}


def words_in(language: str) -> Words:
    """A game that names no language gets its instructions in the system's."""
    return _WORDS.get((language or system_language())[:2], _WORDS["en"])
