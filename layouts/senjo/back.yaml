extends: classic/back.yaml
let:
  south: "{{ seat == 'south' }}"
  ground: "{{ '#b0352b' if south else '#1a3050' }}"
  weave: "art/{{ 'waves' if south else 'rings' }}.yaml"
  seal_color: "{{ '#fbf7ee' if south else ground }}"
  seal_text: "{{ ground if south else '#fbf7ee' }}"
  glyph: "{{ flag }}"
  # Stratagems are never shuffled, and lie face down once used.
  caption: "{{ leader if kind == 'unit' else '使用済み' if language == 'ja' else 'Used' }}"
