"""The rules of Hoisen as a spectator sees them: pure, with no I/O and no wording."""
