"""The console's voice, with more to say."""

from referee.record.header import Header
from referee.table.view import View
from referee.table.voice import Voice


class WiderVoice(Voice):
    """Speaks from a view that has been given more phrases or words than the game's own."""

    def __init__(self, language: str, header: Header, view: View, chores: bool = True) -> None:
        self._view = view
        super().__init__(language, header, chores)

    @property
    def view(self) -> View:
        return self._view
