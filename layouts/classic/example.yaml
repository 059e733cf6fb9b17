# A worked example, `shown`, as its board before and after. The squares that change are marked.
let:
  files: abc
  ranks: "{{ 6 }}"
  half: "{{ (layout_width - 7) / 2 }}"
  words:
    en: {before: Before, after: After, refused: Not allowed}
    ja: {before: 実行前, after: 実行後, refused: 攻撃できない}
  say: "{{ words.get(language, words.en) }}"
elements:
  side:
    for: >-
      x, units, other, caption in [
        (0, shown.before, shown.after, say.before),
        (half + 7, shown.after, shown.before, say.refused if "refused" in shown.outcome else say.after)]
    box: ["{{ x }}", 0, "{{ half }}", 100%]
    group:
      caption: {text: "{{ caption }}", box: [3, 0, 100% - 3, 3.4], size: 7, bold: yes, color: "#615c54", align: center}
      board:
        art: classic/board.yaml
        box: [0, 3.6, 100%, 100% - 3.6]
        with: {files: "{{ files }}", ranks: "{{ ranks }}", units: "{{ units }}", other: "{{ other }}"}
  arrow:
    art: art/arrow.yaml
    with: {x1: "{{ half + 1.4 }}", y1: "{{ layout_height / 2 }}", x2: "{{ half + 6.4 }}", y2: "{{ layout_height / 2 }}"}
