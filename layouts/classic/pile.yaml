# A few cards with a caption under them, for a picture of the set-up.
let:
  color: "#1f3a5f"
  count: "{{ 1 }}"
  step: "{{ 0.5 }}"  # from one card to the next
  face_up: ""
  left: "{{ (layout_width - 7 - step * (count - 1)) / 2 }}"
elements:
  card:
    for: n in range(count)
    shape: rect
    box: ["{{ left + n * step }}", 0, 7, 9.8]
    radius: 0.7
    fill: "{{ 'white' if face_up else color }}"
    stroke: "{{ color if face_up else 'white' }}"
    stroke_width: 0.3
  caption: {text: "{{ caption }}", box: [0, 10.4, 100%, 100% - 10.4], size: 7, line_height: 1.2, align: center}
