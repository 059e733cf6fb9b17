#set page(paper: "a4", margin: (x: 10.5mm, y: 16.4mm))
#set text(font: sys.inputs.font, lang: sys.inputs.language, size: 9pt)
#let card(row) = box(width: 63mm, height: 88mm, fill: rgb("#1f3a5f"), {
  place(dx: 3mm, dy: 3mm, rect(width: 57mm, height: 82mm, radius: 2mm, fill: rgb("#fbf7ee")))
  place(dx: 5mm, dy: 6mm, text(size: 20pt, weight: "bold", row.number))
  place(dx: 16mm, dy: 7mm, text(size: 12pt, weight: "bold", row.title))
  place(dx: 19mm, dy: 20mm, image(row.icon, width: 25mm))
  place(dx: 6mm, dy: 52mm, box(width: 51mm, row.text))
})
#for sheet in csv("cards.csv", row-type: dictionary).chunks(9) {
  page(grid(columns: 3, ..sheet.map(card)))
}
