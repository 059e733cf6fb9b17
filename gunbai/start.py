"""What both commands do as they start. It imports little, so Ctrl-C is handled from the outset."""

import atexit
import gc
import importlib
import io
import sys


def run_command(name: str) -> None:
    """Run the click group `name` of the module `<name>.cli`."""
    # Windows gives a pipe or a file the local code page, which cannot hold every card's name.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Modules and cards are many small objects in no cycle: a frequent search only costs time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    try:
        _use_system_language()
        getattr(importlib.import_module(f"{name}.cli"), name)(prog_name=name)
    except KeyboardInterrupt:  # once it runs, click ends just as quietly
        sys.exit(1)


def _use_system_language() -> None:
    from gunbai.phrases import system_language

    if system_language() != "en":
        from gunbai.phrases.help import translate_click

        translate_click()
