"""The prompt: a game in progress, shown as text."""
