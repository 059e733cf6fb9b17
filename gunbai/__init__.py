"""Card lists in, printable kits out.

    game = gunbai.load("cards.csv")
    gunbai.build(game, out="build")

The names in `__all__` are the public interface, beside the `gunbai` command. Modules are private.
"""

TYPE_CHECKING = False  # as typing's, which would be slower to import than this package
if TYPE_CHECKING:
    from gunbai.api import build, load, proofread
    from gunbai.inputs.faults import Fault, InputError
    from gunbai.objects import Card, Finding, Game
else:

    def __getattr__(name: str) -> object:
        """Import the pipeline only when one of its names is first used."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from gunbai import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__all__ = ["Card", "Fault", "Finding", "Game", "InputError", "build", "load", "proofread"]
__version__ = "1.1.0"
