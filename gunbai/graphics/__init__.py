"""What a drawing is made of: lengths, colours, geometry, pictures and marks."""
