"""How a student's try at one step is going."""

from collections.abc import Set
from typing import NamedTuple, Self

from engine.course import markup
from engine.course.answers import Miss
from engine.course.lesson import Lesson, Step
from engine.declarations.scene import Scene


class Attempt(NamedTuple):
    lesson: Lesson
    at: int = 0  # which step, from 0
    clicks: int = 0  # how many of its text's pauses have been passed
    ticked: frozenset[int] = frozenset()  # where several choices are right
    ruled_out: frozenset[int] = frozenset()  # where one is
    miss: Miss | None = None  # the last
    typed: str = ""  # the last number that was given
    checked: Scene | None = None  # what the lab held when a task was last checked, or its solution was shown
    is_right: bool = False
    is_shown: bool = False

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]

    @property
    def is_last(self) -> bool:
        return self.at == len(self.lesson.steps) - 1

    @property
    def pieces(self) -> list[str]:
        return markup.pieces_of(self.step.text)

    @property
    def has_more_text(self) -> bool:
        return self.clicks < len(self.pieces) - 1

    @property
    def is_settled(self) -> bool:
        return self.is_right or self.is_shown

    @property
    def is_open(self) -> bool:
        """Its question or task is on show, and waits for an answer."""
        return self.step.challenge is not None and not self.has_more_text and not self.is_settled

    @property
    def can_be_shown(self) -> bool:
        task = self.step.task
        return self.is_open and (task is None or task.solution is not None)

    @property
    def hides_verdict(self) -> bool:
        return self.step.question is not None and not self.is_settled

    @property
    def scene_meant(self) -> Scene | None:
        """The one that the words on show are about."""
        if self.is_settled and self.checked:
            return self.checked
        return self.step.scene

    def caveat(self, in_lab: Scene) -> str:
        """What must be said, if the lab no longer holds that scene."""
        meant = self.scene_meant
        if meant is None or meant.unstaged() == in_lab.unstaged():
            return ""
        if self.step.task and self.is_settled:
            return "The lab has changed since this was solved."
        if self.step.question:
            return "The lab has changed. This question is about how it started."
        return "The text is about how the lab started."

    def with_all_text(self) -> Self:
        return self._replace(clicks=len(self.pieces) - 1)

    def judged(self, miss: Miss | None, ruled_out: Set[int] = frozenset()) -> Self:
        return self.with_all_text()._replace(miss=miss, is_right=miss is None, ruled_out=self.ruled_out | ruled_out)

    def shown(self) -> Self:
        return self.with_all_text()._replace(miss=None, is_shown=True)
