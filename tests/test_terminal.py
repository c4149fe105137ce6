"""The commands in a terminal: interrupted, cut off by a pipe, or redirected on Windows."""

import os
import signal
import subprocess
import sys

import pytest

from tests.own import ROOT

PIPE = subprocess.PIPE


def shatterlab(*arguments, stdout=PIPE, **environment):
    command = [sys.executable, ROOT / "main.py", *arguments]
    return subprocess.Popen(command, stdout=stdout, stderr=PIPE, env=os.environ | environment)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
@pytest.mark.parametrize("command", ["bandit --means 0.1,0.9 --rounds 1000000 --runs 200", "selftest"])
def test_ctrl_c_stops_it_quietly(tmp_path, command):
    ready = tmp_path / "ready.py"
    ready.write_text((ROOT / "tests/fixtures/own/sources.py").read_text("utf-8") + "print('ready')", "utf-8")
    with shatterlab(*command.split(), "--load", ready, TMPDIR=str(tmp_path)) as process:
        assert process.stderr.readline() == b"ready\n"
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", -signal.SIGINT)


@pytest.mark.parametrize("command", ["facts", "bound vc --vc 3 --m 100", "--help", "bound --help"])
def test_a_reader_that_has_gone_is_no_error(command):
    reader, writer = os.pipe()
    os.close(reader)
    with shatterlab(*command.split(), stdout=writer) as process:
        os.close(writer)
        assert process.stderr.read() == b""


def test_output_is_utf_8_whatever_the_code_page(tmp_path):
    (tmp_path / "points.csv").write_text("x,label\n2,-1\n")
    with shatterlab("perceptron", tmp_path / "points.csv", "--no-bias", PYTHONIOENCODING="cp1252") as process:
        assert "−2" in process.communicate()[0].decode("utf-8")


def test_the_window_starts_without_the_readers_of_tables_or_the_other_subjects(tmp_path):
    start = f"""
import sys, pathlib, main
from gui.shell import app, launch
app.create_off_screen()
app.Window(pathlib.Path({str(tmp_path)!r})).show()
print(*sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", start], cwd=ROOT, capture_output=True, text=True, check=True)
    modules = done.stdout.split()
    readers = ("bs4", "arff", "python_calamine", "engine.formats.tables.", "engine.formats.importing")
    assert "gui.shell.files" in modules
    assert [name for name in modules if name.startswith(readers)] == []
    assert {"engine.bounds.views", "engine.api", "engine.commands.shatter"}.isdisjoint(modules)
    assert {"engine.bandits", "engine.bounds", "engine.experts"}.isdisjoint(modules)
