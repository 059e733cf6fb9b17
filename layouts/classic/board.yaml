# A small board with South at the bottom. `units` maps a square to "south infantry" or the like.
# South's units are solid and North's outlined, so that they differ in greyscale.
let:
  files: abc
  ranks: "{{ 6 }}"
  units: {}
  other: "{{ units }}"  # squares that differ from this position are marked
  named: ""  # yes to write its name on each empty square
  south: "#b0352b"
  north: "#1a3050"
  across: "{{ (layout_width - 3) / files | length }}"
  down: "{{ (layout_height - 3.4) / ranks }}"
elements:
  rank:
    for: rank in range(1, ranks + 1)
    box: [0, "{{ (ranks - rank) * down }}", 100%, "{{ down }}"]
    group:
      number: {text: "{{ rank }}", box: [0, 0, 2.4, 100%], font: sans, size: 7, color: "#615c54", valign: middle}
      file:
        for: file in files | list
        box: ["{{ 3 + files.index(file) * across }}", 0, "{{ across }}", 100%]
        group:
          square:
            shape: rect
            fill: "{{ 'white' if units.get(file ~ rank) == other.get(file ~ rank) else '#ecc24f' }}"
            stroke: "#b9b2a4"
            stroke_width: 0.15
          name:
            if: named and file ~ rank not in units
            text: "{{ file }}{{ rank }}"
            size: 9
            color: "#615c54"
            align: center
            valign: middle
          unit:
            if: file ~ rank in units
            art: classic/counter.yaml
            box: [0.55, 0.55, 100% - 1.1, 100% - 1.1]
            with:
              shown: "{{ game_data.card[units[file ~ rank].split()[1]] }}"
              solid: "{{ units[file ~ rank].startswith('south') }}"
              color: "{{ south if units[file ~ rank].startswith('south') else north }}"
  letter:
    for: file in files | list
    text: "{{ file }}"
    box: ["{{ 3 + files.index(file) * across }}", 100% - 3.2, "{{ across }}", 3.2]
    size: 7
    color: "#615c54"
    align: center
