import pytest
from PySide6.QtCore import QObject

from engine.core.errors import InputError
from gui.session.tasks import Computation


class Doubler(QObject):
    """Asks for twice a number. While `is_held`, no job ends."""

    def __init__(self):
        super().__init__()
        self.is_held = False
        self.started = []
        self.delivered = []
        self.refusals = []
        self.computation = Computation(self, self.delivered.append)
        self.computation.refused.connect(self.refusals.append)

    def ask(self, number, shelf=""):
        return self.computation.ask(number, lambda: self._make_job(number), shelf)

    def _make_job(self, number):
        if number < 0:
            raise InputError("That is negative.")
        self.started.append(number)
        return self._job(number)

    def _job(self, number):
        while self.is_held:
            yield 0.5
        if number > 100:
            raise InputError("That is too large.")
        return 2 * number


@pytest.fixture
def doubler(qtbot):
    doubler = Doubler()
    yield doubler
    doubler.computation.cancel()


def test_a_repeated_question_is_not_worked_out_again(doubler):
    assert doubler.ask(3)
    assert not doubler.ask(3)
    assert doubler.started == [3]
    assert doubler.delivered == [6]


def test_a_shelf_answers_at_once(doubler):
    doubler.ask(3, shelf="odd")
    doubler.ask(4, shelf="even")
    doubler.is_held = True
    assert doubler.ask(3, shelf="odd")
    assert not doubler.computation.busy
    assert doubler.started == [3, 4]
    assert doubler.delivered == [6, 8, 6]


def test_a_question_that_was_cancelled_unanswered_is_new(doubler):
    doubler.is_held = True
    doubler.ask(3)
    doubler.computation.cancel()
    doubler.is_held = False
    assert doubler.ask(3)
    assert doubler.delivered == [6]


def test_an_answered_question_is_new_only_once_it_is_forgotten(doubler):
    doubler.ask(3)
    doubler.computation.cancel()
    assert not doubler.ask(3)
    doubler.computation.forget()
    assert doubler.ask(3)


def test_a_superseded_question_is_never_answered(doubler, qtbot):
    doubler.is_held = True
    doubler.ask(3)
    doubler.ask(4)
    doubler.is_held = False
    qtbot.waitUntil(lambda: not doubler.computation.busy)
    assert doubler.delivered == [8]


@pytest.mark.parametrize(("number", "message"), [(-1, "That is negative."), (101, "That is too large.")])
def test_a_refusal_in_making_or_running_the_job_is_reported_once(doubler, number, message):
    doubler.ask(3)
    doubler.ask(number)
    assert not doubler.ask(number)
    assert doubler.refusals == [message]
    assert doubler.computation.result is None
    assert not doubler.computation.busy
