languages: [ja, en]
glossary: glossary.csv
icons: {ball: art/rock.yaml, boot: art/paper.yaml}
