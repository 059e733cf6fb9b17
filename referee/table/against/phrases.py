"""What is said in either game against the computer. Some of these replace the table's phrases."""

PHRASES = {
    "welcome": (
        'You are South, against {bot}. "hint" suggests a move, and "help" says more.',
        "あなたは南、相手は {bot} です。hint でおすすめの手、help で説明が出ます。",
    ),
    "your-hand": ("Your hand: {cards:comma}", "あなたの手札：{cards:comma}"),
    "you-get": ("Into your hand: {cards:comma}.", "手札に加わったカード：{cards:comma}。"),
    "you-lose": ("Taken from your hand: {cards:comma}.", "失ったカード：{cards:comma}。"),
    "undone": ("Undone: {entries:comma}.", "取り消しました：{entries:comma}。"),
    "what-if-over": ("That was only a what-if.", "ここまでは、もしもの話です。"),
    "not-in-hand": (
        "Your hand does not hold that.",
        "そのカードは手札にないか、枚数が足りません。",
    ),
    "not-their-card": (
        "The enemy's hand does not hold that.",
        "そのカードは相手の手札にありません。",
    ),
    "not-yours": ("That is for the computer to choose.", "それはコンピューターが選びます。"),
    "no-corrections": (
        "The referee holds the cards, so there is nothing to correct.",
        "カードは審判が持っているので、訂正はできません。",
    ),
    "instead-set": ('"undo" takes a move back.', "手を戻すには undo を使ってください。"),
    "instead-over": (
        'To play on, "undo" your last move.',
        "続けるには undo で手を戻してください。",
    ),
    "help-set": ("not needed against the computer", "コンピューターとの対戦では使えない"),
    "help-hint": ("a move that you might make, and why", "おすすめの手と、その理由"),
    "help-undo": ("take back your last choice", "自分の直前の選択を取り消す"),
    "help-shortcuts": (
        "The computer moves by itself, and you are asked whenever you have a choice.",
        "コンピューターは自動で手を進め、あなたが選ぶ場面では必ず尋ねます。",
    ),
    "hint": ("Hint: {entry}", "おすすめ：{entry}"),
    "why-forced": ("You have no other choice.", "ほかに選べる手はありません。"),
    "why-searched": (
        "With the hidden cards guessed {playouts} times and played on to your next turn, it left "
        "your chances at {rating} out of 100. Next came {other}, at {other_rating}.",
        "見えないカードを{playouts}通り推測して次の自分のターンまで進めたところ、形勢は100点満点で"
        "{rating}でした。次点は「{other}」で{other_rating}です。",
    ),
}
