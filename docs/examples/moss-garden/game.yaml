format: 1
title: Moss Garden
cards: cards.csv
# The default layout prints these columns. The others are there for play.py.
columns: {title: name, text: text, type: scoring, numbers: none}
rules: rules.yaml
rulesheet: default/rules.md.j2
referee: play.py
