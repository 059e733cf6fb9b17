title: {ja: まかない食堂, en: Staff Meal}
languages: [ja, en]
glossary: glossary.csv
icons: {coin: art/rock.yaml, star: art/paper.yaml, clock: art/scissors.yaml}
