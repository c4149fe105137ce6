"""The steps that were skipped or missed, asked afresh."""

from engine.course.attempt import Attempt
from engine.course.identity import known_course
from engine.course.progress import CourseProgress
from engine.text.words import counted
from gui.course.detours.detour import Detour
from gui.course.guide import Guide
from gui.course.shelf import Shelf
from gui.course.step_screen import StepScreen


class Review(Detour):
    def __init__(self, screen: StepScreen, guide: Guide, shelf: Shelf, progress: CourseProgress) -> None:
        super().__init__(screen, guide)
        self._shelf = shelf
        self._progress = progress
        self._to_come: list[tuple[str, int]] = []  # from the one on show

    def due(self) -> list[tuple[str, int]]:
        """Each a lesson and one of its steps."""
        lesson_ids = [*(known.id for known in known_course()), *self._shelf.opened, *self._shelf.own]
        return self._progress.to_review(dict.fromkeys(lesson_ids))

    def begin(self) -> None:
        self._to_come = self.due()

    def resume(self) -> None:
        while self._to_come:
            lesson_id, at = self._to_come[0]
            known = self._shelf.find_if_sound(lesson_id)
            if known and at < len(known.lesson.steps) and not self._shelf.own.is_unfinished(lesson_id):
                self.page_wanted.emit(None)
                attempt = Attempt(known.lesson, at, occasion="review").with_all_text()
                self._guide.enter(attempt, self._progress.of(lesson_id))
                return
            del self._to_come[0]
        self.ended.emit()
        left = len(self.due())
        self.informed.emit(
            f"{counted(left, 'step')} will come back next time." if left else "Nothing is left to review."
        )

    def turn(self, by: int) -> None:
        if by > 0:
            del self._to_come[:1]
            self.resume()
