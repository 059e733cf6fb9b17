"""The rules of Senjo as a spectator sees them: pure, with no I/O and no wording."""
