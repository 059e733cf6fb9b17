"""The report's wording: English, then Japanese."""

PHRASES = {
    "report-title": ("{game}: balance report", "{game}：バランスレポート"),
    "report-plan": (
        "{games:,} {count:game|games} from seed {seed}: {south} as South, {north} as North.",
        "シード{seed}から{games:,}局。南は {south}、北は {north} です。",
    ),
    "report-plan-swapped": (
        "{games:,} {count:game|games} from seed {seed}: {south} against {north}, changing seats.",
        "シード{seed}から{games:,}局。{south} と {north} が1局ごとに席を替えます。",
    ),
    "report-terms": ("Played with {terms:comma}.", "条件：{terms:comma}。"),
    "report-variant": ("{label}: {terms:comma}", "{label}：{terms:comma}"),
    "report-standard": ("the standard rules", "標準のルール"),
    "report-caveat": (
        "Bots are not people. They do not bluff, remember or learn, so take these figures as "
        "leads to try at a real table.",
        "ボットは人ではありません。はったりも記憶も学習もしないので、数字は実際の卓で確かめる"
        "手がかりとして読んでください。",
    ),
    "report-intervals": ("Ranges are 95% intervals.", "範囲は95%信頼区間です。"),
    "report-paired": (
        'A and B were played on the same deals. A "clear" difference is more than noise, even '
        'among {count} figures. About one figure in 20 comes out "possible" by luck.',
        "AとBは、カードの配り方をそろえて比べています。"
        "「明確」は、{count}項目を比べたことを考えても誤差を超える差です。"
        "「可能性あり」は、20項目に1つほど偶然でも出ます。",
    ),
    "report-differs": (
        "B differs from A by more than noise in: {topics:comma}.",
        "AとBの差が誤差を超えたもの：{topics:comma}。",
    ),
    "report-alike": (
        "No difference between A and B is clearly more than noise.",
        "AとBの間に、明確に誤差を超える差はありません。",
    ),
    "report-too-few": (
        "Too few games to tell A from B: play {count} at the very least.",
        "局数が少なすぎて、AとBを比べられません。最低でも{count}局が必要です。",
    ),
    "report-first-ahead": (
        "Going first is an advantage: the first player wins {value} of finished games.",
        "先手が有利です。決着した対局の{value}で先手が勝ちました。",
    ),
    "report-first-behind": (
        "Going first is a disadvantage: the first player wins {value} of finished games.",
        "先手が不利です。決着した対局のうち、先手の勝ちは{value}でした。",
    ),
    "report-first-even": (
        "These games show no clear advantage in going first or second: the first player wins "
        "{value} of finished games.",
        "先手と後手のどちらが有利とも言えません。決着した対局のうち、先手の勝ちは{value}でした。",
    ),
    "report-first-unknown": (
        "No game was finished, so nothing can be said about going first.",
        "決着した対局がないため、先手の有利不利は分かりません。",
    ),
    "report-first-unequal": (
        "The bots differ, so these games cannot show whether going first helps. To find out, let "
        "one bot play against itself.",
        "ボットが異なるため、この対局からは先手の有利不利は分かりません。"
        "調べるには、同じボットどうしで対局させてください。",
    ),
    "report-first-in": ("{label}: {verdict}", "{label}：{verdict}"),
    "topic-first": ("Going first", "先手の勝率"),
    "note-first": ("Share of finished games", "決着した対局に占める割合"),
    "topic-seats": ("Wins by seat", "席ごとの勝率"),
    "note-seats": (
        "Share of all games; unfinished means still going after {cap} turns",
        "全対局に占める割合。未決着は{cap}ターンで打ち切った対局",
    ),
    "topic-bots": ("Wins by bot", "ボットごとの勝率"),
    "note-bots": ("Share of all games", "全対局に占める割合"),
    "topic-endings": ("How games end", "決着の仕方"),
    "note-endings": ("Share of all games", "全対局に占める割合"),
    "topic-length": ("Length", "対局の長さ"),
    "note-length": ("Each player's turn counts as one", "1人分のターンを1ターンと数える"),
    "topic-generals": ("Generals", "将帥ごとの勝率"),
    "note-generals": (
        "Wins, as a share of the general's finished games",
        "その将帥が出て決着した対局での勝率",
    ),
    "topic-matchups": ("General against general", "将帥どうしの相性"),
    "note-matchups": (
        "Wins of the one named first, as a share of their finished games",
        "決着した対局での、先に挙げた将帥の勝率",
    ),
    "topic-cards": ("Cards played", "カードの使用回数"),
    "note-cards": (
        "Times a game, by both players together, after the set-up",
        "1局あたりの回数（両者の合計、準備を除く）",
    ),
    "figure-wins": ("First player wins", "先手の勝ち"),
    "figure-unfinished": ("Unfinished", "未決着"),
    "figure-turns": ("Mean turns", "平均ターン数"),
    "figure-matchup": ("{one:card} v {other:card}", "{one:card} 対 {other:card}"),
    "figure-range": ("{low} to {high}", "{low} 〜 {high}"),
    "figure-change": ("B minus A", "差（B−A）"),
    "figure-lengths": ("Games by their length in turns", "ターン数ごとの対局数"),
    "verdict-clear": ("clear", "明確"),
    "verdict-possible": ("possible", "可能性あり"),
    "verdict-noise": ("noise", "誤差の範囲"),
    "verdict-too-few-games": ("too few games", "局数不足"),
    "simulating": ("Playing", "対局中"),
}
