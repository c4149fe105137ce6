import re

import pytest

from engine.course.answers import wanted_number
from engine.course.identity import known_course
from engine.course.in_words import right_response
from engine.course.lesson import HandRun, Ordering
from tests.gui.course.reading import go_to_step, page, prose, step_title
from tests.lessons import FORMAT_1, course

LAB = "lessons"


def solve(user, step):
    """A question by keyboard, after a wrong answer. A task is checked too early, and then given its solution."""
    question = step.question
    if step.task:
        user.press("Ctrl+Return")
        assert "Not yet" in prose(user)
        user.lab.edit(step.task.solution.staged_like)
        user.press("Ctrl+Return")
    elif question.is_typed:
        user.type("-7")
        assert "Not −7" in prose(user)
        right_number = wanted_number(question, user.window.lessons.step_screen.facts.quotes.start)
        user.type(f"{right_number.value:.12g}")
    elif isinstance(question, HandRun):
        for value in right_response(question, {}).typed:
            user.type(value.replace("−", "-"))
    elif isinstance(question, Ordering):
        for line in question.order:
            user.click(user.window.lessons.reader.page.choices[line - 1])
        user.press("Ctrl+Return")
    elif question.takes_several:
        user.press(*(f"Alt+{choice}" for choice in question.right_choices), "Ctrl+Return")
    else:
        (right,) = question.right_choices
        user.press(f"Alt+{right % len(question.choices) + 1}")
        assert "Not that one" in prose(user)
        user.press(str(right))


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.title)
def test_a_lesson_is_solved_from_its_card_to_its_tick(user, lesson):
    lessons = user.window.lessons
    user.click(lesson.title)
    lesson_id = lessons.lesson_id
    for step in lesson.steps:
        assert (lessons.attempt.step, user.lab.is_concealed) == (step, step.question is not None)
        while lessons.attempt.has_more_text:
            user.press("PgDown")
        if step.challenge:
            solve(user, step)
        assert ("✓" in prose(user), user.lab.is_concealed) == (step.challenge is not None, False), step.title
        assert "[[" not in prose(user)
        user.click(lessons.reader.next)
    assert user.window.memory.progress.is_finished(lesson_id)


def test_a_clicker_goes_through_rounds_then_the_answer_then_steps(user):
    go_to_step(user, 10, "One expert is perfect")
    user.press("PgDown", "PgDown", "PgUp")
    assert (step_title(user), user.lab.playback.moment.round) == ("One expert is perfect", 1)
    user.press(*["PgDown"] * 5)
    assert (step_title(user), user.lab.is_concealed) == ("The worst case", True)
    user.press("PgDown")
    assert ("The answer: 12" in prose(user), user.lab.playback.moment.round) == (True, 16)
    user.press("H")
    assert ("The answer" in prose(user), user.lab.is_concealed, user.lab.playback.moment.round) == (False, True, 0)


def test_a_clicker_unfolds_a_proof_and_a_task_breaks_it(user):
    go_to_step(user, 10, "Take the perfect expert away")
    user.click("Let the perfect one slip")
    user.click("Check")
    assert ("✓ Done" in prose(user), user.headline) == (True, "“h30” slips in round 3, so line 3 fails")

    user.window.lessons.follow(known_course()[9], 4)
    user.settle()
    for line in (1, 2, 3, 4):
        assert (page(user).proof.reading.unfolded, user.headline[:6]) == (line, f"Line {line}")
        user.press("PgDown")
    assert step_title(user) == "Take the perfect expert away"


def test_the_adversary_is_shown_the_sliver_that_is_left(user):
    go_to_step(user, 9, "Be the adversary")
    for place in ((-2.4, 3.5), (4.3, -1.6)):
        canvas = user.lab.focusProxy()
        user.click(canvas, canvas.view.to_pixel(place))
    user.click("Check")
    spot = re.search(r"works now is \((.+), (.+)\)", prose(user).replace("−", "-")).groups()
    user.click(canvas, canvas.view.to_pixel(tuple(map(float, spot))))
    user.click("Check")
    assert "✓ Done" in prose(user)


def test_progress_is_remembered_and_the_labs_are_left_alone(start):
    first = start("shatter")
    own = first.scene
    first.go_to("lessons")
    first.pick(first.window.menus.examples, "VC dimension")
    first.click("Skip")
    first.window.close()
    second = start()
    assert second.window.lessons.attempt.step.title == "The definition"
    second.go_to("shatter")
    assert second.scene == own


def test_the_first_start_offers_the_course_once(start):
    user = start("shatter")
    user.window.offer_first_lesson()
    user.click("See the course")
    user.click("Begin")
    assert user.window.lessons.attempt.lesson == course()[0]
    user.window.close()
    user = start("shatter")
    user.window.offer_first_lesson()
    assert user.notice == ""


def test_an_opened_lesson_is_text_and_its_task_offers_only_its_controls(user):
    user.open(FORMAT_1)
    assert 'all 3 rounds? It costs $5 or $10. <img src="/etc/passwd">' in prose(user)
    user.click("Skip")
    with pytest.raises(ValueError, match="not enough"):
        user.control("Failure δ")
    user.fill("Examples m", "1e5")
    user.click("Check")
    assert "✓ Done" in prose(user)
