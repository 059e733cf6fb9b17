format: 1
title: Fair Weather
cards: cards.csv
sets: suits.csv  # Each suit gets a copy of every card, and the referee calls them "7-rain" and so on.
front: front.yaml
rules: rules.yaml
rulesheet: default/rules.md.j2
referee: play.py
