format: 1
rules:
  - id: deal
    title: A season
    text: For 2 to 6 players. Shuffle the deck, and deal {=hand} cards to each player.
  - id: pick
    title: Picking
    text: >-
      Everyone picks 1 card of their hand at the same time, and lays it face down. Turn them all up
      into your gardens, and pass the hands on. They go clockwise in the first season, and change
      direction with each new one. Pick again until the hands are empty.
  - id: scoring
    title: Scoring
    text: >-
      Score your garden as its cards say. Then put them all back in the deck, except for the Pines.
  - id: winning
    title: How to win
    text: After {=seasons} seasons, the highest score wins. Equal scores draw.
house_rules:
  - {name: hand, default: 7, rule: deal, text: The cards dealt to each player.}
  - {name: seasons, default: 3, rule: winning, text: The seasons in a game.}
