"""Honest progress, the review, and what an earlier release has stored."""

import shutil

from tests.gui.course.reading import go_to_step, prose, step_title
from tests.lessons import course
from tests.own import ROOT

LAB = "lessons"


def card(user, number):
    return user.window.lessons.course_page.cards[number - 1]


def states(user):
    return user.window.lessons.reader.dots.states


def test_skipping_earns_no_tick(user):
    user.click("Halving")
    for _ in course()[9].steps:
        while user.window.lessons.attempt.has_more_text:
            user.click(user.window.lessons.reader.next)
        user.click(user.window.lessons.reader.next)
    assert "gets its tick once you solve" in user.notice
    user.press("Ctrl+Home")
    assert card(user, 10).accessibleDescription().endswith("0 of 9 solved, 9 skipped")
    assert not user.window.memory.progress.is_finished(card(user, 10).known.id)


def test_a_class_is_not_told_about_ticks(user):
    go_to_step(user, 10, "Practice: be Halving’s adversary")
    user.press("F5", "PgDown", "PgDown")
    assert (step_title(user), user.notice) == ("Nobody is perfect", "")


def test_solving_everything_earns_it_without_reaching_the_end(user, tmp_path):
    path = tmp_path / "two.md"
    path.write_text('# Two\n## A\n```question\nvalue = "2"\n```\n## B\nThe end.\n')
    user.open(path)
    user.type("2")
    assert user.window.memory.progress.is_finished(user.window.lessons.lesson_id)


def test_states_and_answers_come_back_and_the_review_asks_what_was_missed(start):
    user = start("lessons")
    go_to_step(user, 1, "Count the mistakes")
    user.type("3")
    user.type("3/20")
    user.click("Next")
    user.click("Show me")
    go_to_step(user, 1, "The one assumption")
    user.press("2")
    user.quit()

    user = start("lessons")
    assert [states(user)[at] for at in (2, 3, 6)] == ["hinted", "revealed", "done"]
    go_to_step(user, 1, "Count the mistakes")
    assert "Earlier you answered: 3, then 0.15." in prose(user)

    user.press("Ctrl+Home")
    user.click("Try them again")
    assert (step_title(user), "✓" in prose(user)) == ("Count the mistakes", False)
    user.type("0.15")
    user.click("Next")
    assert step_title(user) == "A perfect fit"
    user.click("Skip")
    assert (user.window.lessons.shows_course, user.notice) == (True, "1 step will come back next time.")


def test_progress_in_the_earlier_course_is_carried_over(start, tmp_path):
    shutil.copy(ROOT / "tests/fixtures/progress-1.json", tmp_path / "progress.json")
    user = start("lessons")
    user.press("Ctrl+Home")
    assert card(user, 3).accessibleDescription().endswith("Finished in the earlier course")
    user.click("Continue")
    assert (step_title(user), "✓ Done" in prose(user)) == ("One set is enough", True)
    assert user.scene.places[1] == (0, 2)


def test_stored_states_open_whole(start, tmp_path):
    shutil.copy(ROOT / "tests/fixtures/progress-1-states.json", tmp_path / "progress.json")
    user = start("lessons")
    user.click("Continue")
    assert (states(user)[2:4], "3, then 0.15" in prose(user)) == (["hinted", "revealed"], True)
