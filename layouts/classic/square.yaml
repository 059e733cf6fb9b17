# One square of a mat, facing the player whose half it is. Its name is there for the other too.
size: 66x91
let:
  color: "{{ '#b0352b' if south else '#1a3050' }}"
  seats:
    en: "{{ 'South' if south else 'North' }}"
    ja: "{{ '南' if south else '北' }}"
  seat: "{{ seats.get(language, seats.en) }}"
elements:
  weave:
    if: not ink_saver
    pattern: "art/{{ 'waves' if south else 'rings' }}.yaml"
    box: [2, 2, 62, 87]
    radius: 3
    with: {color: "{{ color | mix('white', 0.8 if label else 0.9) }}"}
  edge: {shape: rect, stroke: "#8a8478", stroke_width: 0.2}
  frame: {shape: rect, box: [2, 2, 62, 87], radius: 3, stroke: "{{ color }}", stroke_width: "{{ 0.9 if label else 0.35 }}"}
  disc: {shape: ellipse, box: [18, 30.5, 30, 30], fill: white, stroke: "{{ color }}", stroke_width: 0.35}
  name: {text: "{{ name }}", box: [18, 30.5, 30, 29], size: 40, bold: yes, color: "{{ color }}", align: center, valign: middle}
  far_side:
    box: [26, 5, 14, 8]
    rotate: 180
    group:
      tab: {shape: rect, radius: 4, fill: white, stroke: "{{ color }}", stroke_width: 0.2}
      name: {text: "{{ name }}", size: 13, bold: yes, color: "{{ color }}", align: center, valign: middle}
  label:
    if: label
    box: [11, 78, 44, 7]
    group:
      tab: {shape: rect, radius: 3.5, fill: white, stroke: "{{ color }}", stroke_width: 0.2}
      words:
        text: "{{ seat }}{{ 'の' if language == 'ja' else '’s ' }}{{ label }}"
        size: 10
        bold: yes
        color: "{{ color }}"
        align: center
        valign: middle
