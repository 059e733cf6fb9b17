# The front of every card. Run "gunbai preview" on this folder, and it redraws each time you save.
# A box is [x, y, width, height] in millimetres, and {{ ... }} inserts a column of cards.csv.
format: 1
size: 63x88

let:
  night: "#1f3a5f"
  color: "{{ night if type == 'Ferry' else '#8a5514' if type == 'Crew' else '#15636e' }}"
  coin: "{{ '#a5302a' if fare | int < 0 else '#8f6a10' }}"

elements:
  frame: {shape: rect, box: bleed, fill: "{{ night }}", if: not ink_saver}
  panel:
    shape: rect
    box: [3, 3, 100% - 6, 100% - 6]
    radius: 2
    fill: "{{ 'white' if ink_saver else '#fbf6ea' }}"
    stroke: "{{ night }}"
  moon:
    if: not ink_saver
    shape: ellipse
    box: [50% - 17, 19, 34, 34]
    fill: "{{ color | mix('white', 0.82) }}"
  river:
    if: not ink_saver
    pattern: art/waves.yaml
    box: [3.2, 49, 100% - 6.4, 8]
    with: {color: "{{ color | mix('white', 0.3) }}"}
  emblem:
    text: "{{ kanji }}"
    box: [50% - 15, 20, 30, 29]
    font: brush
    size: 62
    line_height: 1
    color: "{{ color }}"
    align: center
    valign: middle

  weight_plate: {shape: rect, box: [5.5, 5.5, 12, 12], radius: 2, fill: "{{ color }}"}
  weight:
    text: "{{ weight }}"
    box: [5.5, 5.5, 12, 12]
    size: 21
    bold: yes
    color: white
    align: center
    valign: middle
  weight_label:
    text: "{{ 'holds' if type == 'Ferry' else 'weight' }}"
    box: [4.5, 17.8, 14, 4]
    size: 7
    color: "{{ color }}"
    align: center
  fare_coin: {if: fare, shape: ellipse, box: [100% - 17.5, 5.5, 12, 12], fill: "{{ coin }}"}
  fare: {like: weight, if: fare, text: "{{ fare }}", box: [100% - 17.5, 5.5, 12, 12], size: 18}
  fare_label:
    like: weight_label
    if: fare
    text: fare
    box: [100% - 18.5, 17.8, 14, 4]
    color: "{{ coin }}"

  title:
    text: "{{ name }}"
    box: [5, 58.5, 100% - 10, 9]
    size: 16
    bold: yes
    color: "{{ color }}"
    align: center
    valign: middle
  text:
    text: "{{ text }}"
    box: [7, 68, 100% - 14, 14]
    size: 9
    align: center
