# A card's kanji on a disc, for lists of cards.
size: 6.5x6.5
let: {color: "#1f3a5f"}
elements:
  disc: {shape: ellipse, fill: "{{ 'white' if ink_saver else color }}", stroke: "{{ color }}"}
  kanji:
    text: "{{ glyph }}"
    box: [0, -0.3, 100%, 100%]
    font: brush
    size: 12.5
    color: "{{ color if ink_saver else 'white' }}"
    align: center
    valign: middle
