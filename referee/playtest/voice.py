"""The console's voice, with more to say."""

from referee.console.view import Phrases
from referee.console.voice import Voice
from referee.record.header import Header


class WiderVoice(Voice):
    def __init__(
        self, language: str, header: Header, phrases: Phrases, chores: bool = True
    ) -> None:
        super().__init__(language, header, chores)
        self._phrases = {**self._phrases, **phrases}
