extends: classic/mat.yaml
size: 198x546
let:
  front: "{{ '最前段' if language == 'ja' else 'front rank' }}"
  labels: {3: "{{ front }}", 4: "{{ front }}"}
