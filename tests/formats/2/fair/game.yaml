format: 1
title: Fair
referee: play.py
bleed: 0.125in
gap: 2
box: yes
mat: [ring.yaml, stall.yaml]
components:
  events: events.csv
  coins: {cards: coins.csv, size: 25x25, cut: round, front: token.yaml, back: token.yaml}
  fields: {cards: coins.csv, size: 40x40, cut: hex, gap: 1, front: token.yaml, box: yes}
  crown: {front: token.yaml, copies: 2, size: 40x40}
  track: {mat: ring.yaml}
