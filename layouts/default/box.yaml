# A box for any game. It is drawn once for each box_panel: front, back, left, right, lid, bottom
# and flap. box_cards is the number of cards, and box_color is taken from the first of them.
size: 65x90
let:
  ground: "{{ box_color }}"
  gold: "#c9a245"
  paper: "{{ 'white' if ink_saver else '#fbf7ee' }}"
  lettering: "{{ ground if ink_saver else paper }}"
  weave: art/waves.yaml
  title: "{{ game_title | truncate(60, true, '…', 0) }}"
  count: "{{ 'カード%d枚' % box_cards if language == 'ja' else '%d card%s' % (box_cards, 's' * (box_cards != 1)) }}"
  is_side: "{{ box_panel in ('left', 'right') }}"
  is_end: "{{ box_panel in ('lid', 'bottom') }}"
  # The width of a label on a side or an end, which may be only 7 mm deep.
  slip: "{{ [[layout_width, layout_height] | min * 0.62, 15] | min }}"
elements:
  ground: {if: not ink_saver, shape: rect, box: bleed, fill: "{{ ground }}"}
  weave:
    if: not ink_saver and box_panel != 'flap'
    pattern: "{{ weave }}"
    box: bleed
    with: {color: "{{ ground | mix('white', 0.2) }}"}
  backdrop: {group: {}}  # for a layout that extends this one to draw under the labels
  plate:
    if: box_panel in ('front', 'back')
    box: [50% - 25, 50% - 23, 50, 46]
    group:
      face: {shape: rect, radius: 2.5, fill: "{{ paper }}", stroke: "{{ gold }}", stroke_width: 0.9}
      ring: {shape: rect, box: [1.5, 1.5, 47, 43], radius: 1.2, stroke: "{{ gold }}", stroke_width: 0.2}
      title:
        text: "{{ title }}"
        box: [4, 4, 42, 27]
        size: 24
        min_size: 5
        line_height: 1.15
        bold: yes
        color: "{{ ground }}"
        align: center
        valign: middle
      rule: {shape: line, box: [13, 33, 24, 0], stroke: "{{ gold }}"}
      bead: {shape: rect, box: [24.1, 32.1, 1.8, 1.8], rotate: 45, fill: "{{ gold }}"}
      count: {text: "{{ count }}", box: [4, 36, 42, 5], size: 9, color: "{{ ground }}", align: center}
  label:
    if: is_side or is_end
    box: ["50% - {{ 33 if is_side else 24 }}", "50% - {{ slip / 2 }}", "{{ 66 if is_side else 48 }}", "{{ slip }}"]
    rotate: "{{ 90 if is_side else 0 }}"
    group:
      face: {shape: rect, radius: 1, fill: "{{ paper }}", stroke: "{{ gold }}", stroke_width: 0.45}
      title:
        text: "{{ title }}"
        box: [2, 6%, 100% - 4, 88%]
        size: "{{ [slip * 1.6, 2] | max }}"
        min_size: 1
        line_height: 1.1
        bold: yes
        color: "{{ ground }}"
        align: center
        valign: middle
