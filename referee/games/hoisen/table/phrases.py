"""What the referee says of a game of Hoisen."""

PHRASES = {
    "game": ("Hoisen", "包囲戦"),
    "word-encirclement": ("encirclement", "包囲"),
    "word-starvation": ("starvation", "兵糧攻め"),
    "stage-setup": ("set-up", "準備"),
    "stage-draw": ("draw phase", "ドローフェイズ"),
    "stage-ability": ("deploy phase", "編成フェイズ"),
    "stage-deploy": ("deploy phase", "編成フェイズ"),
    "stage-tactics": ("tactics phase", "軍略フェイズ"),
    "stage-lose": ("tactics phase", "軍略フェイズ"),
    "stage-effect-draw": ("tactics phase", "軍略フェイズ"),
    "points": (
        "{points} {points:pt|pts}, {short} more to win",
        "{points}点（包囲まであと{short}）",
    ),
    "hand": ("hand {units} unit + {actions} action", "手札 部隊{units}・行動{actions}"),
    "general": ("{card:card}", "{card:card}"),
    "general-off": ("{card:card} (off)", "{card:card}（能力封じ中）"),
    "deck-unit": ("Unit deck   {count:2}", "部隊の山札 {count:2}"),
    "deck-action": ("Action deck {count:2}", "行動の山札 {count:2}"),
    "ask-general": (
        "Which general has {seat:seat} taken: {choices:or}?",
        "{seat:seat}の将帥はどれですか（{choices:or}）。",
    ),
    "ask-first": (
        "Each of you draws 4 units and 4 action cards. Who goes first: south or north?",
        "各自、部隊4枚と行動カード4枚を引いてください。先手はどちらですか（南、北）。",
    ),
    "ask-draw": (
        "{seat:seat} draws 1 card: unit or action?",
        "{seat:seat}が1枚引きます。どちらの山札ですか（部隊、行動）。",
    ),
    "ask-draws": (
        '{seat:seat} draws {most} cards. Name the deck of each, as in "unit action".',
        "{seat:seat}が{most}枚引きます。1枚ごとに山札を入力してください（例：部隊 行動）。",
    ),
    "ask-draw-range": (
        '{seat:seat} draws {fewest} to {most} cards. Name the deck of each, as in "unit action".',
        "{seat:seat}が{fewest}〜{most}枚引きます。"
        "1枚ごとに山札を入力してください（例：部隊 行動）。",
    ),
    "ask-deploy": (
        '{seat:seat} deploys, as in "infantry b", or returns a card, as in "return action".',
        "{seat:seat}は部隊を配置するか（例：歩兵 b）、手札を1枚戻します（例：戻す 行動）。",
    ),
    "ask-return": (
        '{seat:seat} cannot deploy, and so returns a card, as in "return action".',
        "{seat:seat}は配置できないので、手札を1枚戻します（例：戻す 行動）。",
    ),
    "ask-swap": (
        'The general may act first, as in "swap a3 archer".',
        "その前に将帥の能力を使えます（例：交換 a3 弓兵）。",
    ),
    "ask-relieve": (
        "The general may act first: relieve, and two full ranks.",
        "その前に将帥の能力を使えます（「交代」に続けて段を2つ入力）。",
    ),
    "ask-tactics": (
        "{seat:seat} may play {choices:comma}, or end the turn.",
        "{seat:seat}は行動カードを使うか、ターンを終了します（{choices:comma}）。",
    ),
    "ask-end": (
        "{seat:seat} can play nothing more, and so must end the turn.",
        "{seat:seat}が使える行動カードはないので、ターンを終了します。",
    ),
    "too-many-with-hands": (
        "That would make more than the {count} {kind:word} cards that there are, counting {held}"
        " in the hands. If a hand holds fewer, set it first.",
        "{kind:word}は全部で{count}枚で、手札の{held}枚と合わせると超えてしまいます。"
        "手札がもっと少ないなら、先に手札を訂正してください。",
    ),
    "draw-ends-turn": (
        '{seat:seat}\'s draw ends it too: "d u" or "d a".',
        "{seat:seat}のドロー（d u、d a）を入力しても終了します。",
    ),
    "pick-seen": (
        "{seat:seat} looks at {loser:seat}'s hand and picks.",
        "{seat:seat}は{loser:seat}の手札を見て選びます。",
    ),
    "pick-blind": (
        "{seat:seat} picks from {loser:seat}'s hand by the backs.",
        "{seat:seat}は{loser:seat}の手札を裏向きのまま選びます。",
    ),
    "ask-lose": ("Is it a unit or an action?", "どちらでしたか（部隊、行動）。"),
    "appointed": ("{seat:seat} takes the {card:card}.", "{seat:seat}の将帥は{card:card}です。"),
    "cards-unit": ("{count} {count:unit|units}", "部隊を{count}枚"),
    "cards-action": ("{count} action {count:card|cards}", "行動カードを{count}枚"),
    "drew": ("{seat:seat} draws {cards:and}.", "{seat:seat}が{cards:and}引きます。"),
    "draw-skipped": (
        "Both decks are empty, so {seat:seat} draws nothing.",
        "山札が両方とも空なので、{seat:seat}は引きません。",
    ),
    "roused": (
        "With {hand} in hand, {seat:seat} is fierce and wins tied battles this turn.",
        "手札が{hand}枚なので、このターンの引き分けは{seat:seat}の勝ちになります。",
    ),
    "placed": ("{unit:unit} is deployed on {square}.", "{unit:unit}を{square}に配置します。"),
    "gave-back": (
        "{seat:seat} returns a card to the {deck:word} deck«; shuffle».",
        "{seat:seat}が{deck:word}を1枚、山札に戻«してシャッフル»します。",
    ),
    "played": ("{seat:seat} plays {card:card}.", "{seat:seat}が{card:card}を使います。"),
    "cancelled": (
        "{seat:seat}'s {card:card} is cancelled«: put back anything that it moved».",
        "{seat:seat}の{card:card}は打ち消されます。«動かしたカードがあれば元に戻してください。»",
    ),
    "spent": (
        "{cards:and} {count:goes|go} back into the action deck; shuffle.",
        "{cards:and}を山札に戻してシャッフルします。",
    ),
    "in-lane": ("Lane {lane}: ", "{lane}列："),
    "battle-beats": (
        "{place}{winner:unit} beats {loser:unit}.",
        "{place}{winner:unit}が{loser:unit}に勝ちます。",
    ),
    "battle-cavalry": (
        "{place}{winner:unit} wins, because between cavalry the attacker does.",
        "{place}{winner.card:card}どうしなので、攻め手の{winner.seat:seat}が勝ちます。",
    ),
    "battle-fierce": (
        "{place}{winner:unit} ties with {loser:unit}, but a fierce general wins ties.",
        "{place}{winner:unit}と{loser:unit}は互角ですが、"
        "将帥の能力で{winner.seat:seat}が勝ちます。",
    ),
    "battle-tie": (
        "{place}{winner:unit} and {loser:unit} tie, and both stay.",
        "{place}{winner:unit}と{loser:unit}は引き分けで、両方残ります。",
    ),
    "can-fight": (
        "{seat:seat} could fight this turn with {cards:or}.",
        "{seat:seat}がこのターンに戦闘を起こせるカード：{cards:or}。",
    ),
    "charge-goes-on": ("A charge would go on:", "戦闘を続けた場合："),
    "returned": (
        "{unit:unit} on {square} goes back into the unit deck«; shuffle».",
        "{square}の{unit:unit}を山札に戻«してシャッフル»します。",
    ),
    "move-up": ("{origin} up to {square}", "{origin}を{square}へ"),
    "taken": (
        "{unit:unit} on {square} goes into {seat:seat}'s hand.",
        "{square}の{unit:unit}を{seat:seat}の手札に加えます。",
    ),
    "exchanged": (
        "{unit:unit} on {square} goes into the hand, and {card:a} takes its place.",
        "{square}の{unit:unit}を手札に加え、代わりに{card:card}を置きます。",
    ),
    "picks-archer": (
        "The archer's ability costs {loser:seat} {count} {count:card|cards}.",
        "弓兵の能力で、{loser:seat}は手札を{count}枚失います。",
    ),
    "picks-raid": (
        "The raid costs {loser:seat} {count} {count:card|cards}.",
        "{loser:seat}は手札を{count}枚失います。",
    ),
    "picks-lapse": (
        "{loser:seat} has too few cards, so {count} {count:pick lapses|picks lapse}.",
        "{loser:seat}の手札が足りないので、{count}枚分は選びません。",
    ),
    "lost": (
        "{seat:seat} loses a card to the {deck:word} deck«; shuffle».",
        "選ばれた{seat:seat}の{deck:word}を山札に戻«してシャッフル»します。",
    ),
    "switched-off": (
        "{seat:seat}'s general is switched off for {seat:seat}'s next turn.",
        "{seat:seat}の将帥は、{seat:seat}の次のターンの間、能力を封じられます。",
    ),
    "won-encirclement": (
        "{seat:seat} wins by encirclement, {ours} points to {theirs}. (Rule hoisen.encirclement)",
        "包囲ポイントは{ours}対{theirs}。{seat:seat}が包囲で勝ちました。"
        "（ルール hoisen.encirclement）",
    ),
    "won-starvation": (
        "{loser:seat}'s hand is empty, so {seat:seat} wins by starvation. (Rule hoisen.starvation)",
        "{loser:seat}の手札が尽き、{seat:seat}が兵糧攻めで勝ちました。（ルール hoisen.starvation）",
    ),
    "help-shortcuts": (
        'The next player\'s draw ends a turn, so a whole turn can be "d u; i b; at". '
        'Type "counter" straight after the action that it cancels.',
        "次のプレイヤーのドローでターンは終わるので、1ターンは「d u; i b; at」だけで済みます。"
        "反計を使うときは、打ち消される行動カードの直後に「反計」と入力します。",
    ),
    "attacker": ("the attacking {card:card}", "攻め手の{card:card}"),
    "defender": ("the defending {card:card}", "受け手の{card:card}"),
    "judged-beats": ("{winner} beats {loser}.", "{winner}が{loser}に勝ちます。"),
    "judged-cavalry": (
        "{winner} wins, because between cavalry the attacker does.",
        "騎兵どうしなので、{winner}が勝ちます。",
    ),
    "judged-fierce": (
        "It would be a tie, but the general is fierce, so {winner} wins.",
        "本来は引き分けですが、将帥の能力で{winner}が勝ちます。",
    ),
    "judged-tie": (
        "{winner} and {loser} tie, and both stay.",
        "{winner}と{loser}は引き分けで、両方残ります。",
    ),
    "judged-loser": ("{loser} goes back into the unit deck.", "{loser}を山札に戻します。"),
    "judged-picks": (
        "Its owner also loses {count} {count:card|cards} from the hand, picked blind.",
        "負けた側はさらに、裏向きのまま選ばれた手札を{count}枚失います。",
    ),
}
