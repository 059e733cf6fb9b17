"""The prompt: taking lines and showing the replies, until the players leave."""

from contextlib import suppress

from gunbai.inputs.faults import InputError, printable
from referee.engine.core import RefusalError
from referee.record.faults import RecordError
from referee.table.conversation import Conversation
from referee.table.refusals import record_error
from referee.terminal.keyboard import Keyboard
from referee.terminal.replies import show_reply
from referee.terminal.screen import show, wrapped


def converse(conversation: Conversation, keyboard: Keyboard, first_line: str = "") -> None:
    table = conversation.table
    line: str | None = first_line
    with suppress(KeyboardInterrupt):
        while line is not None:
            try:
                answer(conversation, line)
            except RecordError as error:
                # People can free some space and try again, but a script would only play on.
                if not keyboard.interactive:
                    raise
                show(wrapped([record_error(table.language, error)]), err=True)
            except RefusalError as refusal:  # A designer's rules have failed to show the table.
                show(wrapped(table.explain(refusal)), err=True)
            except InputError as error:
                show([str(error)], err=True)
            if not conversation.open:
                break
            line = keyboard.read(conversation.prompt(), conversation.complete)
    name = f'"{table.path}"' if " " in str(table.path) else table.path
    farewell = "farewell-over" if table.match.state.result else "farewell"
    show([printable(table.voice.say(farewell, file=name))])  # unbroken, so that it can be copied


def answer(conversation: Conversation, line: str) -> None:
    for reply in conversation.answer(line):
        show_reply(conversation.table.voice, reply, spaced=True)
