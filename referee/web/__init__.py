"""The game in a browser: a small server, and the page that it sends to phones."""
