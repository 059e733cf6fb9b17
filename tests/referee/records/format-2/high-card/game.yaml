# game.yaml
title: High Card
cards: cards.csv
referee: play.py
