"""A list's bytes as records of text, from CSV in any dress, XLSX or ODS. `table` uses it."""
