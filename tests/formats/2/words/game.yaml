languages: [nl]
proof:
  dictionaries: [nl.dic]
