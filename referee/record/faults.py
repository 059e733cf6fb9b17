"""Why a record cannot be used. The console puts it in words."""

from pathlib import Path
from typing import TYPE_CHECKING

from referee.engine.core import RefusalError

if TYPE_CHECKING:
    from referee.record.match import Match


class RecordError(Exception):
    """`refusal` arose in a file. `match` is the game up to that line, where there is one."""

    def __init__(
        self,
        path: Path,
        refusal: RefusalError,
        line: int | None = None,
        match: "Match | None" = None,
    ) -> None:
        super().__init__(path, refusal, line, match)
        self.path, self.refusal, self.line, self.match = path, refusal, line, match


def file_error(path: Path, reason: str, **details: object) -> RecordError:
    return RecordError(path, RefusalError(None, reason, **details))
