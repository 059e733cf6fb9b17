"""Font files, the families that layouts name, and which font prints each character."""
