format: 1
elements:
  sea: {shape: rect, fill: "hsl(200, 60%, 70%)"}
  dusk: {shape: rect, box: [0, 0, 33%, 100%], fill: "rgb(255, 165, 0)", blend: multiply}
  glare: {shape: rect, box: [67%, 0, 33%, 100%], fill: orange, blend: hard-light}
  name:
    text: Ahoy
    size: 30
    bold: yes
    align: center
    color: "linear-gradient(gold, maroon)"
    outline: black
