"""Cards as files for print shops and virtual tables."""
