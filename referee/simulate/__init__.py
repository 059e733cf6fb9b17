"""Games without paper: a dealer, bots, and statistics of their play."""
