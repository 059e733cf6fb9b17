format: 1
rules:
  - id: deal
    title: The deal
    text: >-
      For 3 to 5 players. Shuffle all the cards, and deal {=hand} to each player. Turn up the next
      card. Its suit is **trumps**.
  - id: forecast
    title: Forecasts
    text: >-
      Everyone lays 1 card of their hand face down. The forecast at its foot is how many tricks
      they mean to take. That card is not played, so choose one that you can spare.
  - id: trick
    title: Tricks
    text: >-
      The leader plays any card, and the others follow clockwise. Play the suit that was led if you
      can, and otherwise any card. The highest trump takes the trick, or with no trump, the highest
      card of the suit that was led. Whoever takes it leads next.
  - id: scoring
    title: Scoring
    text: >-
      When the hands are empty, show the forecasts. Score 1 for each trick, and {=bonus} more if
      your forecast was exactly right.
  - id: winning
    title: How to win
    text: >-
      Deal again, and the next player clockwise leads first. Once everyone has led a deal, the
      highest score wins. Equal scores draw.
house_rules:
  - {name: hand, default: 7, rule: deal, text: The cards dealt to each player.}
  - {name: bonus, default: 4, rule: scoring, text: The points for a right forecast.}
