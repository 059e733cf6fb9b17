"""Card lists in, printable kits out. The interface is the `gunbai` command; modules are private."""

__version__ = "1.0.0"
