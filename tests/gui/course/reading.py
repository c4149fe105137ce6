"""What a lesson's page says."""

from engine.course.identity import known_course
from tests.lessons import one_step


def page(user):
    return user.window.lessons.reader.page


def prose(user):
    parts = (page(user).text, page(user).remark, page(user).reply)
    return "\n".join(part.accessibleDescription() for part in parts if part.isVisible())


def caveat(user):
    label = user.window.lessons.reader.caveat
    return label.text() if label.isVisible() else ""


def step_title(user):
    return user.window.lessons.attempt.step.title


def go_to_step(user, number, title):
    """Of the course."""
    known = known_course()[number - 1]
    user.window.lessons.follow(known, [step.title for step in known.lesson.steps].index(title), has_all_text=True)
    user.settle()


def open_step(user, folder, body):
    path = folder / "one step.md"
    path.write_text(one_step(body), "utf-8")
    user.open(path)
    return path
