# One tile of shippo, the pattern of interlocking rings. Use it with `pattern:`.
# It divides a 63 × 88 mm card, so the pattern runs on unbroken from card to card.
size: 6.3x6.2857
let:
  color: "#b9c2cf"
elements:
  ring:
    for: x, y in [(0, 0), (50, 50)]
    shape: ellipse
    box: ["{{ x - 50 }}%", "{{ y - 50 }}%", 100%, 100%]
    stroke: "{{ color }}"
    stroke_width: 0.2
  bead:
    for: x, y in [(0, 0), (50, 50)]
    shape: ellipse
    box: ["{{ x }}% - 0.4", "{{ y }}% - 0.4", 0.8, 0.8]
    fill: "{{ color }}"
