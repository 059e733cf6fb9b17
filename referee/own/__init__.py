"""A designer's own game: the parts that it is written with, and its fitting to the engine."""
