format: 1
title: {en: Harbour, ja: 港}
languages: [en, ja]
cards: [cards.csv]
sets: fleets.csv
read: {delimiter: semicolon, quantity: printed}
columns: {title: name, numbers: [power], type: none, text: [text], picture: none}
size: poker
front: front.yaml
back: back.yaml
mat: mat.yaml
box: {layout: default/box.yaml, sleeved: yes, thickness: 0.5}
rules: rules.yaml
rulesheet: rules.md.j2
fonts: {plain: {regular: fonts/DejaVuSans.ttf, bold: fonts/DejaVuSans-Bold.ttf}}
icons: {rock: art/rock.yaml, scissors: art/scissors.yaml, paper: art/paper.yaml, dot: art/dot.svg}
glossary: glossary.csv
