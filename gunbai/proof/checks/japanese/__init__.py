"""Checks of Japanese characters, words, particles and style."""
