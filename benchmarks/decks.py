"""The card lists that the benchmarks build, and the commands of Gunbai and Typst for them."""

import csv
import shutil
import sys
from pathlib import Path
from random import Random

from PIL import Image, ImageChops

HERE = Path(__file__).parent
SCRIPTS = Path(sys.executable).parent
GUNBAI, REFEREE = str(SCRIPTS / "gunbai"), str(SCRIPTS / "referee")
FONTS = {
    "ja": ("BIZ UDPGothic", "BIZUDPGothic-Regular.ttf", "BIZUDPGothic-Bold.ttf"),
    "en": ("Fira Sans", "FiraSans-Regular.ttf", "FiraSans-SemiBold.ttf"),
}
PHOTO_SIZE = (2000, 1500)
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
            "name": f"{chance.choice(TITLES[language].split())} {index}",
            "power": str(chance.randint(1, 9)),
            "text": text,
        }
        for index, text in enumerate(texts, 1)
    ]


def write_deck(folder: Path, language: str, count: int) -> None:
    """`deck.csv`, and beside it what Typst needs to draw the same look."""
    folder.mkdir()
    _write_list(folder, rows(language, count))
    shutil.copy(HERE / "default-look.typ", folder)
    for font in FONTS[language][1:]:
        shutil.copy(HERE.parent / "layouts/fonts" / font, folder)


def write_photo_deck(folder: Path, count: int) -> None:
    """Each card has a JPEG of its own, with about as much detail as a photograph."""
    folder.mkdir()
    coarse = [Image.effect_noise((200, 150), 60).resize(PHOTO_SIZE) for _ in range(3)]
    grain = Image.effect_noise(PHOTO_SIZE, 25).convert("RGB")
    photo = Image.blend(Image.merge("RGB", coarse), grain, 0.3)
    cards = [row | {"picture": f"{n}.jpg"} for n, row in enumerate(rows("en", count))]
    for number, card in enumerate(cards):
        ImageChops.offset(photo, number).save(folder / card["picture"], quality=88)
    _write_list(folder, cards)


def commands(folder: Path, language: str) -> dict[str, list[str]]:
    """Each writes a PDF into the current folder."""
    inputs = {"font": FONTS[language][0], "language": language}
    typst = (
        f"import typst; typst.compile({str(folder / 'default-look.typ')!r}, output='deck.pdf', "
        f"font_paths=[{str(folder)!r}], ignore_system_fonts=True, sys_inputs={inputs!r})"
    )
    return {
        "Gunbai": [GUNBAI, "build", str(folder / "deck.csv")],
        "Typst": [sys.executable, "-c", typst],
    }


def _write_list(folder: Path, cards: list[Row]) -> None:
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(cards[0]))
        writer.writeheader()
        writer.writerows(cards)
