"""One fresh problem after another."""

from engine.course.attempt import Attempt
from engine.course.lesson import Lesson
from engine.course.practising import next_practice, topics_on_offer
from engine.course.progress import CourseProgress, LessonProgress
from gui.course.detours.detour import Detour
from gui.course.guide import Guide
from gui.course.step_screen import StepScreen


class Practice(Detour):
    def __init__(self, screen: StepScreen, guide: Guide, progress: CourseProgress) -> None:
        super().__init__(screen, guide)
        self._progress = progress
        self._topic = ""
        self._picked_topic = ""  # by the student, from the list
        self._problem: Lesson | None = None  # as a lesson of one step
        self._work = LessonProgress()
        self._is_counted = False
        self._menu = screen.reader.heading.topic
        self._menu.picked.connect(self._change_topic)
        guide.changed.connect(self.store)

    def begin(self, topic: str) -> None:
        topics = topics_on_offer(self._progress)
        self._topic = topic or self._picked_topic or next(iter(topics))
        self._problem = None
        self._menu.offer(topics)
        self._menu.show_value(self._topic)

    def resume(self) -> None:
        if self._problem is None:
            self._problem = next_practice(self._progress, self._topic)
            self._work = LessonProgress()
            self._is_counted = False
        self.page_wanted.emit(None)
        self._guide.enter(Attempt(self._problem, occasion="practice"), self._work)

    def turn(self, by: int) -> None:
        if by > 0:
            self.store()
            self._problem = None
            self.resume()

    def store(self) -> None:
        """A problem counts once, as soon as it is solved, shown, missed or skipped."""
        if self._problem is None or self._is_counted:
            return
        work = self._work.work_on(Attempt(self._problem))
        exercise = self._problem.steps[0].problem
        if exercise and (work.best_state or work.was_helped):
            self._progress.practice.add(exercise.kind, was_solved=work.best_state == "done")
            self._is_counted = True

    def _change_topic(self, topic: str) -> None:
        if topic != self._topic:
            self._topic = topic
            self._picked_topic = topic
            self.turn(1)
        self._guide.take_focus()
