# The three backs share their edge, so they can lie side by side on a sheet. Their seals differ in
# shape and in lightness, and can be told apart in greyscale.
extends: classic/back.yaml
let:
  ground: "#2c3440"
  seal_color: "{{ {'unit': '#b0352b', 'general': '#3a6340'}.get(kind, '#fbf7ee') }}"
  seal_text: "{{ '#1f3a5f' if kind == 'action' else '#fbf7ee' }}"
  seal_radius: "{{ 3 if kind == 'action' else 11 if kind == 'general' else '50%' }}"
  glyph: "{{ {'unit': '兵', 'general': '将'}.get(kind, '令') }}"
  kinds:
    ja: {unit: 部隊, action: 行動, general: 将帥}
    en: {unit: Unit, action: Action, general: General}
  caption: "{{ kinds.get(language, kinds.en)[kind] }}"
elements:
  # A hand shows only the top of each back, and everyone may count them.
  corner_marks:
    for: x, y in [(5, 5), (51, 5), (5, 76), (51, 76)]
    shape: rect
    box: ["{{ x / 0.63 }}%", "{{ y / 0.88 }}%", 7, 7]
    radius: "{{ 0.6 if kind == 'action' else 2 if kind == 'general' else 3.5 }}"
    fill: "{{ seal_color }}"
    stroke: "{{ gold }}"
    stroke_width: 0.4
