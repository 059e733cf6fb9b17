"""Checks that hold in any language, or that compare cards with each other."""
