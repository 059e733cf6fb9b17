"""Showing a Reply as lines of text, and reading what is typed back."""
