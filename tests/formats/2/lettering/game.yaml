front: front.yaml
fonts:
  book: {regular: fonts/FiraSans-Regular.ttf, bold: fonts/DejaVuSans-Bold.ttf, italic: fonts/FiraSans-Italic.ttf}
styles:
  keyword: {bold: yes, color: "#a5302a", letter_spacing: 5%}
  flavour: {size: 75%, align: right}
