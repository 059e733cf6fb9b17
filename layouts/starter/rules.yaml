# Your rules. rules.md.j2 arranges them on the rule sheet, and "gunbai proof" checks them.
format: 1
rules:
  - id: setup
    title: Getting ready
    text: Shuffle the cards, and deal 3 to each player.
  - id: turn
    title: Your turn
    text: Play **1 card** face up in front of you, and do what it says.
  - id: winning
    title: How to win
    text: When every hand is empty, add up the numbers on your cards. The highest total wins.
