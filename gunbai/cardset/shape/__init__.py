"""Finding the table in a sheet as a person would: its header, its rows and what is neither."""
