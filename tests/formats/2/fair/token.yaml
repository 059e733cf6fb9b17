elements:
  ground: {shape: rect, box: bleed, fill: gold}
  value: {text: "{{ name }}", size: 14, align: center, valign: middle}
