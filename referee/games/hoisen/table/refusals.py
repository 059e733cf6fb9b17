"""Why an entry of Hoisen is refused, by the engine's name for the reason."""

PHRASES = {
    "not-set-up": ("{seat:seat} has no general yet.", "{seat:seat}の将帥がまだ決まっていません。"),
    "set-up-already": (
        "{seat:seat} already has a general.",
        "{seat:seat}の将帥はもう決まっています。",
    ),
    "general-taken": (
        "{seat:seat} has already taken the {card:card}.",
        "{card:card}は{seat:seat}が選んでいます。",
    ),
    "phase-draw": ("{seat:seat} must draw first.", "先に{seat:seat}がカードを引きます。"),
    "phase-ability": (
        "{seat:seat} has drawn, and must now deploy a unit or return a card.",
        "{seat:seat}はもう引きました。次は部隊を配置するか、手札を1枚戻します。",
    ),
    "phase-deploy": (
        "{seat:seat} must now deploy a unit or return a card.",
        "次は{seat:seat}が部隊を配置するか、手札を1枚戻します。",
    ),
    "phase-tactics": (
        "{seat:seat} is in the tactics phase, and may only play an action or end the turn.",
        "いまは{seat:seat}の軍略フェイズです。行動カードを使うか、ターンを終了します。",
    ),
    "phase-lose": (
        "A card has still to be picked from a hand.",
        "先に、手札から山札に戻すカードを選びます。",
    ),
    "phase-effect-draw": (
        "{seat:seat} must first draw for the card that was played.",
        "先に{seat:seat}が、使ったカードの効果で引きます。",
    ),
    "draw-more": (
        "{seat:seat} must draw at least {count}.",
        "{seat:seat}は最低{count}枚引きます。",
    ),
    "draw-fewer": (
        "{seat:seat} may draw no more than {count}.",
        "{seat:seat}が引けるのは{count}枚までです。",
    ),
    "deck-short": (
        "The {kind:word} deck holds {count} {count:card|cards}.",
        "{kind:word}の山札は残り{count}枚です。",
    ),
    "hand-short": (
        "{seat:seat} holds {count} {kind:word} {count:card|cards}.",
        "{seat:seat}の手札の{kind:word}は{count}枚です。",
    ),
    "no-copy": (
        "There is not another {card:card} to be had: "
        "the game has {count}, counting those on the field.",
        "{card:card}は場にあるものを含めて全部で{count}枚なので、足りません。",
    ),
    "ability-used": (
        "The general's moment, just after the draw, has passed for this turn.",
        "将帥の能力は、ドローフェイズの直後に1回だけ使えます。",
    ),
    "other-general": (
        "That takes the {card:card}, and {seat:seat} has another general.",
        "それは{card:card}の能力です。{seat:seat}の将帥では使えません。",
    ),
    "silenced": (
        "{seat:seat}'s general is switched off this turn.",
        "このターン、{seat:seat}の将帥は封じられています。",
    ),
    "wise-hand": (
        "The general needs {need} or more cards in hand, and there are {count}.",
        "手札が{need}枚以上必要ですが、{count}枚しかありません。",
    ),
    "ranks-not-full": (
        "That needs two different ranks, each full of {seat:seat}'s units.",
        "{seat:seat}の部隊で埋まった、別々の段が2つ必要です。",
    ),
    "lane-full": (
        "{seat:seat}'s side of lane {lane} is full.",
        "{lane}列の{seat:seat}側に空きマスがありません。",
    ),
    "not-own": (
        "The square {square} is not on {seat:seat}'s side.",
        "{square}は{seat:seat}側のマスではありません。",
    ),
    "gap": (
        "A unit on {square} would leave a gap in front of it.",
        "{square}に置くと、その前に隙間ができます。",
    ),
    "named-twice": ("The square {square} is named twice.", "{square}が2回指定されています。"),
    "played-already": (
        "{card:card} has already been played this turn.",
        "{card:card}はこのターンにもう使いました。",
    ),
    "nothing-contested": (
        "{card:card} needs a lane with units of both players, and there is none.",
        "交戦中の列がないので、{card:card}は使えません。",
    ),
    "not-contested": (
        "Lane {lane} does not hold units of both players.",
        "{lane}列は交戦中ではありません。",
    ),
    "decks-empty": (
        "Both decks are empty, so {card:card} has nothing to draw.",
        "山札が両方とも空なので、{card:card}は使えません。",
    ),
    "cannot-muster": (
        "{card:card} needs a unit in hand and a free square for it.",
        "{card:card}には、手札の部隊と空きマスが必要です。",
    ),
    "muster-leading": (
        "{seat:seat} leads on points, and so may deploy only 1 unit.",
        "{seat:seat}は包囲ポイントで上回っているので、配置できるのは1枚だけです。",
    ),
    "too-few-fielded": (
        "{card:card} needs {need} of {seat:seat}'s units on the field.",
        "{card:card}には、場に{seat:seat}の部隊が{need}枚以上必要です。",
    ),
    "none-fielded": (
        "{card:card} has no unit on the field to choose.",
        "{card:card}で選べる部隊が場にいません。",
    ),
    "too-many-units": (
        "{card:card} reaches no more than {count} {count:unit|units}.",
        "{card:card}で選べる部隊は{count}枚までです。",
    ),
    "not-a-rearrangement": (
        "Each unit named must move to a square that another of them leaves.",
        "指定した部隊はどれも、指定したほかの部隊がいたマスへ動かします。",
    ),
    "no-pick-due": (
        "{seat:seat} has no card to lose now.",
        "いま{seat:seat}が失うカードはありません。",
    ),
    "counter-own-turn": (
        "Counter is played only in the enemy's turn, against another card.",
        "反計は、相手のターンに、ほかの行動カードに対してだけ使えます。",
    ),
}
