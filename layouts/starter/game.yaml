# Your game's settings. A line that begins with # is a comment.
format: 1
title: My game
cards: cards.csv
size: 63x88  # or poker, bridge, mini, tarot, square, 59x86, 2.5x3.5in; add " sideways" to turn it

front: front.yaml
back: back.yaml  # remove this line to print fronts only
rules: rules.yaml
rulesheet: rules.md.j2

# {icon:rock} in a card's text draws the picture named here: a PNG, JPEG, SVG or layout.
icons:
  rock: art/rock.yaml

# Your own fonts, to name as "font: fancy" in a layout.
# fonts:
#   fancy: {regular: Fancy-Regular.ttf, bold: Fancy-Bold.ttf}

# More decks and tokens, each with its own list, size and layouts.
# components:
#   coins: {cards: coins.csv, size: 25x25, cut: round}

# For a game in several languages, name the columns name_en, name_ja and so on.
# languages: [en, ja]

# The columns that front.yaml shows as auto_title, auto_numbers and so on.
