"""What the referee says about itself."""

PHRASES = {
    "refused": ("Refused {word:typed}:", "{word:typed}は受け付けられません。"),
    "skipped": ("The rest of the line was not entered.", "この行の残りは入力していません。"),
    "created": (
        "The record is {file}. Every entry is saved at once.",
        "棋譜は {file} です。入力のたびに保存します。",
    ),
    "undone": (
        "Undone: {entries:comma}. Put the cards back as the board shows.",
        "取り消しました：{entries:comma}。カードを表示のとおりに戻してください。",
    ),
    "nothing-to-undo": ("There is no entry to undo.", "取り消せる入力がありません。"),
    "nothing-to-redo": ("There is nothing to redo.", "やり直せる入力がありません。"),
    "undo-unseen": (
        "Look at the board before you undo an entry that was made elsewhere.",
        "別の場所での入力を取り消す前に、表示を確かめてください。",
    ),
    "which-game": ("Which game: 1 Hoisen or 2 Senjo?", "どちらを遊びますか（1 包囲戦、2 戦場）。"),
    "starting-anew": (
        "There is no file {file} yet, so this is a new game.",
        "{file} はまだないので、新しいゲームを始めます。",
    ),
    "welcome": (
        'Type what happens at the table. Tab completes, and "help" says more.',
        "卓上で起きたことを入力してください。Tab で補完でき、help で説明が出ます。",
    ),
    "house-rules-now": (
        'For a house rule, type "rule NAME VALUE" now. "rule house" lists them.',
        "ハウスルールは、いま「rule 名前 値」で設定できます（一覧は rule house）。",
    ),
    "own-terms": (
        "This game keeps the numbers and house rules in its record.",
        "このゲームでは、棋譜に記録された数値とハウスルールを使います。",
    ),
    "other-game": (
        "This is a record of {game}. Leave out --game, or name another file.",
        "これは {game} の棋譜です。--game を外すか、別のファイルを指定してください。",
    ),
    "farewell": (
        "Saved. To carry on: referee play {file}",
        "保存済みです。再開するには：referee play {file}",
    ),
    "farewell-over": (
        "Saved. To read the story: referee replay {file}",
        "保存済みです。振り返るには：referee replay {file}",
    ),
    "elsewhere": (
        "The record was changed elsewhere meanwhile. This is how it stands.",
        "この間に、棋譜が別の場所で変更されました。現在の状態を表示しています。",
    ),
    "what-if": (
        "What if? Nothing below has happened, and nothing is saved.",
        "もしもの局面です。以下は実際には起きておらず、保存もしません。",
    ),
    "what-if-over": (
        "That was only a what-if. Leave the cards where they are.",
        "ここまでは、もしもの話です。カードは動かさないでください。",
    ),
    "try-what": (
        'Say what to try, as in "try attack".',
        "試したい入力を後ろに付けてください（例：try attack）。",
    ),
    "no-entries": ("Nothing has been entered yet.", "まだ何も入力されていません。"),
    "nothing-after": (
        "{word:typed} takes nothing after it. Put ; before anything else.",
        "{word:typed}のあとには何も付けません。続けるときは ; で区切ってください。",
    ),
    "house-rule-set": (
        "House rule {name} is now {value}.",
        "ハウスルール {name} を {value} にしました。",
    ),
    "house-rules": (
        "House rules (the value in force comes first)",
        "ハウスルール（先頭が現在の値）",
    ),
    "house-rule": ("House rule {name}={value}: {text}", "ハウスルール {name}={value}：{text}"),
    "ruling": (
        "This is a ruling: our reading, not the designer's word.",
        "これは裁定です。原作者の見解ではなく、この版の解釈です。",
    ),
    "see-also": ("See also: {keys:comma}", "関連：{keys:comma}"),
    "unknown-topic": (
        "No card or rule mentions {word:typed}.",
        "{word:typed}に当たるカードやルールはありません。",
    ),
    "fact-strength": ("strength {value}", "戦力{value}"),
    "fact-points": ("points {value}", "包囲ポイント{value}"),
    "fact-beats": ("beats {value:card}", "{value:card}に勝つ"),
    "fact-copies": ("copies {value}", "{value}枚"),
    "help-entries": ("every kind of entry, with an example", "入力の種類と例"),
    "help-set": (
        "corrections, for when the table and the referee differ",
        "卓上と食い違ったときの訂正",
    ),
    "help-undo": ("take back the last thing that you entered", "直前の入力を取り消す"),
    "help-redo": ("put it back again", "取り消した入力をやり直す"),
    "help-attacks": ("the attacks that are possible now", "いまできる攻撃の一覧"),
    "help-try": ("see what would happen, changing nothing", "何も変えずに、入力の結果を見る"),
    "help-rule": ("look up a card or a rule", "カードやルールを調べる"),
    "help-show": ("the board again (or just press Enter)", "もう一度表示する（Enter だけでも可）"),
    "help-history": ("the last entries", "最近の入力"),
    "help-quit": ("leave; everything is already saved", "終わる（入力はすべて保存済み）"),
    "help-typing": (
        "Any word may be cut short, in English or Japanese. "
        "Where only one kind of entry can follow, the answer alone will do. Put ; between entries. "
        "Tab shows what is legal, and the up arrow brings back earlier lines.",
        "どの語も、日本語でも英語でも、途中まで打てば通じます。"
        "次の入力が1種類に決まるときは、答えだけでかまいません。続けて入力するには ; で区切ります。"
        "Tab で候補が、上矢印で前の入力が出ます。",
    ),
}
