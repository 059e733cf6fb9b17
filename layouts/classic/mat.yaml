# Squares for sleeved cards, 66 × 91 mm. South sits at the bottom.
let:
  files: abc
  ranks: "{{ 6 }}"
  labels: {}  # words for the squares of a rank, by its number
elements:
  rank:
    for: rank in range(1, ranks + 1)
    group:
      file:
        for: file in files | list
        art: classic/square.yaml
        box: ["{{ files.index(file) * 66 }}", "{{ (ranks - rank) * 91 }}", 66, 91]
        rotate: "{{ 0 if rank <= ranks / 2 else 180 }}"
        with:
          name: "{{ file }}{{ rank }}"
          south: "{{ rank <= ranks / 2 }}"
          label: "{{ labels.get(rank | string, '') }}"
