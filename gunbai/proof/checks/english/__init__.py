"""Checks of English spelling, grammar and capitals."""
