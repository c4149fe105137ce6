import pytest

from tests.gui.course.reading import prose
from tests.lessons import FORMAT_1, course

LAB = "lessons"

# A right answer to each task, by keyboard alone.
SOLUTIONS = {
    "When no hypothesis is perfect": ["Right"] * 5,
    "Use the bound as a penalty": ["Right"] * 14,
    "Separate them": ["P", "Left", "Left", "Left"],
    "Find an impossible labeling": ["P", "F"],
    "One set is enough": ["N", "Up"],
    "Rectangles": ["N", *["Down"] * 3, "N", *["Down"] * 3, "A", *["Up"] * 3],
    "The VC bound": ["Right"] * 17,
    "Be the adversary": [
        *("A", *["Right"] * 3, *["Down"] * 6, "A"),
        *(*["Left"] * 9, *["Up"] * 7, "A", "A"),
        *("Left", "Up", "A"),
    ],
    "Beat any rule that you can foresee": ["Up", "Down"] * 6,
    "You see only what you pull": ["1"] * 10,
}


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.title)
def test_walking_a_lesson_by_keyboard_with_a_wrong_and_then_a_right_answer(user, lesson):
    lessons = user.window.lessons
    user.pick(user.window.menus.examples, lesson.title)
    lesson_id = lessons.lesson_id
    for step in lesson.steps:
        assert (lessons.attempt.step, user.lab.is_concealed) == (step, step.question is not None)
        if step.question:
            user.press(f"Alt+{step.question.answer % len(step.question.choices) + 1}")
            assert ("Not that one" in prose(user), user.headline) == (True, "What do you expect?")
            user.press(str(step.question.answer))
        elif step.task:
            user.press("Ctrl+Return")
            assert "Not yet" in prose(user)
            user.press(*SOLUTIONS[step.title], "Ctrl+Return")
        assert ("✓" in prose(user), user.lab.is_concealed) == (step.challenge is not None, False), step.title
        assert "[[" not in prose(user) and "…" not in prose(user)
        user.settle()
        user.picture()
        lessons.reader.page.text.grab()
        assert lessons.reader.page.text.type_size >= 17, step.title
        while lessons.attempt.step == step and not user.window.memory.progress.is_finished(lesson_id):
            user.press("PgDown")
    assert user.window.memory.progress.is_finished(lesson_id)


def test_a_clicker_goes_through_rounds_then_the_answer_then_steps(user):
    user.pick(user.window.menus.examples, "Halving")
    user.press("PgDown", "PgDown", "PgUp")
    assert (user.window.lessons.attempt.at, user.lab.playback.moment.round) == (0, 1)
    user.press("PgDown", "PgDown", "PgDown")
    assert (user.window.lessons.attempt.at, user.lab.is_concealed) == (1, True)
    user.press("PgDown")
    assert ("The answer: 12" in prose(user), user.lab.playback.moment.round) == (True, 16)
    user.press("H")
    assert ("The answer" in prose(user), user.lab.is_concealed, user.lab.playback.moment.round) == (False, True, 0)


def test_progress_is_remembered_and_the_labs_are_left_alone(start):
    first = start("shatter")
    own = first.scene
    first.go_to("lessons")
    first.pick(first.window.menus.examples, "VC dimension")
    first.click("Skip")
    first.click("Show me")
    first.window.close()
    second = start()
    assert second.window.lessons.attempt.step.title == "One set is enough"
    second.go_to("shatter")
    assert second.scene == own


def test_the_first_start_offers_the_first_lesson_once(start):
    user = start("shatter")
    user.window.offer_first_lesson()
    user.click("First lesson")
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
