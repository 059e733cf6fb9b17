# The look of a bare list whose pieces are round, hexagonal or too small to be cards.
size: 25x25
let:
  palette: ["#1f3a5f", "#a5302a", "#35603f", "#6a3d7c", "#8a5514", "#15636e", "#8c2f58", "#4b4f58"]
  color: "{{ palette[auto_type_index % 8] }}"
  paper: "{{ 'white' if ink_saver else '#fcf9f2' }}"
  # Pieces may touch on the sheet. Where their colours differ, all get one dark edge.
  edged: "{{ auto_type_count > 1 }}"
  # What matters keeps to the middle: these many millimetres across and down.
  side: "{{ [layout_width, layout_height] | min }}"
  across: "{{ {'rect': layout_width - 0.26 * side, 'round': 0.62 * layout_width, 'hex': 0.53 * side}[layout_cut] }}"
  down: "{{ {'rect': layout_height - 0.26 * side, 'round': 0.6 * layout_height, 'hex': 0.58 * side}[layout_cut] }}"
  # A lone number is the token's value, and stands large.
  value: "{{ auto_filled_numbers[0][1] if auto_numbers | length == 1 and auto_filled_numbers and not auto_picture else '' }}"
  numbers: "{{ '' if value else auto_filled_numbers | map('join', '\u00a0') | join(', ') }}"
  words: "{{ [auto_title and '<b>' ~ auto_title ~ '</b>', numbers, auto_body, auto_type and '<i>' ~ auto_type ~ '</i>'] | select | join('\n') }}"
  is_brief: "{{ words == '<b>' ~ auto_title ~ '</b>' }}"
  is_sign: "{{ is_brief and not (value or auto_picture) and auto_title | length < 4 }}"
  text_size: "{{ 7 if side < 25 else 12 if side > 42 else side * 0.29 }}pt"
  # Until the words fit: the share of the picture or the value, and how small the words may get.
  giving_way: "{{ [[0, 2]] if not (value or auto_picture) else [[100, 2]] if not words else [[66, 6], [55, 5.5], [45, 5], [35, 4], [25, 2]] }}"
elements:
  frame: {if: not ink_saver, shape: rect, box: bleed, fill: "{{ '#171b24' if edged else color }}"}
  inner_frame:
    if: edged and not ink_saver
    shape: "{{ layout_cut }}"
    box: [1.1, 1.1, 100% - 2.2, 100% - 2.2]
    radius: 2
    fill: "{{ color }}"
  panel:
    shape: "{{ layout_cut }}"
    box: [2.3, 2.3, 100% - 4.6, 100% - 4.6]
    radius: 1.2
    fill: "{{ paper }}"
    stroke: "{{ color if ink_saver else '#c9a245' }}"
    stroke_width: 0.35
  body:
    try: share, smallest in giving_way
    box: ["50% - {{ across / 2 }}mm", "50% - {{ down / 2 }}mm", "{{ across }}mm", "{{ down }}mm"]
    group:
      picture: {image: "{{ auto_picture }}", box: [0, 0, 100%, "{{ share }}%"]}
      value:
        text: "{{ value }}"
        box: [0, 0, 100%, "{{ share }}%"]
        size: "{{ share / 3 }}"
        min_size: 2
        bold: yes
        color: "{{ color }}"
        align: center
        valign: middle
      words:
        text: "{{ words }}"
        box: [0, "{{ share }}%", 100%, "{{ 100 - share }}%"]
        size: "{{ 26 if is_sign else 11 if is_brief and not share else text_size }}"
        min_size: "{{ smallest }}"
        line_height: 1.12
        color: "#1c1a17"
        align: center
        valign: middle
