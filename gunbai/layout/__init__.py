"""Reads layout files, and draws each card with them."""
