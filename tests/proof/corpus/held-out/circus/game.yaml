languages: [ja, en]
glossary: glossary.csv
icons: {clap: art/rock.yaml, ticket: art/paper.yaml}
