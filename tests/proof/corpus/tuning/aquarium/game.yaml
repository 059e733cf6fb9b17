languages: [en, ja]
