extends: classic/front.yaml
let:
  color: "{{ {'unit': '#b0352b', 'general': '#3a6340'}.get(kind, '#1f3a5f') }}"
  weave: "art/{{ 'rings' if kind == 'action' else 'waves' }}.yaml"
  number: "{{ points }}"
  subtitle: "{{ name_en if language == 'ja' else name_ja }}"
  name_width: "{{ 25 if sign else 39 }}"
  kinds:
    ja: {unit: 部隊, action: 行動カード, general: 将帥}
    en: {unit: Unit, action: Action card, general: General}
  footer: "{{ game_title }}{{ '・' if language == 'ja' else ' · ' }}{{ kinds.get(language, kinds.en)[kind] }}"
  prey: "{{ game_data.card[beats] if beats else '' }}"
  diagrams:
    scout: {rows: [".X.", ".O."], arrows: [1 1.1 1 0.05]}
    attack: {rows: [XXX, OOO], arrows: [0 1.1 0 0.05, 1 1.1 1 0.05, 2 1.1 2 0.05]}
    charge: {rows: [".X.", ".X.", ".O."], arrows: [1 2.1 1 -0.1]}
    showdown: {rows: [XXX, XXX, OOO], arrows: [0 2.1 0 -0.1, 1 2.1 1 -0.1, 2 2.1 2 -0.1]}
    formation: {rows: [OO, OO], arrows: [-0.1 1.1 1.1 -0.1, -0.1 -0.1 1.1 1.1]}
    messenger: {rows: [" XX ", " OO "], arrows: [2 0 3.6 0.5 0.25, 1 1 -0.6 0.5 0.25]}
  diagram: "{{ diagrams.get(id) or diagrams.get(like | default(''), '') }}"
elements:
  text:
    box: "{{ [5.5, 64, '100% - 11', '100% - 71.5'] if beats else [5.5, 55, '100% - 11', '100% - 62.3'] }}"
    align: "{{ 'left' if '\\n' in text else 'center' }}"
    line_height: "{{ 1.25 if '\\n' in text else 1.5 if language == 'ja' else 1.3 }}"
  # The sign stands twice: large for across the table, and under the number for a fanned hand.
  sign: {if: sign, art: "art/{{ sign }}.yaml", box: [100% - 18, 5, 13, 13], with: {color: "{{ color }}"}}
  tab:
    if: sign
    box: [5, 21.7, 9.6, 9.6]
    group:
      disc: {shape: ellipse, fill: "{{ paper }}", stroke: "{{ color }}", stroke_width: 0.35}
      hand: {art: "art/{{ sign }}.yaml", box: [1.3, 1.2, 7, 7], with: {color: "{{ color }}"}}
  ribbon: {if: beats, shape: rect, box: [8, 56.3, 100% - 16, 7], radius: 3.5, fill: "{{ color | mix(paper, 0.88) }}"}
  beats:
    if: beats
    text: >-
      {% if language == 'ja' %}{icon:{{ prey.sign }}} {{ prey.name }}に勝つ
      {%- else %}Beats {icon:{{ prey.sign }}} {{ prey.name }}{% endif %}
    box: [9, 56.3, 100% - 18, 7]
    size: 11
    bold: yes
    color: "{{ color | mix('black', 0.15) }}"
    align: center
    valign: middle
