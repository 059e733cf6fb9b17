"""Why an entry of Senjo is refused, by the engine's name for the reason."""

PHRASES = {
    "not-set-up": ("{seat:seat} has not formed up yet.", "{seat:seat}の布陣がまだです。"),
    "set-up-already": ("{seat:seat} has already formed up.", "{seat:seat}はもう布陣しています。"),
    "begun-already": ("The game has already begun.", "ゲームはもう始まっています。"),
    "no-copy": (
        "There is not another {card:card} to be had: "
        "an army has {count}, counting those on the field or scored.",
        "{card:card}は戦場と点数区にあるものを含めて1軍に{count}枚なので、足りません。",
    ),
    "hand-empty": ("{seat:seat} has no card in hand.", "{seat:seat}には手札がありません。"),
    "not-own": (
        "The unit on {square} is not {seat:seat}'s.",
        "{square}の部隊は{seat:seat}のものではありません。",
    ),
    "not-enemy": (
        "The unit on {square} is {seat:seat}'s own.",
        "{square}にいるのは{seat:seat}自身の部隊です。",
    ),
    "not-surrounded": (
        "The {card:card} is not surrounded: "
        "that takes 2 adjacent units or a daredevil, and it has {count} against it.",
        "{card:card}を包囲していません。"
        "隣接する部隊が2枚（死士なら1枚）必要ですが、いまは{count}枚です。",
    ),
    "not-opposite": (
        "By the house rule, 2 units must stand on opposite sides of the {card:card}.",
        "ハウスルールにより、{card:card}を前後か左右から挟む必要があります。",
    ),
    "too-weak": ("{attack:reckoning}", "{attack:reckoning}"),
    "rescue-due": (
        "{seat:seat} must first say whether a medic steps in.",
        "先に{seat:seat}が、医療を身代わりにするかどうかを答えます。",
    ),
    "no-rescue-due": (
        "No attack is waiting for a medic's answer.",
        "いまは身代わりを決める場面ではありません。",
    ),
    "no-medic": (
        "{seat:seat} has no other medic on {square}.",
        "{square}に、身代わりにできる{seat:seat}の医療はいません。",
    ),
    "not-a-side": (
        "Side entry is on file a or d, and {square} is on neither.",
        "横から入場できるのはa列かd列で、{square}には入れません。",
    ),
    "enemy-baseline": (
        "The square {square} is on the enemy's baseline, where there is no side entry.",
        "{square}は相手のベースラインなので、横からは入場できません。",
    ),
    "no-unit-in-rank": (
        "{seat:seat} has no unit on the rank of {square}.",
        "{square}の段に{seat:seat}の部隊がいません。",
    ),
    "shield-in-the-way": (
        "The cavalry would push an enemy shield.",
        "騎兵が敵の盾兵を押すことになります。",
    ),
    "face-down": (
        "{seat:seat}'s {card:card} is face down.",
        "{seat:seat}の{card:card}は使用済みです。",
    ),
    "not-adjacent": (
        "The squares {square} and {other} are not adjacent.",
        "{square}と{other}は隣接していません。",
    ),
    "ram-direction": (
        "The unit may move only 1 square: forward, left or right.",
        "進めるのは、前、左、右のどれかに1マスだけです。",
    ),
    "ram-occupied": (
        "By the house rule the square must be empty, and {square} is not.",
        "ハウスルールにより空きマスにしか進めませんが、{square}には部隊がいます。",
    ),
    "no-block": (
        "Name a 2x2 block by its corner nearest to a1, which {square} cannot be.",
        "2×2のマスはa1にいちばん近い角で指定します。{square}はその角になれません。",
    ),
    "block-short": (
        "The block must hold {need} of your units, and holds {count}.",
        "その4マスには自分の部隊が{need}枚以上必要ですが、いまは{count}枚です。",
    ),
    "cannot-sacrifice": (
        "The {card:card} cannot be sacrificed.",
        "{card:card}は犠牲にできません。",
    ),
    "provisions-late": (
        "Provisions are sacrificed once a turn, before its first action.",
        "糧秣を犠牲にできるのは、ターンの最初のアクションの前に1枚だけです。",
    ),
}
