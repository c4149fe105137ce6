import json

import pytest

from engine import commands


@pytest.fixture
def answering(tmp_path, capsys, monkeypatch):
    """Runs a command beside the given files. It returns the JSON, or None, and what went to standard error."""
    monkeypatch.chdir(tmp_path)

    def run(line, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, "utf-8")
        status = commands.run([*line.split(), "--json"])
        printed = capsys.readouterr()
        return (json.loads(printed.out) if status == 0 else None), printed.err

    return run
