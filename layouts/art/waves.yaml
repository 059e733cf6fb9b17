# One tile of seigaiha, the pattern of overlapping waves. Use it with `pattern:`.
# 7 × 4 mm divides a 63 × 88 mm card, so the pattern runs on unbroken from card to card.
size: 7x4
let:
  color: "#b9c2cf"
  ground: white
elements:
  wave:
    for: x, y in [(7, 0), (3.5, 2)]  # so that the next tile covers neither
    box: ["{{ x - 3.5 }}", "{{ y - 3.5 }}", 7, 7]
    group:
      ring:
        for: r in [3.5, 2.6, 1.7, 0.8]
        shape: ellipse
        box: ["{{ 3.5 - r }}", "{{ 3.5 - r }}", "{{ 2 * r }}", "{{ 2 * r }}"]
        fill: "{{ ground }}"
        stroke: "{{ color }}"
        stroke_width: 0.2
