"""Checks of the cards as they are typeset."""
