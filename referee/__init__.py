"""A referee for the table. `referee.api` is public; the other modules are private."""
