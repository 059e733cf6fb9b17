# An even pattern runs off every edge, so that no drift in printing or cutting marks a card.
size: 63x88
let:
  ground: "#1f3a5f"
  seal_color: "{{ ground }}"
  seal_text: "#fbf7ee"
  seal_radius: 50%
  weave: art/waves.yaml
  glyph: 軍
  caption: "{{ game_title }}"
  gold: "#c9a245"
elements:
  ground: {if: not ink_saver, shape: rect, box: bleed, fill: "{{ ground }}"}
  weave:
    pattern: "{{ weave }}"
    box: bleed
    with:
      color: "{{ ground | mix('white', 0.7 if ink_saver else 0.24) }}"
  seal:
    box: [50% - 20, 50% - 20, 40, 40]
    group:
      face:
        shape: rect
        radius: "{{ seal_radius }}"
        fill: "{{ 'white' if ink_saver else seal_color }}"
        stroke: "{{ gold }}"
        stroke_width: 0.9
      ring:
        shape: rect
        box: [1.5, 1.5, 37, 37]
        radius: "{{ seal_radius }} - 1.5"
        stroke: "{{ gold }}"
        stroke_width: 0.2
  glyph:
    text: "{{ glyph }}"
    box: [50% - 15, 50% - 17.6, 30, 28]
    font: brush
    size: 64
    color: "{{ ground if ink_saver else seal_text }}"
    align: center
    valign: middle
  caption:
    text: "{{ caption }}"
    box: [50% - 11, 50% + 10, 22, 4.4]
    size: 8
    bold: yes
    color: "{{ ground if ink_saver else seal_text }}"
    align: center
    valign: middle
