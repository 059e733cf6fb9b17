"""Reading what users wrote: faults, safe file access, YAML and spreadsheets."""
