"""A game's record: its notation, and the file on disk."""
