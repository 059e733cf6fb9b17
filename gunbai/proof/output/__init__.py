"""Findings as lines, JSON, a proof sheet or corrections to the file."""
