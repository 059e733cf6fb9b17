"""What can be wrong with a file, a header, a card list or the words of an entry."""

PHRASES = {
    "error": ("error: {text}", "エラー：{text}"),
    "place": ("{file}: ", "{file}："),
    "place-line": ("{file}, line {line}: ", "{file} {line}行目："),
    "mend-line": (
        "Mend or delete this line in a text editor.",
        "この行をテキストエディターで直すか、削除してください。",
    ),
    "file-missing": (
        'There is no such file. Check the name, or start a game with "referee new".',
        "ファイルがありません。名前を確かめるか、「referee new」で新しく始めてください。",
    ),
    "folder-missing": (
        "There is no such folder. Make it first.",
        "フォルダーがありません。先に作ってください。",
    ),
    "file-exists": (
        'The file already exists. Choose another name, or resume it with "referee play".',
        "ファイルがすでにあります。別の名前にするか、「referee play」で再開してください。",
    ),
    "not-a-file": (
        "This is not a file. Name a record.",
        "ファイルではありません。棋譜のファイルを指定してください。",
    ),
    "file-too-large": (
        "A record may not be larger than {most} MB.",
        "{most} MBを超える棋譜は扱えません。",
    ),
    "file-denied": (
        "Access was denied, and nothing has changed. "
        "Check that the file and its folder are not read-only or held by another program.",
        "アクセスできないため、何も変更していません。"
        "ファイルやフォルダーが読み取り専用でないか、"
        "ほかのプログラムが使っていないか確かめてください。",
    ),
    "file-busy": (
        "Another referee is holding the file, and nothing has changed. Try again.",
        "別の referee がファイルを使っているため、何も変更していません。もう一度試してください。",
    ),
    "disk-full": (
        "The disk is full, so this was not saved. All earlier entries are safe. "
        "Free some space and try again.",
        "ディスクがいっぱいで保存できませんでした。これまでの入力は残っています。"
        "空きを作って、もう一度試してください。",
    ),
    "file-failed": (
        "The file could not be used ({cause}). Nothing has changed.",
        "ファイルを扱えませんでした（{cause}）。何も変更していません。",
    ),
    "not-utf-8": (
        "This is not UTF-8 text. Mend the line and save the file as UTF-8.",
        "UTF-8のテキストとして読めません。この行を直し、UTF-8で保存してください。",
    ),
    "not-a-record": (
        'This is not a game record, which begins with the line "gunbai {known}".',
        "棋譜ではありません。棋譜は「gunbai {known}」の行で始まります。",
    ),
    "newer-format": (
        "This record has format {version}, which is newer than this referee's {known}. "
        "Upgrade Gunbai to open it.",
        "この棋譜は形式{version}で、この referee が読める形式{known}より新しいものです。"
        "Gunbai を更新してください。",
    ),
    "game-missing": (
        'Here the record must say "game" and then {choices:or}.',
        "ここには「game」に続けてゲーム名（{choices:or}）を書いてください。",
    ),
    "setting-late": (
        "A {word:typed} line must stand before the first entry.",
        "{word:typed}の行は、最初の入力より前に置いてください。",
    ),
    "dealt-game": (
        'This is a game against the computer. Carry it on with "referee play".',
        "コンピューターとの対戦です。続きは referee play で遊んでください。",
    ),
    "not-dealt": (
        "This game was begun with real cards. Leave out --against, or name another file.",
        "実際のカードで始めたゲームです。--against を外すか、別のファイルを指定してください。",
    ),
    "deal-differs": (
        'The record no longer agrees with its deal. Undo your edit, or delete its "against" and '
        '"chosen" lines to keep it as a game at a table.',
        "棋譜が、配られたカードと合いません。編集を元に戻すか、"
        "against と chosen の行を消して、卓上のゲームの棋譜にしてください。",
    ),
    "changed-meanwhile": (
        "The record was changed elsewhere. Look at the board again first.",
        "棋譜が別の場所で変更されました。先に表示を確かめてください。",
    ),
    "setting-shape": ("Write this as: {usage}.", "「{usage}」の形で書いてください。"),
    "said-twice": (
        "An earlier line already sets {word:typed}. Keep one.",
        "{word:typed}は前の行で設定済みです。1つだけ残してください。",
    ),
    "house-rule-unknown": (
        "There is no house rule {word:typed}. Choose from: {choices:comma}.",
        "{word:typed}というハウスルールはありません。選べるもの：{choices:comma}。",
    ),
    "house-rule-repeated": (
        "The house rule {name} is given twice. Give each at most once: {choices:comma}.",
        "ハウスルール {name} が重複しています。{choices:comma} は、それぞれ1回だけ指定できます。",
    ),
    "house-rule-choice": (
        "The house rule {name} cannot be {word:typed}. Choose from: {choices:comma}.",
        "ハウスルール {name} に{word:typed}は使えません。選べるもの：{choices:comma}。",
    ),
    "house-rule-number": (
        "The house rule {name} cannot be {word:typed}. Give a whole number, 1 or more.",
        "ハウスルール {name} に{word:typed}は使えません。1以上の整数にしてください。",
    ),
    "house-rule-late": (
        "House rules are settled before the first entry.",
        "ハウスルールは、最初の入力より前に決めてください。",
    ),
    "card-unknown": (
        "The referee does not know how the card {word:typed} behaves. It knows: {choices:comma}.",
        "カード{word:typed}の働きが分からないため、判定できません。"
        "判定できるカード：{choices:comma}。",
    ),
    "card-twice": (
        "The id {word:typed} is already used on line {line}. Keep one row.",
        "id{word:typed}は{line}行目でも使われています。1行にまとめてください。",
    ),
    "card-kind": (
        "The referee knows the card {word:typed} only with the kind {kind}.",
        "カード{word:typed}は、種類（kind）が {kind} のときだけ判定できます。",
    ),
    "column-unknown": (
        "The referee does not know what {word:typed} does on the card {id}. It reads: "
        "{choices:comma}.",
        "カード {id} の{word:typed}の働きが分かりません。読み取れる項目：{choices:comma}。",
    ),
    "column-missing": (
        "The card {id} needs something in the column {word:typed}.",
        "カード {id} の{word:typed}が空です。値を入れてください。",
    ),
    "not-a-number": (
        "{word:typed} is not a whole number from 0 to {most}.",
        "{word:typed}は0から{most}までの整数ではありません。",
    ),
    "not-a-choice": (
        "{word:typed} cannot stand here. Choose from: {choices:comma}.",
        "ここに{word:typed}は使えません。選べるもの：{choices:comma}。",
    ),
    "not-a-name": (
        "{word:typed} cannot be a card's name. Use up to {most} printable characters, without #.",
        "{word:typed}はカード名に使えません。# や制御文字を含まない{most}文字以内にしてください。",
    ),
    "unknown-verb": (
        "No entry begins with {word:typed}.",
        "{word:typed}で始まる入力はありません。",
    ),
    "unknown-card": (
        "{word:typed} cannot fight here. Choose from: {choices:comma}.",
        "ここに{word:typed}は指定できません。選べるもの：{choices:comma}。",
    ),
    "word-wrong": (
        "{word:typed} does not fit. The form is: {usages:or}.",
        "ここに{word:typed}は入りません。書き方：{usages:or}。",
    ),
    "word-missing": (
        "The entry is not complete. The form is: {usages:or}.",
        "入力が途中で終わっています。書き方：{usages:or}。",
    ),
    "word-extra": (
        "{word:typed} is one word too many. The form is: {usages:or}.",
        "{word:typed}が余分です。書き方：{usages:or}。",
    ),
    "did-you-mean": ("Did you mean {choices:or}?", "{choices:or}のことですか。"),
    "ambiguous": (
        "That could be {options:or}. Type a little more.",
        "候補が複数あります（{options:or}）。もう少し長く入力してください。",
    ),
    "too-long": (
        "That is too many words for one entry. Put ; between entries.",
        "1つの入力にしては語が多すぎます。入力と入力の間は ; で区切ってください。",
    ),
    "nothing-typed": ("There is no entry in that.", "入力が空です。"),
}
