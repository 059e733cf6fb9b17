extends: classic/mat.yaml
size: 264x364
let:
  files: abcd
  ranks: "{{ 4 }}"
  baseline: "{{ 'ベースライン' if language == 'ja' else 'baseline' }}"
  labels: {1: "{{ baseline }}", 4: "{{ baseline }}"}
