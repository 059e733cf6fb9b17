front: front.yaml
icons:
  - symbols
  - {anchor: {file: anchor.svg, tint: {black: none, white: currentColor}}}
