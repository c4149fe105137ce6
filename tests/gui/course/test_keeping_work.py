"""Nothing that a student has solved, or a lecturer has written, goes when they move on."""

import pytest

from engine.core import limits
from tests.gui.course.reading import go_to_step
from tests.lessons import course, decode_lesson

LAB = "lessons"
LONG = "x" * (limits.LESSON_TEXT + 1)


def go_to_task(user):
    user.example("VC dimension")
    while user.window.lessons.attempt.step.title != "One set is enough":
        user.click(user.window.lessons.reader.next)


def test_a_solution_and_its_tick_stay_until_the_step_is_started_again(start):
    user = start("lessons")
    go_to_task(user)
    user.press("N", "Up", "Ctrl+Return")
    solution = user.scene
    user.press("PgDown", "PgUp")
    assert (user.scene, user.window.lessons.attempt.is_right) == (solution, True)
    user.quit()
    user = start()
    lessons = user.window.lessons
    assert (user.scene, lessons.attempt.is_right) == (solution, True)
    user.click("Try again")
    assert (user.scene, lessons.attempt.is_right) == (lessons.attempt.step.scene, False)
    user.press("Ctrl+Z")
    assert user.scene == solution


def test_a_try_outlasts_a_look_at_the_solution(user):
    go_to_task(user)
    user.press("N", "Left")
    own = user.scene
    user.click("Show me")
    user.press("PgDown", "PgUp")
    assert (user.scene, user.window.lessons.attempt.is_settled) == (own, False)


def test_a_right_answer_stays_until_the_lesson_is_started_again(user):
    lessons = user.window.lessons
    go_to_step(user, 10, "The worst case")
    user.press(str(lessons.attempt.step.question.answer), "PgDown", "PgUp")
    assert (lessons.attempt.at, lessons.attempt.is_right, user.lab.playback.moment.round) == (3, True, 16)
    user.lesson_menu("Start this lesson again")
    user.click("Start again")
    go_to_step(user, 10, "The worst case")
    assert user.lab.is_concealed


@pytest.mark.parametrize("field", ["Text", "The step’s title", "The lesson’s title"])
def test_text_that_is_refused_is_kept_and_never_left_out_of_a_file(start, field):
    user = start("shatter")
    user.press("Ctrl+L", "Ctrl+L")
    user.write(field, LONG)
    user.choose("Steps", "Step 1")
    user.press("Ctrl+S")
    assert "cannot be saved yet" in user.notice
    user.quit()
    user = start("lessons")
    user.choose("Steps", "Step 2")
    widget = user.control(field)
    assert (widget.property("plainText") or widget.text()).endswith(LONG)


def test_an_edit_on_the_canvas_belongs_to_the_step(start, tmp_path):
    user = start("shatter")
    user.press("Ctrl+L", "Ctrl+L")
    user.lab.canvas.setFocus()
    user.press("A")
    user.choose("Steps", "Step 1")
    assert len(user.scene.points) == 3
    user.click("Try it")
    user.press("Ctrl+S")
    user.answer_dialog(tmp_path / "mine.md")
    user.click("Edit")
    assert [len(step.scene.points) for step in decode_lesson((tmp_path / "mine.md").read_text()).steps] == [3, 4]
    user.lab.setFocus()
    user.press("Ctrl+Z")
    assert (user.window.lessons.attempt.at, len(user.scene.points)) == (1, 3)


def test_a_copy_is_a_lesson_of_its_own_beside_the_earlier_draft(start):
    user = start("shatter")
    user.press("Ctrl+L")
    user.example(course()[0].title)
    user.lesson_menu("Edit a copy")
    user.write("The step’s title", " (mine)")
    user.click("Try it")
    user.quit()
    user = start()
    assert user.window.lessons.attempt.step.title.endswith(" (mine)")
    titles = {own.written.title for own in user.window.lessons.shelf.own.values()}
    assert titles == {"My lesson", course()[0].title}


def test_lessons_with_one_title_have_their_own_progress(start, tmp_path):
    for lab in ("shatter", "experts"):
        user = start(lab)
        user.lesson_menu("Start a new lesson")
        user.window.lessons.writer.editor.lesson_title.setFocus()
        user.type("Week 3")
        user.press("Ctrl+L", "Ctrl+S")
        user.answer_dialog(tmp_path / f"{lab}.md")
        user.quit()
    user = start()
    user.open(tmp_path / "shatter.md")
    user.click("Next")
    user.open(tmp_path / "experts.md")
    assert user.window.lessons.attempt.at == 0
    user.open(tmp_path / "shatter.md")
    assert user.window.lessons.attempt.at == 1


def test_a_draft_is_deleted_only_on_the_users_word(start):
    user = start("shatter")
    user.press("Ctrl+L")
    user.window.autosave.save()
    user.lesson_menu("Delete this lesson")
    assert user.window.workspace.has_draft
    user.click("Delete")
    user.quit()
    assert not start().window.workspace.has_draft
