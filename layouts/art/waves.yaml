# One tile of seigaiha, the pattern of overlapping waves. Use it with `pattern:`.
# 7 × 4 mm divides a 63 × 88 mm card, so the pattern runs on unbroken from card to card.
size: 7x4
let:
  color: "#b9c2cf"
elements:
  # Two waves of four rings, each drawn only as far as it shows. One path keeps printers quick.
  waves:
    path: >-
      M 3.830 -1.484 A 3.5 3.5 0 0 1 10.170 -1.484
      M 4.734 -1.275 A 2.6 2.6 0 0 1 9.266 -1.275
      M 5.529 -0.852 A 1.7 1.7 0 0 1 8.471 -0.852
      M 6.225 -0.197 A 0.8 0.8 0 0 1 7.775 -0.197
      M 0.330 0.516 A 3.5 3.5 0 0 1 6.670 0.516
      M 1.234 0.725 A 2.6 2.6 0 0 1 5.766 0.725
      M 2.029 1.148 A 1.7 1.7 0 0 1 4.971 1.148
      M 2.725 1.803 A 0.8 0.8 0 0 1 4.275 1.803
    stroke: "{{ color }}"
    stroke_width: 0.2
