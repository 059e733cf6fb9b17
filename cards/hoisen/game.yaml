format: 1
title: {ja: 包囲戦, en: Hoisen}
languages: [ja, en]
cards: cards.csv
rules: rules.yaml
glossary: glossary.csv

size: 63x88
front: hoisen/front.yaml
back: hoisen/back.yaml
rulesheet: hoisen/rules.md.j2
mat: hoisen/mat.yaml
box: hoisen/box.yaml
icons:
  rock: art/rock.yaml
  scissors: art/scissors.yaml
  paper: art/paper.yaml
