format: 1
extends: default/front.yaml
let: {color: navy}
elements:
  fleet:
    text: "{{ fleet }} {{ fields['power'] }} {{ game_data.card.ferry.id }} {{ language }}"
    box: [6, 20, 100% - 12, 1cm]
    font: plain
    size: 10
    min_size: 8
    bold: yes
    color: "{{ color | mix('white', 0.2) }}"
    align: right
    valign: bottom
    line_height: 1.2
