"""The checks. Each is a function from a manuscript to findings, named in `registry`."""
