# Which unit beats which. Each arrow runs from the winner to the loser.
size: 58x43
let:
  spots: "{{ {'rock': (29, 8), 'scissors': (47, 31), 'paper': (11, 31)} }}"
  units: "{{ game_data.cards | selectattr('beats') | list }}"
elements:
  arrow:
    for: unit in units
    art: art/arrow.yaml
    with:
      x1: "{{ spots[unit.sign][0] * 0.69 + spots[game_data.card[unit.beats].sign][0] * 0.31 }}"
      y1: "{{ spots[unit.sign][1] * 0.69 + spots[game_data.card[unit.beats].sign][1] * 0.31 }}"
      x2: "{{ spots[unit.sign][0] * 0.3 + spots[game_data.card[unit.beats].sign][0] * 0.7 }}"
      y2: "{{ spots[unit.sign][1] * 0.3 + spots[game_data.card[unit.beats].sign][1] * 0.7 }}"
      edge: white
  unit:
    for: unit in units
    box: ["{{ spots[unit.sign][0] - 8 }}", "{{ spots[unit.sign][1] - 8 }}", 16, 16]
    group:
      disc: {shape: ellipse, fill: white, stroke: "#b0352b", stroke_width: 0.5}
      hand: {art: "art/{{ unit.sign }}.yaml", box: [4, 1.6, 8, 8], with: {color: "#b0352b"}}
      name: {text: "{{ unit.name }}", box: [1, 9.8, 14, 3.6], size: 7.5, bold: yes, align: center}
  legend:
    text: "{{ '矢印の先に勝つ' if language == 'ja' else 'beats' }}"
    box: [19, 33.5, 20, 4]
    size: 7
    color: "#615c54"
    align: center
