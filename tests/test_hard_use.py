"""What needs a process of its own: a memory cap, a full disk, a kill."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's resource limits")

ROOT = Path(__file__).parents[1]
CAPPED = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))\n"
OPEN = """
import sys; from pathlib import Path
from engine import InputError; from engine.core.jobs import finish; from engine.course.opening import open_file
try: finish(open_file(Path(sys.argv[1]), "shatter"))
except InputError as error: print(error, file=sys.stderr); sys.exit(2)
"""
WINDOW = """
import os, sys; from pathlib import Path
from gui.shell.app import create_off_screen; from gui.shell.window import Window
app = create_off_screen(); folder = Path(sys.argv[1]); window = Window(folder); window.show()
"""


def python(program, *arguments):
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60)


def document(kind, **fields):
    return json.dumps({"format": f"shatterlab-{kind}", "version": 1, **fields}, separators=(",", ":"))


def lesson(steps, text=""):
    return document("lesson", title="", steps=[{"title": "", "text": text, "scene": {"lab": "shatter"}}] * steps)


@pytest.mark.parametrize(
    ("arguments", "content", "words"),
    [
        ("shatter {}", lambda: "1,2\n" * 13_000_000, "50 MB"),
        ("shatter {}", lambda: "1\n" * 20_000_000, "lines"),
        ("shatter {}", lambda: "1," * 20_000_000, "columns"),
        ("shatter {}", lambda: "a," * 9_000 + "\n" + "1,2\n" * 900_000, "cells"),
        ("shatter {}", lambda: "x,y\n" + "1,2\n" * 100_000, "points"),
        ("shatter {}", lambda: "x,y\n1e999999999,2\n", "exponent"),
        ("shatter {}", lambda: "x,y\n" + "7" * 100_000 + ",2\n", "digits"),
        ("shatter {}", lambda: "1.5," * 99 + "1.5\n", "coordinates"),
        ("experts {}", lambda: ("1," * 5000 + "1\n") * 2, "experts"),
        ("bandit {}", lambda: ("1," * 200 + "1\n") * 2, "arms"),
        ("perceptron {} --passes 999999999", lambda: "1,2,1\n", "passes"),
        ("perceptron {} --passes 999999", lambda: ("1," * 3000 + "1\n") * 2, "coordinates × passes"),
        ("bandit --means 0.1,0.2 --rounds 999999999999", str, "rounds"),
        ("bandit --means 0.1,0.2 --rounds 1000000 --runs 1000", str, "Runs × rounds"),
        ("bound agnostic --hypotheses 9^9^9^9 --m 9", str, "exponent"),
        ("open {}", lambda: document("scene", scene={"lab": "bandits", "means": [0] * 15_000_000}), "values"),
        ("open {}", lambda: document("scene", scene={"lab": "experts", "experts": 4096, "rounds": 100_000}), "×"),
        ("open {}", lambda: "{" + '"a":[' * 1_000_000, "not a valid"),
        ("open {}", lambda: lesson(10_000), "steps"),
        ("open {}", lambda: lesson(1, "x" * 10**7), "characters"),
    ],
)
def test_past_a_limit_there_is_a_refusal_within_a_gigabyte(tmp_path, arguments, content, words):
    path = tmp_path / "big.txt"
    path.write_text(content())
    command, *rest = arguments.replace("{}", str(path)).split()
    main = "import main, sys; sys.exit(main.main())"
    done = python(CAPPED + OPEN, *rest) if command == "open" else python(CAPPED + main, command, *rest)
    path.unlink()
    assert (done.returncode, words in done.stderr, len(done.stderr) < 600) == (2, True, True), done.stderr[-300:]


@pytest.mark.parametrize(
    "failure",
    [
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))",  # as a full disk does
        "os.chdir(folder); folder = Path(); folder.chmod(0o555); os.geteuid() or os.seteuid(65534)",
    ],
    ids=["full disk", "read-only folder"],
)
def test_a_failed_save_keeps_the_old_file(tmp_path, failure):
    (tmp_path / "scene.json").write_text("the old one")
    program = f"{WINDOW}{failure}\nwindow.files.save_to(folder / 'scene.json'); print(window.notice.label.text())"
    done = python(program, tmp_path)
    assert "scene.json could not be saved" in done.stdout, done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["the old one"]


def test_work_comes_back_after_a_kill_even_in_the_middle_of_steady_editing(tmp_path):
    killed = """
from PySide6.QtCore import QTimer
def edit():
    if (folder / "settings.json").exists(): os.kill(os.getpid(), 9)
    window.lab.edit(lambda scene: scene.flipping(0))
window.lab.edit(lambda scene: scene.removing(2))
timer = QTimer(interval=100); timer.timeout.connect(edit); timer.start(); app.exec()
"""
    assert python(WINDOW + killed, tmp_path).returncode == -9
    assert python(WINDOW + "print(len(window.lab.scene.points))", tmp_path).stdout == "2\n"


def test_closing_abandons_long_work(tmp_path):
    closing = """
from PySide6.QtCore import QTimer
from engine.bandits.scene import BanditsScene
window.show_scene(BanditsScene("thompson", rounds=1_000_000, runs=200, pane="runs"))
window.exporter.record(folder / "run.gif")
QTimer.singleShot(100, lambda: (print(window.lab.busy), window.close())); app.exec(); print(window.lab.busy)
"""
    done = python(WINDOW + closing, tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "True\nFalse\n", "")
