size: 150x100
elements:
  name: {text: Stall, size: 30}
