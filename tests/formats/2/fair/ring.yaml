size: 250x180
elements:
  name: {text: Ring, size: 30}
