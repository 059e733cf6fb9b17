# A few small cards and arrows, to show a move. In `rows`, O is your unit, X an enemy's and . an
# empty square. An arrow is "column row column row bend", counted from the top left card's centre.
size: 24x24
let:
  rows: [O]
  arrows: []
  own: black
  enemy: "#7a7468"
  ground: white
  across: "{{ rows | map('length') | max }}"
  step: "{{ [7.5 if rows | length == 1 else 6.2, 19 / across, 16 / rows | length] | min }}"
  drop: "{{ step * 1.25 }}"
  left: "{{ 12 - step * (across - 1) / 2 }}"
  top: "{{ 12 - drop * (rows | length - 1) / 2 }}"
elements:
  row:
    for: y in range(rows | length)
    group:
      card:
        for: x in range(rows[y] | length)
        if: rows[y][x] != " "
        box:
          - "{{ left + step * (x - 0.41) }}"
          - "{{ top + drop * (y - 0.43) }}"
          - "{{ step * 0.82 }}"
          - "{{ drop * 0.86 }}"
        group:
          face:
            shape: rect
            radius: 0.6
            fill: "{{ own if rows[y][x] == 'O' else ground }}"
            stroke: "{{ own if rows[y][x] == 'O' else enemy }}"
            stroke_width: "{{ 0.15 if rows[y][x] == '.' else 0.4 }}"
            dash: "{{ 0.5 if rows[y][x] == '.' else 0 }}"
          mark: {if: "rows[y][x] == 'X'", shape: rect, box: [22%, 18%, 56%, 64%], radius: 0.3, fill: "{{ enemy }}"}
  arrow:
    for: arrow in arrows
    art: arrow.yaml
    with:
      x1: "{{ left + step * arrow.split()[0] | float }}"
      y1: "{{ top + drop * arrow.split()[1] | float }}"
      x2: "{{ left + step * arrow.split()[2] | float }}"
      y2: "{{ top + drop * arrow.split()[3] | float }}"
      bend: "{{ arrow.split()[4] | default(0) | float }}"
