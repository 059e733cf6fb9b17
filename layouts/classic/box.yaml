# The box that both bundled games extend: a brushed title, and real cards fanned on the back.
extends: default/box.yaml
let:
  kanji: 軍配  # the title, written downwards
  latin: GUNBAI
  card_front: classic/front.yaml
  fan: []  # three rows of game_data.cards: left, right, and the one on top
  blurb: ""
  credit: ""
  ink: "#1c1a17"
  players: "{{ '2人用・' if language == 'ja' else '2 players · ' }}{{ count }}"
elements:
  plate: {if: no}
  label:
    if: is_end
    group:
      title: {text: "{{ kanji if language == 'ja' else latin }}", font: brush, size: "{{ [slip * 1.9, 2] | max }}", color: "{{ ink }}"}
  spine:
    if: is_side
    box: ["50% - {{ slip / 2 }}", 9, "{{ slip }}", 100% - 18]
    group:
      face: {shape: rect, radius: 1, fill: "{{ paper }}", stroke: "{{ gold }}", stroke_width: 0.45}
      kanji:
        text: "{{ kanji | join('\\n') }}"
        box: [0, 2, 100%, 52%]
        font: brush
        size: "{{ [slip * 2.2, 2] | max }}"
        min_size: 1
        line_height: 1.05
        color: "{{ ink }}"
        align: center
        valign: middle
      bead: {shape: rect, box: [50% - 0.7, 58% - 0.7, 1.4, 1.4], rotate: 45, fill: "{{ gold }}"}
      latin:
        text: "{{ latin }}"
        box: [50% - 13, "79% - {{ slip / 2 }}", 26, "{{ slip }}"]
        rotate: 90
        font: brush
        size: "{{ [[slip * 1.7, 15] | min, 2] | max }}"
        min_size: 1
        color: "{{ ground }}"
        align: center
        valign: middle
  reverse:
    if: box_panel == 'back'
    box: [50% - 32.5, 50% - 45, 65, 90]
    group:
      card:
        for: n, x, y, angle in [(0, 6.6, 9.5, -14), (1, 33.2, 9.5, 14), (2, 19.9, 6, 0)]
        box: ["{{ x }}", "{{ y }}", 25.2, 35.2]
        rotate: "{{ angle }}"
        group:
          edge: {shape: rect, radius: 1.4, stroke: "{{ gold }}", stroke_width: 0.7, fill: white}
          face:
            clip: rect
            radius: 1.4
            group:
              art: {art: "{{ card_front }}", with: "{{ fan[n] }}"}
      panel: {shape: rect, box: [4.5, 51, 56, 34.5], radius: 1.5, fill: "{{ paper }}", stroke: "{{ gold }}", stroke_width: 0.45}
      blurb:
        text: "{{ blurb }}"
        box: [7, 52.8, 51, 20.5]
        size: 8
        line_height: "{{ 1.55 if language == 'ja' else 1.3 }}"
        color: "{{ ink }}"
        align: center
        valign: middle
      rule: {shape: line, box: [12, 74.6, 41, 0], stroke: "{{ gold }}"}
      players: {text: "{{ players }}", box: [6, 76, 53, 4], size: 8, bold: yes, color: "{{ ground }}", align: center}
      credit: {text: "{{ credit }}", box: [6, 80.4, 53, 3.4], size: 7, color: "#5c574e", align: center}
