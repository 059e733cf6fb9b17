"""A package, so that the `tests` package which spylls installs does not hide this one."""
