size: 63x88
elements:
  frame: {shape: rect, box: bleed, fill: "#1f3a5f"}
  panel: {shape: rect, box: [3, 3, 57, 82], radius: 2, fill: "#fbf7ee"}
  number: {text: "{{ number }}", box: [5, 5, 10, 10], size: 20, bold: yes}
  title: {text: "{{ title }}", box: [16, 6, 42, 9], size: 12, bold: yes}
  icon: {image: "{{ icon }}", box: [19, 20, 25, 25]}
  text: {text: "{{ text }}", box: [6, 52, 51, 30], size: 9}
