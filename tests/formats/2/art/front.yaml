size: 750x1050px
let: {bonus: 2}
elements:
  ground: {shape: rect, box: bleed, fill: "linear-gradient(to right, #ffeecc, white 60%)"}
  cost: {pips: "{{ cost }}", box: [5, 5, 40, 7], gap: 1, icons: mana-, fill: {1: silver}, font: sans}
  star: {polygon: 5, star: 40%, box: [48, 4, 10, 10], fill: "radial-gradient(red, red)", opacity: 0.5}
  flag: {polygon: [[0, 0], [100%, 0], [0, 100%]], box: [5, 14, 6, 6], flip: horizontal}
  cell: {shape: hex, box: [12, 14, 6, 6], mask: "linear-gradient(black, transparent)"}
  scene: {image: boat.svg, box: [5, 22, 25, 20], fit: cover, align: 20%, crop: [0, 0, 80%, 100%]}
  boat: {like: scene, image: "boat.svg#boat", box: [33, 22, 25, 20], fit: stretch, crop: none, tint: navy}
  tag:
    for: tag in tags.split(",")
    text: "{{ loop.index }}:{{ tag }}"
    box: ["{{ 5 + 20 * loop.index0 }}", 44, 20, 5]
  rules:
    try: height in [2, 20]
    text: "Power {{ power + bonus }}. {{ 'Pay coin' | icons('coin') }} {icon:anchor}"
    box: [5, 52, 53, "{{ height }}"]
  number: {text: "{{ card_number }} of {{ card_count }} in {{ deck_size }} {{ layout_cut }} {{ layout_bleed | round }}", box: [5, 78, 53, 5]}
