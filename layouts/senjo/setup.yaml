# The table as the game begins.
size: 92x92
let:
  words:
    en: {north: North’s hand (Chu), south: South’s hand (Han), deck: Deck, stratagems: Stratagems, score: Score pile, baseline: Baseline}
    ja: {north: 北（楚）の手札, south: 南（漢）の手札, deck: 山札, stratagems: 計略, score: 点数区, baseline: ベースライン}
  say: "{{ words.get(language, words.en) }}"
  han: "#b0352b"
  chu: "#1a3050"
elements:
  field: {art: classic/board.yaml, box: [23, 16, 43, 60.2], with: {files: abcd, ranks: "{{ 4 }}"}}
  rank:
    for: rank in range(1, 5)
    group:
      unit:
        for: file in range(4)
        box: ["{{ 27.2 + file * 10 }}", "{{ 17.6 + (4 - rank) * 14.2 }}", 7.6, 11]
        group:
          card: {shape: rect, radius: 0.7, fill: "{{ han if rank < 3 else 'white' }}", stroke: "{{ han if rank < 3 else chu }}", stroke_width: 0.35}
          name: {text: "{{ 'abcd'[file] }}{{ rank }}", size: 9, color: "{{ 'white' if rank < 3 else chu }}", align: center, valign: middle}
  baseline:
    for: y, x, align in [(16, 67.5, 'left'), (58.6, 4, 'right')]
    group:
      frame: {shape: rect, box: [26, "{{ y }}", 40, 14.2], stroke: "#c29a3a", stroke_width: 0.6}
      words: {text: "{{ say.baseline }}", box: ["{{ x }}", "{{ y }}", 18, 14.2], size: 7, bold: yes, color: "#7d5f14", align: "{{ align }}", valign: middle}
  pile:
    for: >-
      x, y, color, count, step, face_up, caption in [
        (34, 0, chu, 4, 4, false, say.north), (34, 78, han, 4, 4, false, say.south),
        (0, 0, chu, 4, 0.5, false, say.deck), (68, 78, han, 4, 0.5, false, say.deck),
        (0, 16, chu, 4, 3.5, true, say.stratagems), (68, 61, han, 4, 3.5, true, say.stratagems),
        (0, 32, '#b9b2a4', 1, 0, true, say.score), (68, 45, '#b9b2a4', 1, 0, true, say.score)]
    art: classic/pile.yaml
    box: ["{{ x }}", "{{ y }}", 24, 14]
    with: {color: "{{ color }}", count: "{{ count }}", step: "{{ step }}", face_up: "{{ face_up }}", caption: "{{ caption }}"}
