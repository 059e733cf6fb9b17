# ゲームのルールです。rules.md.j2 がルール説明書に並べ、「gunbai proof」が校正します。
format: 1
rules:
  - id: setup
    title: 準備
    text: カードをよく混ぜ、各プレイヤーに3枚ずつ配る。
  - id: turn
    title: 手番
    text: 手札から**1枚**を自分の前に表向きで出し、その効果に従う。
  - id: winning
    title: 勝敗
    text: 全員の手札がなくなったら、自分の前にあるカードの数値を合計する。合計が最も大きいプレイヤーの勝ち。
