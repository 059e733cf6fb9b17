"""Full disks, links, rival exports, kills and Ctrl-C."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gunbai.press.export.folder import draft_for
from tests.press.measuring import fails, numbered, succeeds, write_game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc, signals and limits")
GUNBAI = [sys.executable, "-m", "gunbai"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def test_a_second_export_into_the_same_folder_is_refused(gunbai, write):
    folder = write_game(write, numbered(2))
    with draft_for(Path("build/deck/deck-png")) as draft:
        (draft / "half-done.png").touch()
        fails(gunbai("export", "png", folder, "--dpi", 30), "another export is writing")
        assert (draft / "half-done.png").exists()
    succeeds(gunbai("export", "png", folder, "--dpi", 30))


@pytest.mark.parametrize(
    ("command", "named"),
    [
        (["build"], "deck-cards.pdf"),
        (["export", "press"], "deck-press.pdf"),
        (["export", "png"], "deck-png/fronts/001-card1.png"),
        (["export", "tts"], "deck-tts/sheet-1.png"),
    ],
)
def test_a_full_disk_names_the_file_and_leaves_the_earlier_output(gunbai, write, command, named):
    import resource

    succeeds(gunbai(*command, write_game(write, numbered(2))))
    before = contents(Path("build"))
    result = subprocess.run(
        [*GUNBAI, *command, write_game(write, numbered(3))],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert f"error: build/deck/{named}: cannot be written" in result.stderr
    assert contents(Path("build")) == before


@pytest.mark.parametrize(
    ("command", "link"),
    [
        (["build"], "build"),
        (["build"], "build/deck"),
        (["export", "press"], "build/deck"),
        (["export", "png"], "build/deck/deck-png"),
        (["export", "png"], "build/deck/deck-png/fronts"),
    ],
)
def test_nothing_is_written_through_a_link(gunbai, write, tmp_path, command, link):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    Path(link).parent.mkdir(parents=True, exist_ok=True)
    Path(link).symlink_to(elsewhere)
    fails(gunbai(*command, write_game(write, numbered(1))), f"{link}: this is a link")
    assert list(elsewhere.iterdir()) == []


def test_an_out_folder_that_the_user_names_may_be_a_link(gunbai, write, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    Path("shared").symlink_to(elsewhere)
    succeeds(gunbai("build", write_game(write, numbered(1)), "--out", "shared"))
    assert (elsewhere / "deck/deck-cards.pdf").is_file()


def test_workers_end_with_a_parent_that_is_killed():
    script = (
        "import time; from gunbai.workers import in_workers\n"
        "for _ in in_workers(time.sleep, [0, 0, 600, 600], 2): print(flush=True)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as parent:
        parent.stdout.readline()
        children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text().split()
        parent.kill()
    assert len(children) >= 2
    wait_until(lambda: not any(map(is_running, children)))


@pytest.mark.parametrize("command", ["gunbai", "referee"])
def test_ctrl_c_during_start_up_shows_no_traceback(write, command):
    # The first import of click is interrupted, as a quick Ctrl-C would.
    folder = write("click.py", f"import os; os.kill(os.getpid(), {signal.SIGINT:d})").parent
    result = subprocess.run(
        [sys.executable, "-m", command, "--help"],
        cwd=folder,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        capture_output=True,
    )
    assert (result.returncode, result.stdout, result.stderr) == (1, b"", b"")
