format: 1
title: {ja: 戦場, en: Senjo}
languages: [ja, en]
cards: cards.csv
sets: armies.csv  # each army gets its own copy of every card
rules: rules.yaml
glossary: glossary.csv

size: 63x88
front: senjo/front.yaml
back: senjo/back.yaml
rulesheet: senjo/rules.md.j2
mat: senjo/mat.yaml
box: senjo/box.yaml
