"""Lessons for tests."""

from pathlib import Path

from engine.core.jobs import finish
from engine.course.files.reading import read_lesson
from engine.course.files.written import as_written
from engine.course.glossary import meanings_of
from engine.course.identity import known_course
from engine.course.syllabus import syllabus

FORMAT_1 = Path(__file__).parent / "fixtures" / "lesson-1.lesson"
FORMAT_2 = Path(__file__).parent / "fixtures" / "lesson-2.md"
HOMEWORK = Path(__file__).parent / "fixtures" / "homework-1.md"
STUDENTS_COPY = HOMEWORK.with_suffix(".homework")

SQUARE = """
```scene
lab = "shatter"
points = [{at = [0, 0]}, {at = [2, 0]}, {at = [0, 2]}, {at = [2, 2], positive = false}]
```
"""


def course():
    return [known.lesson for known in known_course()]


def written(text):
    return finish(read_lesson(text))


def decode_lesson(text):
    return written(text).lesson


def encode_lesson(lesson):
    return as_written(lesson).text.encode()


def one_step(body):
    """The body starts on line 4."""
    return f"# A lesson\n\n## A step\n{body}\n"


def block(name, *lines):
    return "\n".join([f"```{name}", *lines, "```", ""])


def taught_at(term):
    """The number of its lesson, and the place of its step."""
    return term.lesson, [step.title for step in course()[term.lesson - 1].steps].index(term.step)


def untaught(keys, number, at):
    """Those that have no meaning yet, in this step of this lesson. A side lesson may follow an early one."""
    last_needed = next((side.after for side in syllabus().side if side.lesson == number), number - 1)

    def is_taught(term):
        return term.lesson <= last_needed or (term.lesson == number and taught_at(term) <= (number, at))

    return {key for key in keys if not any(map(is_taught, meanings_of(key)))}
