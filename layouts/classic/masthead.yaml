# The head of a rule sheet's first page.
size: 180x40
let:
  color: "#1f3a5f"
  name: ""  # in brush script
  heading: "{{ game_title }}"
  tagline: ""
  credit: ""
  ink: "{{ color if ink_saver else '#fbf7ee' }}"
  ground: "{{ 'white' if ink_saver else color }}"
elements:
  ground: {shape: rect, radius: 2, fill: "{{ ground }}", stroke: "{{ color }}"}
  weave:
    if: not ink_saver
    pattern: art/waves.yaml
    radius: 2
    with: {color: "{{ color | mix('white', 0.11) }}"}
  frame: {shape: rect, box: [2, 2, 100% - 4, 100% - 4], radius: 1, stroke: "#c9a245", stroke_width: 0.35}
  name: {text: "{{ name }}", box: [6, 3, 84, 32], font: brush, size: 72, color: "{{ ink }}", align: center, valign: middle}
  heading: {text: "{{ heading }}", box: [96, 6, 78, 12], size: 26, bold: yes, color: "{{ ink }}"}
  tagline: {text: "{{ tagline }}", box: [96, 19, 78, 6], size: 11, bold: yes, color: "{{ ink }}"}
  credit: {text: "{{ credit }}", box: [96, 26.5, 78, 9], size: 8, line_height: 1.45, color: "{{ ink }}"}
