"""A person, as South, against a bot at the prompt."""
