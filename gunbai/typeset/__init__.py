"""Text, fonts and a layout become positioned marks, with a report of what does not fit."""
