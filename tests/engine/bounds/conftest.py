import json

import pytest

from engine import commands
from tests.engine.bounds.own import MarginBound, registered


@pytest.fixture
def own_bound():
    with registered(MarginBound):
        yield MarginBound


@pytest.fixture
def ask(capsys):
    """Runs the command, and gives its JSON, or else its complaint."""

    def ask(arguments, command="bound"):
        status = commands.run([command, *arguments.split(), "--json"])
        out, err = capsys.readouterr()
        assert status in (0, commands.BAD_INPUT)
        return json.loads(out) if status == 0 else err

    return ask
