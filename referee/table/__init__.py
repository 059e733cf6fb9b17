"""What the players see and type: the prompt, the board, and the wording in each language."""
