"""The prompt on a real pseudo-terminal of 80 by 24."""

import time

import pyte
import pytest

from tests.referee.sittings import BEGUN, COMMAND, ENVIRONMENT, FORMED

pexpect = pytest.importorskip("pexpect")
UP, TAB, CTRL_C, CTRL_D = "\x1b[A", "\t", "\x03", "\x04"


class Screen:
    def __init__(self, folder, *arguments):
        variables = {**ENVIRONMENT, "TERM": "xterm", "NO_COLOR": "", "COLUMNS": "", "LINES": ""}
        words = [*COMMAND[1:], "play", *map(str, arguments)]
        self.child = pexpect.spawn(
            COMMAND[0], words, cwd=folder, env=variables, dimensions=(24, 80)
        )
        self.screen = pyte.Screen(80, 24)
        self.screen.write_process_input = self.child.send  # answers "where is the cursor?"
        self.stream = pyte.ByteStream(self.screen)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def type(self, keys, line, showing=""):
        """Send keys, and wait until the cursor's line is `line` and the screen has `showing`."""
        self.child.send(keys)
        deadline = time.monotonic() + 60
        while (
            self.screen.display[self.screen.cursor.y].rstrip() != line or showing not in self.text
        ):
            assert time.monotonic() < deadline, self.text
            if self.child.expect([r"(?s).+", pexpect.TIMEOUT], timeout=0.2) == 0:
                self.stream.feed(self.child.after)

    def leave(self, keys):
        self.child.send(keys)
        self.child.expect(pexpect.EOF, timeout=60)
        self.child.close()
        return self.child.exitstatus, self.child.before.decode()


@pytest.fixture
def screen(tmp_path):
    opened = []

    def start(*arguments):
        opened.append(Screen(tmp_path, *arguments))
        return opened[-1]

    yield start
    for one in opened:
        one.child.close(force=True)


def test_hoisen_from_the_first_question_with_completion_and_history(screen, tmp_path):
    terminal = screen()
    terminal.type("", ">", "Which game")
    terminal.type("h\r", ">", "Which general has South")
    terminal.type("f; w; s\r", "South>", "Turn 1")
    terminal.type("u; i b\r", "South>", "tactics phase")
    terminal.type("d u; c b\r", "North>", "[N cavalry    1]")
    terminal.type(TAB, "North>", "showdown  ")
    terminal.type(f"{CTRL_C}sco{TAB}", "North> scout")  # Ctrl-C only closes the menu
    terminal.type(f" {TAB}", "North> scout b")
    terminal.type("\r", "North>", "beats South's infantry")
    assert "Hoisen  Turn 2: North" in terminal.text
    terminal.type(UP, "North> scout b")
    terminal.type(CTRL_C, "North>")
    status, said = terminal.leave(CTRL_C)
    (path,) = tmp_path.iterdir()
    assert (status, path.read_text().splitlines()[-1]) == (0, "scout b")
    assert f"referee play {path.name}" in said


def test_the_board_stays_on_screen_after_a_long_showdown(screen, record):
    fronts = {"south archer": "a3 a2 a1 b3 b2 b1", "north cavalry": "a4 a5 a6 b4 b5"}
    units = [
        f"set {square} {unit}" for unit, squares in fronts.items() for square in squares.split()
    ]
    hands = "set hand south unit 1; set hand north unit 1"
    table = record("hoisen", f"{BEGUN}; {hands}; {';'.join(units)}; set turn 9 south tactics")
    terminal = screen(table.path)
    terminal.type("", "South>")
    terminal.type("showdown\r", "South>", "picks from North's hand")
    assert terminal.text.count("Hoisen  Turn 9") == 1
    assert "costs North 5 cards" in terminal.text


def test_senjo_in_japanese_keeps_its_columns_and_its_board_on_screen(screen, record):
    table = record("senjo", FORMED)
    terminal = screen(table.path, "--lang", "ja")
    terminal.type("", "南>")
    terminal.type("入場 死士 ｂ；e d a；e d b；e d c\r", "南>", "第3ターン：南、アクション残り1回")
    cells = terminal.screen.buffer
    rows = [cells[y] for y in range(24) if cells[y][3].data == "|"]
    assert len(rows) == 4
    assert all(row[x].data == "|" for row in rows for x in (20, 37, 54, 71))
    assert {row[8].fg for row in rows} == {"red", "cyan"}
    assert terminal.leave(CTRL_D)[0] == 0
    assert len(table.added()) == 4
