# The armies differ in colour and, for greyscale, in their pattern and their flag's shape and tone.
extends: classic/front.yaml
let:
  south: "{{ seat == 'south' }}"
  color: "{{ '#bd3a2c' if south else '#1a3050' }}"
  enemy: "{{ '#1a3050' if south else '#bd3a2c' }}"
  weave: "art/{{ 'waves' if south else 'rings' }}.yaml"
  number: "{{ strength }}"
  subtitle: "{{ name_en if language == 'ja' else name_ja }}"
  name_width: 28
  kinds:
    ja: {unit: 部隊, stratagem: 計略}
    en: {unit: Unit, stratagem: Stratagem}
  footer: >-
    {{ [game_title, army_name, kinds.get(language, kinds.en)[kind]] | join('・' if language == 'ja' else ' · ') }}
  diagrams:
    weave: {rows: [OX], arrows: [0 -0.6 1 -0.6 0.5, 1 0.6 0 0.6 0.5]}
    ambush: {rows: ["  ..", "O XO", "  .."], arrows: [0 1 1.75 1]}
    ram: {rows: [" . ", ".O."], arrows: [1 0.6 1 -0.2, 0.62 1 -0.3 1, 1.38 1 2.3 1]}
    wheel: {rows: [OX, O.], arrows: [-0.5 -0.6 1.5 -0.6 0.3, 1.5 1.6 -0.5 1.6 0.3]}
  diagram: "{{ diagrams.get(id) or diagrams.get(like | default(''), '') }}"
elements:
  flag:
    path: "{{ 'M0 0 H9 V15.5 L4.5 12.7 L0 15.5 Z' if south else 'M0 0 H9 V12 L4.5 15.5 L0 12 Z' }}"
    box: [100% - 14, 3, 9, 15.5]
    fill: "{{ paper if south else color }}"
    stroke: "{{ color }}"
    stroke_width: 0.6
  flag_name:
    text: "{{ flag }}"
    box: [100% - 13.6, 4.6, 8.2, 9]
    font: brush
    size: 19
    color: "{{ color if south else 'white' }}"
    align: center
    valign: middle
