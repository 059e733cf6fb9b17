format: 1
rules:
  - id: win
    section: end
    ruling: no
    cards: [ferry]
    title: {en: Winning, ja: 勝利}
    text: {en: "Score {=target} points.", ja: "{=target}点を取る。"}
house_rules:
  - {name: target, default: 9, rule: win, text: {en: The goal., ja: 目標。}, choices: {9: "9", 12: "12"}}
examples:
  - id: close
    rule: win
    title: {en: A close game, ja: 接戦}
    text: {en: "A ferry has {=ferry.power} power.", ja: "渡し船の力は{=ferry.power}。"}
    given: {score: 8}
    before: {a1: ferry}
    moves: [sail]
    after: {a2: ferry}
    outcome: {winner: south}
