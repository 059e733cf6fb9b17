"""A game beside an earlier version of itself: what changed, and what to print again."""
