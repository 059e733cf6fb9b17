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
        "ほかで入力されたものを取り消す前に、表示を確かめてください。",
    ),
}
