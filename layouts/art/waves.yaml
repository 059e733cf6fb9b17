# One tile of seigaiha, the pattern of overlapping waves. Use it with `pattern:`.
# 7 × 4 mm divides a 63 × 88 mm card, so the pattern runs on unbroken from card to card.
size: 7x4
let:
  color: "#b9c2cf"
elements:
  # Two waves of four rings, each drawn only as far as it shows. One path keeps printers quick,
  # and curves are quicker to read than arcs.
  waves:
    path: >-
      M 3.830 -1.484 C 4.406 -2.714 5.642 -3.500 7.000 -3.500
        C 8.358 -3.500 9.594 -2.714 10.170 -1.484
      M 4.734 -1.275 C 5.195 -2.094 6.061 -2.600 7.000 -2.600
        C 7.939 -2.600 8.805 -2.094 9.266 -1.275
      M 5.529 -0.852 C 5.833 -1.377 6.394 -1.700 7.000 -1.700
        C 7.606 -1.700 8.167 -1.377 8.471 -0.852
      M 6.225 -0.197 C 6.316 -0.551 6.635 -0.799 7.000 -0.799
        C 7.365 -0.799 7.684 -0.551 7.775 -0.197
      M 0.330 0.516 C 0.906 -0.714 2.142 -1.500 3.500 -1.500
        C 4.858 -1.500 6.094 -0.714 6.670 0.516
      M 1.234 0.725 C 1.695 -0.094 2.561 -0.600 3.500 -0.600
        C 4.439 -0.600 5.305 -0.094 5.766 0.725
      M 2.029 1.148 C 2.333 0.623 2.894 0.300 3.500 0.300
        C 4.106 0.300 4.667 0.623 4.971 1.148
      M 2.725 1.803 C 2.816 1.449 3.135 1.201 3.500 1.201
        C 3.865 1.201 4.184 1.449 4.275 1.803
    stroke: "{{ color }}"
    stroke_width: 0.2
