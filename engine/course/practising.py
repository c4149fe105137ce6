"""What a student's progress means for practice."""

from engine.course.lesson import Lesson
from engine.course.practice.choosing import next_problem
from engine.course.progress import CourseProgress, LessonProgress
from engine.course.syllabus import main_line

_SO_FAR = "so far"
_ALL = "all"


def topics_on_offer(progress: CourseProgress) -> dict[str, str]:
    """The first is the usual one."""
    numbered = enumerate(main_line(), start=1)
    each = {str(number): f"{number}. {known.title}" for number, known in numbered}
    so_far = {_SO_FAR: "My lessons so far"} if _lessons_met(progress) else {}
    return {**so_far, **each, _ALL: "The whole course"}


def next_practice(progress: CourseProgress, topic: str) -> Lesson:
    """As a lesson of one step."""
    numbers = range(1, len(main_line()) + 1)
    lessons = [number for number in numbers if topic in (str(number), _ALL)] or _lessons_met(progress) or [1]
    shaky = [number for number in lessons if progress.to_review([main_line()[number - 1].id])]
    return Lesson("Practice", (next_problem(progress.practice, lessons, shaky),))


def _lessons_met(progress: CourseProgress) -> list[int]:
    """Those whose recap the student has reached."""
    met = []
    for number, known in enumerate(main_line(), start=1):
        own = progress.lessons.get(known.id, LessonProgress())
        recap = [step.title for step in known.lesson.steps].index("Recap")
        if own.is_finished or own.is_carried_over or any(own.states(known.lesson)[recap:]):
            met.append(number)
    return met
