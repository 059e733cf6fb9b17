# A unit on a small board: its sign or its kanji, its number and its name.
let:
  ink: "{{ 'white' if solid else color }}"
  number: "{{ shown.get('points') or shown.get('strength') }}"
elements:
  face: {shape: rect, radius: 0.7, fill: "{{ color if solid else 'white' }}", stroke: "{{ color }}", stroke_width: 0.3}
  number: {text: "{{ number }}", box: [0, 0.1, 50% - 0.6, 100% - 3], size: 9, bold: yes, color: "{{ ink }}", align: right, valign: middle}
  sign: {if: "shown.get('sign')", art: "art/{{ shown.sign }}.yaml", box: [50% - 0.2, 0.3, 3.6, 100% - 3.3], with: {color: "{{ ink }}"}}
  kanji:
    if: not shown.get('sign')
    text: "{{ shown.kanji or shown.name[:1] }}"
    box: [50% - 0.3, 0, 4.4, 100% - 3]
    font: brush
    size: 10
    color: "{{ ink }}"
    valign: middle
  name: {text: "{{ shown.name }}", box: [0, 100% - 3.2, 100%, 3], size: 7, color: "{{ ink }}", align: center}
