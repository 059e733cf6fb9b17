languages: [ja, en]
glossary: glossary.csv
icons: {lens: art/rock.yaml, key: art/paper.yaml}
