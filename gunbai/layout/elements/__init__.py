"""One module for each kind of element. Each has its `KEYS`, and `draw` to read them."""
