# One tile of shippo, the pattern of interlocking rings. Use it with `pattern:`.
size: 7x7
let:
  color: "#b9c2cf"
elements:
  ring:
    for: x, y in [(0, 0), (3.5, 3.5)]
    shape: ellipse
    box: ["{{ x - 3.5 }}", "{{ y - 3.5 }}", 7, 7]
    stroke: "{{ color }}"
    stroke_width: 0.2
  bead:
    for: x, y in [(0, 0), (3.5, 3.5)]
    shape: ellipse
    box: ["{{ x - 0.4 }}", "{{ y - 0.4 }}", 0.8, 0.8]
    fill: "{{ color }}"
