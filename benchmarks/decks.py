"""The same deck of different cards, written for Gunbai and for each of its peers."""

import csv
import shutil
import sys
from pathlib import Path
from random import Random

HERE = Path(__file__).parent
SCRIPTS = Path(sys.executable).parent
FONTS = {
    "ja": ("BIZ UDPGothic", "BIZUDPGothic-Regular.ttf", "BIZUDPGothic-Bold.ttf"),
    "en": ("Fira Sans", "FiraSans-Regular.ttf", "FiraSans-SemiBold.ttf"),
}
# A card's text takes one phrase from each line, which makes about 60 characters.
PHRASES = {
    "ja": """
        ターンの初めに、|戦闘に勝ったとき、|場に出たとき、|手札がなければ、|攻撃を受けたとき、|夜が明けたら、
        相手の部隊を|山札の上のカードを|自分の兵糧を|隣にいる騎兵を|捨て札の計略を|裏向きの財宝を
        {n}枚まで選び、|{n}枚だけ公開し、|{n}枚数えてから、
        好きな列へ動かす。|持ち主の手札に戻す。|ゲームから取り除く。|山札の下に置く。
        その後、すべてのプレイヤーは|そうしたなら、あなたの将軍は|次のターンの間、味方の弓兵は
        勝利点を{m}点得る。|体力を{m}点回復する。|金貨を{m}枚支払う。""",
    "en": """
        At dawn,|On attack,|If you lead,|Once a turn,|When hit,|At dusk,
        move|discard|reveal|return|destroy|exchange
        {n}
        enemy units,|gold coins,|face-up cards,|archers,
        then gain|or else lose|and then pay
        {m} points.|{m} health.|{m} supplies.""",
}
TITLES = {"ja": "炎の騎士 影の弓兵 古城の番人 嵐の軍師", "en": "Knight Archer Warden Sage"}
ICONS = {
    "disc": '<circle cx="5" cy="5" r="4.5" fill="#b0352b"/>',
    "peak": '<path d="M5 .5 9.5 9.5H.5Z" fill="#3a6340"/>',
    "star": '<path d="M5 0 6 4 10 5 6 6 5 10 4 6 0 5 4 4Z" fill="#c9a245"/>',
}
Row = dict[str, str]


def rows(language: str, count: int) -> list[Row]:
    """No two have the same title or the same text, so that nothing can be set once and reused."""
    chance = Random(1)
    lines = [line.strip().split("|") for line in PHRASES[language].strip().splitlines()]
    texts: dict[str, None] = {}
    while len(texts) < count:
        text = ("" if language == "ja" else " ").join(map(chance.choice, lines))
        texts[text.format(n=chance.randint(2, 9), m=chance.randint(2, 20))] = None
    return [
        {
            "title": f"{chance.choice(TITLES[language].split())} {index}",
            "number": str(chance.randint(1, 9)),
            "icon": f"{chance.choice(list(ICONS))}.svg",
            "text": text,
        }
        for index, text in enumerate(texts, 1)
    ]


def write_deck(folder: Path, language: str, count: int) -> None:
    shutil.copytree(HERE / "job", folder)
    (folder / "game.yaml").write_text("front: front.yaml\n")
    for name, shape in ICONS.items():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>'
        (folder / f"{name}.svg").write_text(svg)
    for font in FONTS[language][1:]:
        shutil.copy(HERE.parent / "layouts/fonts" / font, folder)
    cards = rows(language, count)
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(cards[0]))
        writer.writeheader()
        writer.writerows(cards)
    (folder / "cards.html").write_text(_html(cards, language), encoding="utf-8")


def commands(folder: Path, language: str) -> dict[str, list[str]]:
    """Each writes a PDF into the current folder."""
    inputs = {"font": FONTS[language][0], "language": language}
    typst = (
        f"import typst; typst.compile({str(folder / 'cards.typ')!r}, output='cards.pdf', "
        f"font_paths=[{str(folder)!r}], ignore_system_fonts=True, "
        f"sys_inputs={inputs!r})"
    )
    return {
        "Gunbai": [str(SCRIPTS / "gunbai"), "build", str(folder)],
        "Typst": [sys.executable, "-c", typst],
        "WeasyPrint": [str(SCRIPTS / "weasyprint"), str(folder / "cards.html"), "cards.pdf"],
    }


def _html(cards: list[Row], language: str) -> str:
    _, regular, bold = FONTS[language]
    page = f"""<html lang="{language}"><meta charset="utf-8"><link rel=stylesheet href=cards.css>
        <style>@font-face {{ font-family: card; src: url({regular}) }}
        @font-face {{ font-family: card; font-weight: bold; src: url({bold}) }}</style>"""
    card = '<div></div><b>{number}</b><h2>{title}</h2><img src="{icon}"><p>{text}</p>'
    for first in range(0, len(cards), 9):
        page += "<section>"
        for slot, row in enumerate(cards[first : first + 9]):
            page += f'<article style="left: {slot % 3 * 63}mm; top: {slot // 3 * 88}mm">'
            page += f"{card.format(**row)}</article>"
        page += "</section>"
    return page
