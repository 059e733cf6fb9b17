format: 1
size: 63x88
elements:
  waves: {pattern: art/waves.yaml, box: bleed, with: {color: teal}, scale: 2, if: not ink_saver}
  rings: {pattern: art/rings.yaml, box: [10, 10, 20, 20], with: {color: teal}, radius: 2}
  seal:
    box: [50% - 10, 50% - 10, 20, 20]
    rotate: 10
    clip: rect
    radius: 3
    group:
      face: {shape: ellipse, fill: white, stroke: "#00000080", stroke_width: 1pt, dash: [1, 2]}
      mast: {path: M10 2 V18, stroke: black, rounded: yes}
      hand: {art: art/scissors.yaml, with: {color: red}}
      dot: {image: art/dot.svg, for: n in range(2), box: ["{{ n * 5 }}", 0, 4, 4], fit: cover}
  title: {text: "{{ game_title }}", box: [5, 70, "{{ layout_width - 10 }}", 8]}
