# An arrow from (x1, y1) to (x2, y2), in millimetres. `bend` bows it to its left.
let:
  x1: "{{ 0 }}"
  y1: "{{ 0 }}"
  x2: "{{ 10 }}"
  y2: "{{ 0 }}"
  bend: "{{ 0 }}"
  weight: "{{ 0.8 }}"
  color: "#c29a3a"
  edge: "#fbf7ee"
  cx: "{{ (x1 + x2) / 2 + (y2 - y1) * bend }}"
  cy: "{{ (y1 + y2) / 2 - (x2 - x1) * bend }}"
  reach: "{{ ((x2 - cx) ** 2 + (y2 - cy) ** 2) ** 0.5 }}"
  dx: "{{ (x2 - cx) / reach * weight * 2.6 }}"
  dy: "{{ (y2 - cy) / reach * weight * 2.6 }}"
  shaft: "M {{ x1 }} {{ y1 }} Q {{ cx }} {{ cy }} {{ x2 - dx * 0.8 }} {{ y2 - dy * 0.8 }}"
  head: >-
    M {{ x2 }} {{ y2 }} L {{ x2 - dx - dy * 0.6 }} {{ y2 - dy + dx * 0.6 }}
    L {{ x2 - dx + dy * 0.6 }} {{ y2 - dy - dx * 0.6 }} Z
elements:
  # The pale edge keeps the arrow clear of dark cards, in greyscale too.
  shaft_edge: {path: "{{ shaft }}", stroke: "{{ edge }}", stroke_width: "{{ weight + 0.5 }}", rounded: yes}
  head_edge: {path: "{{ head }}", stroke: "{{ edge }}", stroke_width: 0.5, rounded: yes}
  shaft: {path: "{{ shaft }}", stroke: "{{ color }}", stroke_width: "{{ weight }}", rounded: yes}
  head: {path: "{{ head }}", fill: "{{ color }}"}
