# Your game's settings. A line that begins with # is a comment.
format: 1
title: Last Ferry
cards: cards.csv
size: 63x88

front: front.yaml
back: back.yaml
rules: rules.yaml
rulesheet: rules.md.j2

# The rules as a program. Only the referee runs it, and only once you have given it --trust.
referee: play.py
