"""What designers call their columns, in the common languages."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

_LONGEST = 40

# Within a meaning, a likelier name comes earlier.
_NAMES = {
    "quantity": """
        quantity qty copies count quantities qnt qnty qt card_count card_qty num_copies
        number_of_copies no_of_copies number_of_cards num_cards print_qty print_count how_many
        枚数 数量 個数 部数 カード枚数 印刷枚数 封入枚数 枚 张数 張數 數量 份数 份數 수량 매수 장수
        개수 quantité qté exemplaires nb_exemplaires nombre_d_exemplaires nombre_de_cartes anzahl
        stückzahl kopien exemplare cantidad copias quantidade qtd qtde quantità copie aantal antal
        antall ilość počet количество кол_во кількість
    """,
    # These count cards in some lists, and coins or damage in others.
    "amount": "amount 数 menge stück nombre nb",
    "title": """
        name title card_name card_title 名前 カード名 名称 タイトル 題名 名 卡名 名字 名稱 标题
        標題 이름 제목 nom titre titel kartenname nombre título nome titolo naam namn navn nazwa
        název название имя назва card カード carte karte carta heading label word term question
    """,
    "type": """
        type card_type kind category class 種類 種別 タイプ 分類 カテゴリ カテゴリー 类型 類型
        종류 유형 typ art kategorie catégorie tipo categoría soort тип suit faction element 属性
        種族 race subtype rarity レアリティ
    """,
    "text": """
        text card_text rules rules_text rule effect effects ability abilities description desc body
        action テキスト 効果 効果テキスト 能力 説明 説明文 本文 内容 效果 描述 说明 說明 효과 설명
        texte effet règles effekt beschreibung regeltext texto efecto descripción efeito descrição
        testo effetto descrizione tekst opis текст эффект описание answer flavor flavour flavor_text
        flavour_text quote フレーバー フレーバーテキスト
    """,
    "flavor": "flavor flavour flavor_text flavour_text quote フレーバー フレーバーテキスト",
    "numbers": """
        cost mana price コスト 费用 費用 비용 coût kosten coste costo custo стоимость attack atk
        power strength 攻撃力 攻撃 パワー 攻击 공격력 attaque force angriff stärke ataque attacco
        атака defense defence def toughness health hp life 防御力 防御 守備力 体力 défense
        verteidigung defensa defesa difesa points point vp score 点数 得点 点 勝利点 punkte puntos
        pontos punti value 値 valeur wert valor level レベル rank speed
    """,
    "picture": """
        picture image art artwork illustration img photo icon 画像 イラスト 絵 写真 图片 圖片 이미지
        bild imagen imagem immagine afbeelding icône изображение картинка
    """,
    "id": "id card_id code key no number num 番号 カード番号 编号 編號 번호 numéro nummer nr",
    "total": "total totals grand_total sum 合計 計 総計 合计 总计 합계 summe gesamt totale итого",
    # Remarks and settings that are not meant for the card's face.
    "aside": """
        note notes comment comments memo todo status 備考 メモ コメント 备注 remarque remarques
        commentaire notiz notizen notas font size point_size font_size color colour color_code
        template layout back url link
    """,
}


@cache
def field_key(column: str) -> str:
    """The name by which layouts and references know a column: `Card Name` is `card_name`.

    A name of signs alone is spelled out: `#` is `number_sign`.
    """
    text = unicodedata.normalize("NFKC", column)
    if not re.search(r"[^\W_]", text):
        text = " ".join(unicodedata.name(sign, "sign") for sign in text.strip())
    return re.sub(r"\W+", "_", text.casefold()).strip("_")


def rank(column: str, meaning: str) -> int | None:
    """How likely a name `column` is for `meaning`: 0 is likeliest, None is not one of its names."""
    return _ranks(meaning).get(_bare(column)) if len(column) <= _LONGEST else None


def means(column: str, meaning: str) -> bool:
    return rank(column, meaning) is not None


def without_language(column: str) -> str:
    """`name_ja` and `Name (JA)` are `name`."""
    return re.sub(r"[\W_]{1,3}(?!id|no)[a-z]{2}\W?$", "", column.strip(), flags=re.IGNORECASE)


def count_headings(cells: Sequence[str]) -> int:
    """How many different usual names for a column are among the first of `cells`."""
    short = {cell for cell in cells[:100] if 0 < len(cell) <= _LONGEST}
    return sum(_bare(without_language(cell)) in _all_names() for cell in short)


@cache
def _all_names() -> frozenset[str]:
    return frozenset(name for meaning in _NAMES.keys() - {"total"} for name in _ranks(meaning))


@cache
def _ranks(meaning: str) -> dict[str, int]:
    names = dict.fromkeys(map(_bare, _NAMES[meaning].split()))
    return {name: position for position, name in enumerate(names)}


def _bare(name: str) -> str:
    """`name` without case, accents, spaces or punctuation: `Qté.` is `qte`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
