# A score track: a square for each of `steps`, `across` to a row, with the `goals` filled in.
size: 180x18
let:
  color: "#1f3a5f"
  steps: "{{ range(21) | list }}"
  goals: []
  across: "{{ steps | length }}"
  step: "{{ layout_width / across }}"
  drop: "{{ layout_height / (steps | length / across) | round(0, 'ceil') }}"
elements:
  square:
    for: n in range(steps | length)
    box: ["{{ n % across * step }}", "{{ n // across * drop }}", "{{ step }}", "{{ drop }}"]
    group:
      face:
        shape: rect
        box: [0.4, 0.4, 100% - 0.8, 100% - 0.8]
        radius: 1.5
        fill: "{{ color if steps[n] in goals else 'white' }}"
        stroke: "{{ color }}"
        stroke_width: 0.35
      number:
        text: "{{ steps[n] }}"
        size: 15
        min_size: 5
        bold: yes
        color: "{{ 'white' if steps[n] in goals else color }}"
        align: center
        valign: middle
