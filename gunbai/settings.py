"""What a user has saved for every game: so far, the offset of their printer."""

import json
import os
from pathlib import Path
from typing import Any

from gunbai.graphics.units import MM
from gunbai.inputs.faults import InputError, Place, refusal
from gunbai.inputs.files import read_text
from gunbai.phrases import say

FORMAT = 1
MAX_OFFSET = 20 * MM
_OFFSET = "back_offset_mm"

Offset = tuple[float, float]


def settings_path() -> Path:
    if home := os.environ.get("GUNBAI_HOME"):
        return Path(home, "settings.json")
    import platformdirs

    return platformdirs.user_config_path("gunbai", appauthor=False) / "settings.json"


def saved_offset() -> Offset:
    match _read(settings_path()).get(_OFFSET, [0, 0]):
        case [int(x) | float(x), int(y) | float(y)] if all(
            abs(length) * MM <= MAX_OFFSET for length in (x, y)
        ):
            return x * MM, y * MM
    raise _damaged(settings_path())


def save_offset(offset: Offset) -> Path:
    from gunbai.output import write_files

    path = settings_path()
    settings = _read(path) | {_OFFSET: [round(length / MM, 3) for length in offset]}
    write_files({path: json.dumps(settings, indent=2).encode() + b"\n"})
    return path


def describe_offset(offset: Offset) -> str:
    x, y = (round(length / MM, 3) for length in offset)
    across = say("{x:g} mm left", x=-x) if x < 0 else say("{x:g} mm right", x=abs(x))
    down = say("{y:g} mm up", y=-y) if y < 0 else say("{y:g} mm down", y=abs(y))
    return say("{across} and {down}", across=across, down=down)


def _read(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {"format": FORMAT}
    try:
        settings = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise _damaged(path) from error
    if not isinstance(settings, dict) or not isinstance(settings.get("format"), int):
        raise _damaged(path)
    if settings["format"] > FORMAT:
        raise refusal(Place(path), say("a newer Gunbai wrote this file. Upgrade Gunbai to use it."))
    return settings


def _damaged(path: Path) -> InputError:
    return refusal(
        Place(path), say('these settings are damaged. Delete the file, and run "gunbai calibrate".')
    )
