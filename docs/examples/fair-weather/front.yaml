format: 1
size: 63x88
elements:
  frame: {shape: rect, box: bleed, fill: "{{ ink }}", if: not ink_saver}
  panel: {shape: rect, box: [3, 3, 100% - 6, 100% - 6], radius: 2, fill: white, stroke: "{{ ink }}"}
  rank: {text: "{{ rank }}", box: [4, 4, 16, 13], size: 28, bold: yes, color: "{{ ink }}", align: center}
  suit: {like: rank, text: "{{ suit }}", box: [4, 17, 16, 6], size: 10}
  emblem: {like: rank, text: "{{ kanji }}", box: [10, 26, 43, 38], font: brush, bold: no, size: 80, line_height: 1, valign: middle}
  forecast: {like: suit, text: "Forecast: {{ forecast }}", box: [5, 72, 100% - 10, 8], size: 13}
