# The table as the game begins.
size: 88x104
let:
  words:
    en: {north: North’s hand, south: South’s hand, general: General, units: Unit deck, actions: Action deck, front: Front ranks}
    ja: {north: 北の手札, south: 南の手札, general: 将帥, units: 部隊の山札, actions: 行動カードの山札, front: 最前段}
  say: "{{ words.get(language, words.en) }}"
elements:
  field: {art: classic/board.yaml, box: [22, 16, 39, 73.4], with: {named: yes}}
  front_ranks: {shape: rect, box: [25, 39.33, 36, 23.33], stroke: "#c29a3a", stroke_width: 0.6}
  front_line: {shape: line, box: [25, 51, 36, 0], stroke: "#c29a3a", stroke_width: 0.6}
  front: {text: "{{ say.front }}", box: [4, 46, 16, 10], size: 7, bold: yes, color: "#7d5f14", align: right, valign: middle}
  hand:
    for: y, caption in [(0, say.north), (90, say.south)]
    art: classic/pile.yaml
    box: [25, "{{ y }}", 36, 14]
    with: {count: "{{ 8 }}", step: "{{ 3 }}", color: "#2c3440", caption: "{{ caption }}"}
  general:
    for: x, y in [(3, 16), (64, 74)]
    art: classic/pile.yaml
    box: ["{{ x }}", "{{ y }}", 18, 14]
    with: {face_up: yes, color: "#3a6340", caption: "{{ say.general }}"}
  deck:
    for: y, color, caption in [(34, '#b0352b', say.units), (52, '#1f3a5f', say.actions)]
    art: classic/pile.yaml
    box: [62, "{{ y }}", 22, 17]
    with: {count: "{{ 4 }}", color: "{{ color }}", caption: "{{ caption }}"}
