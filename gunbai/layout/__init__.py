"""A layout and a card to marks."""
