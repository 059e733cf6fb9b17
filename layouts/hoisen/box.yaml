# Three signs encircle a red sun, each chasing the one that it beats.
extends: classic/box.yaml
let:
  ground: "#2c3440"
  red: "#b0352b"
  kanji: 包囲戦
  latin: HOISEN
  card_front: hoisen/front.yaml
  fan: "{{ [game_data.cards[0], game_data.cards[2 % game_data.cards | length], game_data.cards[1 % game_data.cards | length]] }}"
  blurbs:
    ja: 歩兵は弓兵に、弓兵は騎兵に、騎兵は歩兵に勝つ。相手の手の内を読み、ここぞというときに命令を下せ。
    en: >-
      Infantry beats archers, archers beat cavalry, and cavalry beats infantry. Read the hidden
      hand across the table, and pick your moment to give the order.
  blurb: "{{ blurbs.get(language, blurbs.en) }}"
  credit: "{{ '非公式版' if language == 'ja' else 'An unofficial edition' }}"
elements:
  cover:
    if: box_panel == 'front'
    box: [50% - 32.5, 50% - 45, 65, 90]
    group:
      halo: {shape: ellipse, box: [4.5, 12, 56, 56], fill: "{{ 'white' if ink_saver else ground | mix('black', 0.35) }}", stroke: "{{ gold }}", stroke_width: 0.2}
      ring: {shape: ellipse, box: [7.5, 15, 50, 50], stroke: "{{ gold }}", stroke_width: 0.7}
      sun: {shape: ellipse, box: [11, 18.5, 43, 43], fill: "{{ 'white' if ink_saver else red }}", stroke: "{{ red }}"}
      title:
        text: "{{ kanji | join('\\n') }}"
        box: [22.5, 19, 20, 41]
        font: brush
        size: 36
        line_height: 0.98
        color: "{{ lettering }}"
        align: center
        valign: middle
      arrow:
        for: angle in [60, 180, 300]
        box: [7.5, 15, 50, 50]
        rotate: "{{ angle }}"
        group:
          tip: {path: M22.8 50 L26.6 48.1 L25.7 50 L26.6 51.9 Z, fill: "{{ gold }}"}
      sign:
        for: sign, x, y in [('rock', 10.85, 27.5), ('scissors', 54.15, 27.5), ('paper', 32.5, 66)]
        box: ["{{ x - 6 }}", "{{ y - 6 }}", 12, 12]
        group:
          disc: {shape: ellipse, fill: "{{ paper }}", stroke: "{{ gold }}", stroke_width: 0.6}
          hand: {art: "art/{{ sign }}.yaml", box: [1.9, 1.7, 8.2, 8.2], with: {color: "{{ red }}"}}
      latin: {text: "{{ latin }}", box: [4, 73, 57, 9], font: brush, size: 21, color: "{{ lettering }}", align: center, valign: middle}
      players: {text: "{{ players }}", box: [4, 82.4, 57, 4], size: 8, bold: yes, color: "{{ ground if ink_saver else gold | mix('white', 0.3) }}", align: center}
