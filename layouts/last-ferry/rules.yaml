# The rules in words. rules.md.j2 arranges them on the rule sheet, and "referee rule" looks them up.
format: 1
rules:
  - id: setup
    title: Getting ready
    text: >-
      Lay the three ferries in a row, and shuffle the other cards. Deal each player 1 card face
      down. This is your **favourite**: look at it, but keep it secret. Then deal each player a hand
      of {=hand}. Whoever last crossed a river starts.
  - id: load
    title: Your turn
    text: >-
      Put 1 card from your hand face up on any ferry, and add up the weight aboard. If it is less
      than the ferry's own, the ferry waits. Then draw 1 card, if any are left. Play goes clockwise.
  - id: sail
    title: Sailing
    text: >-
      If you bring the weight to **exactly** the ferry's, it sails. Take everyone aboard, keep them
      face up in front of you, and score their fares. The empty ferry stays in the row.
  - id: capsize
    title: Capsizing
    text: >-
      If you bring the weight **above** the ferry's, it capsizes. Discard everyone aboard, and lose
      {=fine} for each of them. That may be a fair price for spoiling a rich ferry.
  - id: winning
    title: How to win
    text: >-
      The game ends when every hand is empty. Show your favourite, and score a tip of {=tip} for
      each card of its kind that you carried. The highest score wins, and equal scores draw.

# Numbers that players may change. play.py reads one as self.rule("hand").
house_rules:
  - {name: hand, default: 4, rule: setup, text: The cards in a hand.}
  - {name: fine, default: 1, rule: capsize, text: The points lost for each card in the river.}
  - {name: tip, default: 2, rule: winning, text: The points for each favourite carried.}
