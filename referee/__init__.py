"""A referee for the table. The interface is the `referee` command; modules are private."""
