import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_the_wheel_works_without_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    assert Path(wheel).stat().st_size < 45_000_000
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site), "GUNBAI_HOME": str(tmp_path)}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    assert str(site) in run("-c", "from gunbai.inputs.files import *; print(BUNDLED_LAYOUTS)")
    run("-m", "gunbai", "build", "hoisen", "--lang", "en")
    parts = {path.name for path in tmp_path.glob("build/hoisen/*")}
    assert parts == {f"hoisen-{part}-en.pdf" for part in ("cards", "rules", "mat", "box")}
    run("-m", "gunbai", "init", "mine")
    run("-m", "gunbai", "proof", "mine")
    assert "Archer" in run("-m", "referee", "rule", "hoisen", "archer", "--lang", "en")
    assert {"gunbai/preview/page.js", "referee/simulate/report/page.html"} < set(archive.namelist())
