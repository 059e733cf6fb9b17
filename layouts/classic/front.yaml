# The front that both bundled games extend. It needs the columns name, text and kanji.
size: 63x88
let:
  color: "#1f3a5f"
  paper: "{{ 'white' if ink_saver else '#fbf7ee' }}"
  ink: "#1c1a17"
  weave: art/waves.yaml
  number: ""  # in the disc; with none, the kanji stands there
  kanji: "{{ kanji or name[:1] }}"
  subtitle: ""
  footer: "{{ game_title }}"
  name_width: 39
  diagram: ""  # rows and arrows, as art/diagram.yaml takes them; with none, the kanji is shown
  enemy: "#7a7468"
elements:
  frame: {if: not ink_saver, shape: rect, box: bleed, fill: "{{ color }}"}
  panel:
    shape: rect
    box: [3, 3, 100% - 6, 100% - 6]
    radius: 2
    fill: "{{ paper }}"
    stroke: "{{ color }}"
    stroke_width: 0.4
  band:
    if: not ink_saver
    pattern: "{{ weave }}"
    box: [3.2, 20, 100% - 6.4, 34]
    with: {color: "{{ color | mix(paper, 0.74) }}"}
  rules:
    for: y in [20, 54]
    shape: line
    box: [3, "{{ y }}", 100% - 6, 0]
    stroke: "{{ color }}"
    stroke_width: 0.35
  medallion:
    shape: ellipse
    box: [50% - 15.3, 21.7, 30.6, 30.6]
    fill: "{{ paper }}"
    stroke: "{{ color }}"
    stroke_width: 0.6
  inner_ring: {shape: ellipse, box: [50% - 14.2, 22.8, 28.4, 28.4], stroke: "{{ color }}", stroke_width: 0.18}
  disc: {shape: ellipse, box: [5, 5, 13, 13], fill: "{{ color }}"}
  diagram:
    if: diagram
    art: art/diagram.yaml
    box: [50% - 13, 24, 26, 26]
    with:
      rows: "{{ diagram.rows }}"
      arrows: "{{ diagram.arrows }}"
      own: "{{ color }}"
      enemy: "{{ enemy }}"
      ground: "{{ paper }}"
  emblem:
    if: not diagram
    text: "{{ kanji }}"
    box: [50% - 12, 23.7, 24, 25]
    font: brush
    size: 58
    color: "{{ ink }}"
    align: center
    valign: middle
  number:
    text: "{{ number or kanji }}"
    box: [5.5, 4.8, 12, 13]
    font: "{{ 'sans' if number else 'brush' }}"
    bold: "{{ 'yes' if number else 'no' }}"
    size: "{{ 30 if number else 25 }}"
    color: white
    align: center
    valign: middle
  name:
    text: "{{ name }}"
    box: [20, 5.3, "{{ name_width }}", 7.6]
    size: 16
    bold: yes
    color: "{{ ink }}"
    valign: middle
  subtitle:
    text: "{{ subtitle }}"
    box: [20, 13.2, "{{ name_width }}", 4]
    font: "{{ 'italic' if language == 'ja' else 'gothic' }}"
    size: 8.5
    color: "{{ color }}"
  text:
    text: "{{ text }}"
    box: [5.5, 55.5, 100% - 11, 100% - 63]
    size: "{{ 8.5 if language == 'ja' else 9 }}"
    line_height: "{{ 1.5 if language == 'ja' else 1.3 }}"
    color: "{{ ink }}"
    align: center
    valign: middle
  footer:
    text: "{{ footer }}"
    box: [5.5, 100% - 7.2, 100% - 11, 3]
    size: 7
    color: "{{ color }}"
