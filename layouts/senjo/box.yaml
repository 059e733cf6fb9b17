# Chu holds the north in blue and Han the south in red, and a river runs between them round the box.
extends: classic/box.yaml
let:
  north: "#1a3050"
  south: "#b0352b"
  ground: "{{ south if box_panel == 'bottom' else north }}"
  weave: "art/{{ 'waves' if box_panel == 'bottom' else 'rings' }}.yaml"
  kanji: 戦場
  latin: SENJO
  card_front: senjo/front.yaml
  fan: "{{ [game_data.cards[2 % game_data.cards | length], game_data.cards[-8 % game_data.cards | length], game_data.cards[0]] }}"
  blurbs:
    ja: 漢の劉邦と楚の項羽が、同じ顔ぶれの軍を率いて向かい合う。部隊を進め、敵を囲み、計略で戦局を覆せ。
    en: >-
      Liu Bang of Han and Xiang Yu of Chu take the field with equal armies. Advance, surround the
      enemy, and turn the day with a stratagem.
  blurb: "{{ blurbs.get(language, blurbs.en) }}"
  credit: "{{ '原作：halifa（非公式版）' if language == 'ja' else 'A game by halifa · unofficial edition' }}"
elements:
  backdrop:
    if: not ink_saver and (is_side or box_panel in ('front', 'back'))
    group:
      south: {shape: rect, box: [-3, 50%, 100% + 6, 50% + 3], fill: "{{ south }}"}
      waves:
        pattern: art/waves.yaml
        box: [-3, 50%, 100% + 6, 50% + 3]
        with: {color: "{{ south | mix('white', 0.24) }}"}
      river: {shape: rect, box: [-3, 50% - 1.6, 100% + 6, 3.2], fill: "{{ gold }}"}
      current:
        for: y in [-0.7, 0.7]
        shape: line
        box: [-3, "50% + {{ y }}", 100% + 6, 0]
        stroke: "{{ paper }}"
        stroke_width: 0.18
  cover:
    if: box_panel == 'front'
    box: [50% - 32.5, 50% - 45, 65, 90]
    group:
      slip: {shape: rect, box: [19.5, 13, 26, 64], radius: 1.5, fill: "{{ paper }}", stroke: "{{ gold }}", stroke_width: 0.9}
      border: {shape: rect, box: [21, 14.5, 23, 61], radius: 0.6, stroke: "{{ gold }}", stroke_width: 0.2}
      title:
        text: "{{ kanji | join('\\n') }}"
        box: [21, 15.5, 23, 47]
        font: brush
        size: 58
        line_height: 1.05
        color: "{{ ink }}"
        align: center
        valign: middle
      bead: {shape: rect, box: [31.7, 63.4, 1.6, 1.6], rotate: 45, fill: "{{ south }}"}
      latin: {text: "{{ latin }}", box: [21.5, 66.5, 22, 7], font: brush, size: 15, color: "{{ north }}", align: center, valign: middle}
      banner:
        for: flag, x, y, own, corner, tip in [('楚', 49.5, 13, north, 20, 25), ('漢', 4.5, 52, south, 25, 20)]
        box: ["{{ x }}", "{{ y }}", 11, 25]
        group:
          cloth:
            path: M0 0 H11 V{{ corner }} L5.5 {{ tip }} L0 {{ corner }} Z
            fill: "{{ paper if own == south or ink_saver else own | mix('black', 0.3) }}"
            stroke: "{{ gold }}"
            stroke_width: 0.5
          pole: {shape: line, box: [-1, 0, 13, 0], stroke: "{{ gold }}", stroke_width: 1, rounded: yes}
          name:
            text: "{{ flag }}"
            box: [0, 3, 11, 13]
            font: brush
            size: 25
            color: "{{ own if own == south or ink_saver else paper }}"
            align: center
            valign: middle
      players: {text: "{{ players }}", box: [4, 81, 57, 4], size: 8, bold: yes, color: "{{ lettering }}", align: center}
