"""Telling what each column is for, from its heading and its cells."""
