"""What the referee says of a game of Senjo."""

PHRASES = {
    "game": ("Senjo", "戦場"),
    "word-points": ("points", "得点"),
    "word-breakthrough": ("breakthrough", "突破"),
    "word-rout": ("rout", "壊走"),
    "actions-left": ("{count} {count:action|actions} left", "アクション残り{count}回"),
    "points": (
        "{points} {points:pt|pts}, {short} more to win",
        "{points}点（勝利まであと{short}）",
    ),
    "through": ("breakthrough {count}/{need}", "突破 {count}/{need}"),
    "hand": ("hand {hand}  deck {deck}", "手札{hand}  山札{deck}"),
    "face-up": ("stratagems: {cards:comma}", "計略：{cards:comma}"),
    "deal": (
        "Each of you draws 12 units, lays out 8 and keeps 4. Then turn the field face up.",
        "各自、部隊を12枚引いて8枚を伏せ、4枚を手札にします。並べ終えたら表にしてください。",
    ),
    "ask-setup": (
        "Name {seat:seat}'s units in this order: {squares}.",
        "{seat:seat}の部隊を {squares} の順に入力してください。",
    ),
    "ask-first": (
        "The hand with the lower total strength goes first: south or north?",
        "手札の戦力の合計が小さいほうが先手です。どちらですか（南、北）。",
    ),
    "ask-rescue": (
        "Does a medic save {unit:unit}? {seat:seat} answers: {choices:or}.",
        "{seat:seat}は医療を{unit.card:card}の身代わりにしますか（{choices:or}）。",
    ),
    "ask-action": (
        "{seat:seat} may: {choices:comma}.",
        "{seat:seat}のアクション：{choices:comma}。",
    ),
    "set-up": ("{seat:seat} has formed up.", "{seat:seat}が布陣しました。"),
    "placed": ("{unit:unit} enters on {square}.", "{unit:unit}が{square}に入場します。"),
    "force-counted": ("{card:card} {force}", "{card:card}{force}"),
    "force-shield": ("{card:card} {force} (it only surrounds)", "{card:card}{force}（包囲のみ）"),
    "force-blocked": ("{card:card} {force} (shielded)", "{card:card}{force}（盾兵には通じない）"),
    "force-support": ("support {force}", "援護{force}"),
    "enough": (
        "{total}, and {card:a} needs {need}.",
        "{total} で、{card:card}の撃破に必要な{need}に届きます。",
    ),
    "not-enough": (
        "{total}, but {card:a} needs {need}.",
        "{total} で、{card:card}の撃破に必要な{need}に届きません。",
    ),
    "worth": ("It is worth {points}.", "{points}点になります。"),
    "holds": ("Too strong on {square}:", "{square}は攻撃力不足："),
    "discarded": (
        "{seat:seat} discards a card«, face down and out of the game».",
        "{seat:seat}は手札を1枚«、伏せたまま»捨てます。",
    ),
    "scored": (
        "{unit:unit} on {square} goes to {seat:seat}'s score pile for {gain}, making {total}.",
        "{square}の{unit:unit}を{seat:seat}の点数区へ送ります（{gain}点、合計{total}点）。",
    ),
    "rescued": (
        "{unit:unit} on {square} is saved, and goes on the top or bottom of its deck.",
        "{square}の{unit:unit}は救われ、{unit.seat:seat}の山札の上か下に戻ります。",
    ),
    "pushed-off": (
        "{unit:unit} on {square} is pushed off, to the top or bottom of its deck.",
        "{square}の{unit:unit}は押し出され、{unit.seat:seat}の山札の上か下に戻ります。",
    ),
    "used": (
        "{seat:seat} uses {card:card}«; turn it face down».",
        "{seat:seat}が{card:card}を使います。«裏向きにしてください。»",
    ),
    "restored": (
        "{seat:seat}'s stratagems all turn face up.",
        "{seat:seat}の計略はすべて表に戻ります。",
    ),
    "supplied": (
        "{seat:seat} has {actions} actions this turn.",
        "このターン、{seat:seat}のアクションは{actions}回になります。",
    ),
    "last-turn": (
        "That gives the enemy enough points: {seat:seat} must win in this turn.",
        "相手が勝利に必要な得点に達しました。{seat:seat}はこのターンに勝たなければ負けです。",
    ),
    "passed": ("{seat:seat} passes.", "{seat:seat}はパスします。"),
    "refilled": (
        "The turn is over, and {seat:seat} draws {cards}.",
        "ターン終了です。{seat:seat}は山札から{cards}枚引きます。",
    ),
    "won-points": (
        "{seat:seat} wins on points, {ours} to {theirs}. (Rule senjo.points)",
        "{ours}対{theirs}で、{seat:seat}が得点で勝ちました。（ルール senjo.points）",
    ),
    "won-breakthrough": (
        "{seat:seat} has broken through to {loser:seat}'s baseline, and wins. "
        "(Rule senjo.breakthrough)",
        "{seat:seat}が{loser:seat}のベースラインを突破して勝ちました。"
        "（ルール senjo.breakthrough）",
    ),
    "won-rout": (
        "{loser:seat} cannot refill the hand, so {seat:seat} wins by rout. (Rule senjo.rout)",
        "{loser:seat}は手札を補充できず壊走し、{seat:seat}が勝ちました。（ルール senjo.rout）",
    ),
    "help-shortcuts": (
        'A turn ends by itself, so a whole turn can be "e i b; at b3". '
        "Draws and discards are not entered.",
        "ターンは自動で終わるので、1ターンは「e i b; at b3」だけで済みます。"
        "引いたカードや捨てたカードは入力しません。",
    ),
    "judged-destroyed": (
        "The {card:card} is destroyed, and is worth {points}.",
        "{card:card}は撃破され、{points}点になります。",
    ),
    "judged-holds": ("The attack cannot be made.", "この攻撃はできません。"),
    "judged-opposite": (
        "By the house rule, this holds only if 2 of the attackers are on opposite sides.",
        "ただしハウスルールにより、2枚で前後か左右から挟んでいる場合に限ります。",
    ),
}
