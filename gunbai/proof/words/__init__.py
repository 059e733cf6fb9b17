"""What the proofreader knows of each language: dictionaries and word lists."""
