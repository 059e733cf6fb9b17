# The back of every card. It can use the card's columns too, to give each deck its own.
#
# Printers shift the back by a millimetre or two. An even pattern that runs off the edge hides
# that, while a thin frame would let players tell the cards apart.
format: 1
size: 63x88

let:
  color: "#15636e"

elements:
  ground: {shape: rect, box: bleed, fill: "{{ color }}", if: not ink_saver}
  waves:
    pattern: art/waves.yaml
    box: bleed
    with:
      color: "{{ color | mix('white', 0.7 if ink_saver else 0.25) }}"
  plate: {shape: ellipse, box: [50% - 21, 50% - 21, 42, 42], fill: white, stroke: "#c9a245", stroke_width: 1}
  title:
    text: "{{ game_title }}"
    box: [50% - 17, 50% - 11, 34, 22]
    size: 18
    min_size: 3
    bold: yes
    color: "{{ color }}"
    align: center
    valign: middle
