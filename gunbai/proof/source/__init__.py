"""From a game, a card list or a rule text to the passages that are proofread."""
