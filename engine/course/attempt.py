"""How a student's try at one step is going."""

from typing import NamedTuple, Self

from engine.course.lesson import Lesson, Step


class Attempt(NamedTuple):
    lesson: Lesson
    at: int = 0  # which step, from 0
    misses: tuple[int, ...] = ()  # the wrong choices, or a 0 for each failed check
    is_right: bool = False
    is_shown: bool = False

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]

    @property
    def is_last(self) -> bool:
        return self.at == len(self.lesson.steps) - 1

    @property
    def is_settled(self) -> bool:
        return self.is_right or self.is_shown

    @property
    def hides_verdict(self) -> bool:
        return self.step.question is not None and not self.is_settled

    @property
    def outcome(self) -> str:
        question = self.step.question
        if not self.is_settled:
            return "Not that one." if question else "Not yet."
        if question:
            answer = question.choices[question.answer - 1]
            return f"✓ {answer}" if self.is_right else f"The answer: {answer}"
        return "✓ Done" if self.is_right else "Here is one way"

    def judged(self, is_right: bool, choice: int = 0) -> Self:
        if is_right:
            return self._replace(is_right=True)
        return self._replace(misses=(*self.misses, choice))
