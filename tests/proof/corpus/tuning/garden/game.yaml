languages: [ja, en]
glossary: glossary.csv
icons: {sun: art/rock.yaml, water: art/paper.yaml, bee: art/scissors.yaml}
