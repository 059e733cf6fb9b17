"""A designer's files, read into validated and immutable cards and rules."""
