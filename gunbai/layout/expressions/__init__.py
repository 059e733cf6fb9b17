"""The Jinja2 expressions in layouts and rule sheets, and the sandbox that they run in."""
