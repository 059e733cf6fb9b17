# すべてのカードの裏面です。カードの列も使えるので、デッキごとに裏面を変えることもできます。
#
# 両面印刷では、裏面が1〜2 mmずれます。端まで続く均一な模様なら、ずれは目立ちません。
# 細い枠を付けると、ずれ方でカードを見分けられてしまいます。
format: 1
size: 63x88

let:
  color: "#15636e"

elements:
  ground: {shape: rect, box: bleed, fill: "{{ color }}", if: not ink_saver}
  waves:
    pattern: art/waves.yaml
    box: bleed
    with:
      color: "{{ color | mix('white', 0.7 if ink_saver else 0.25) }}"
  plate: {shape: ellipse, box: [50% - 21, 50% - 21, 42, 42], fill: white, stroke: "#c9a245", stroke_width: 1}
  title:
    text: "{{ game_title }}"
    box: [50% - 17, 50% - 11, 34, 22]
    size: 18
    min_size: 3
    bold: yes
    color: "{{ color }}"
    align: center
    valign: middle
