"""Markup to styled runs, shaped glyphs and lines; fonts and their fallback."""
