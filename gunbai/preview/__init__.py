"""A page on this machine that shows a game's cards and follows each save."""
