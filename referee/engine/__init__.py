"""What a game must provide: entries, events, refusals and seats. It knows no game."""
