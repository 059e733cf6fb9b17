# The look of a bare card list. The auto_... values are the columns that Gunbai chose, or that
# --title, --numbers, --type, --text and --picture named.
size: 63x88
let:
  palette: ["#1f3a5f", "#a5302a", "#35603f", "#6a3d7c", "#8a5514", "#15636e", "#8c2f58", "#4b4f58"]
  color: "{{ palette[auto_type_index % 8] }}"
  paper: "{{ 'white' if ink_saver else '#fcf9f2' }}"
  # One number goes in the disc. Two or more stand in a row, each under its column's name.
  numbers: "{{ auto_numbers | selectattr(1) | list }}"
  disc: "{{ auto_numbers | length == 1 and numbers | length == 1 }}"
  row: "{{ auto_numbers | length > 1 and numbers | length > 0 }}"
  title_only: "{{ not auto_text and not auto_picture }}"
  has_head: "{{ disc or (auto_title != '' and not title_only) }}"
  top: "{{ 19 if has_head else 5.5 }}"
  foot: "{{ 6 + (10.5 if row else 0) + (4.5 if auto_type else 0) }}"
  art_share: "{{ 0 if not auto_picture else 1 if not auto_text else 0.6 if auto_text | length < 90 else 0.4 }}"
elements:
  frame: {if: not ink_saver, shape: rect, box: bleed, fill: "{{ color }}"}
  weave:
    if: has_head and not ink_saver
    pattern: art/waves.yaml
    box: [-3mm, -3mm, 100% + 6mm, 3mm + 19]
    with: {color: "{{ color | mix('white', 0.13) }}"}
  panel:
    shape: rect
    box: "{{ [3.5, 17, '100% - 7', '100% - 20.5'] if has_head else [3.5, 3.5, '100% - 7', '100% - 7'] }}"
    radius: 2
    fill: "{{ paper }}"
    stroke: "{{ color if ink_saver else '#c9a245' }}"
    stroke_width: 0.4
  disc:
    if: disc
    shape: ellipse
    box: [4, 3.8, 11.4, 11.4]
    fill: "{{ paper }}"
    stroke: "{{ color if ink_saver else '#c9a245' }}"
    stroke_width: 0.4
  number:
    if: disc
    text: "{{ numbers[0][1] }}"
    box: [4.8, 5.7, 9.8, 7.6]
    size: 18
    min_size: 4
    bold: yes
    color: "{{ color }}"
    align: center
    valign: middle
  title:
    if: not title_only
    text: "{{ auto_title }}"
    box: "{{ [17.5, 3.4, '100% - 21', 12.2] if disc else [4, 3.4, '100% - 8', 12.2] }}"
    size: 14
    min_size: 6
    line_height: 1.15
    bold: yes
    color: "{{ '#1c1a17' if ink_saver else 'white' }}"
    align: "{{ 'left' if disc else 'center' }}"
    valign: middle
  large_title:
    if: title_only
    text: "{{ auto_title }}"
    box: [6, "{{ top }}", 100% - 12, "100% - {{ top + foot }}"]
    size: 20
    min_size: 6
    bold: yes
    color: "#1c1a17"
    align: center
    valign: middle
  body:
    if: not title_only
    box: [5.5, "{{ top }}", 100% - 11, "100% - {{ top + foot }}"]
    group:
      picture:
        image: "{{ auto_picture }}"
        box: [0, 0, 100%, "{{ art_share * 100 }}%"]
      text:
        if: auto_text
        text: "{{ auto_text }}"
        box: [0, "{{ art_share * 100 }}% + 0.8", 100%, "{{ 100 - art_share * 100 }}% - 0.8"]
        size: "{{ 9 if auto_picture else 10.5 if has_head else 13 }}"
        min_size: 6
        line_height: 1.4
        color: "#1c1a17"
        align: "{{ 'left' if auto_text | length > 140 else 'center' }}"
        valign: middle
  numbers:
    if: row
    box: [5, "100% - {{ foot - 0.8 }}", 100% - 10, 10]
    group:
      cell:
        for: n in range(numbers | length)
        box: ["{{ 100 * n / numbers | length }}% + 0.4", 0, "{{ 100 / numbers | length }}% - 0.8", 100%]
        group:
          plate: {shape: rect, radius: 1.5, fill: "{{ color | mix(paper, 0.88) }}"}
          label:
            text: "{{ numbers[n][0] | truncate(48 // numbers | length, true, '…', 0) }}"
            box: [0.4, 0.5, 100% - 0.8, 3.4]
            size: 7
            min_size: 2.5
            line_height: 1.1
            color: "{{ color }}"
            align: center
            valign: middle
          value:
            text: "{{ numbers[n][1] }}"
            box: [0.4, 3.9, 100% - 0.8, 5.7]
            size: 13
            min_size: 4
            bold: yes
            color: "#1c1a17"
            align: center
            valign: middle
  type:
    text: "{{ auto_type }}"
    box: [5.5, 100% - 9.6, 100% - 11, 5.2]
    size: 8
    min_size: 5
    line_height: 1.15
    bold: yes
    color: "{{ color }}"
    align: center
    valign: middle
