"""Generated problems in the window."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.course.in_words import right_response
from engine.course.practice.kinds import KINDS
from tests.gui.course.reading import go_to_step, open_step, page, prose
from tests.lessons import block

LAB = "lessons"


@pytest.fixture
def problem(user, tmp_path):
    def show(kind):
        open_step(user, tmp_path, block("problem", f'kind = "{kind}"'))
        return user.window.lessons.attempt.step.question

    return show


def type_row(user, values):
    for value in values:
        user.type(value)


def test_wrong_answers_get_the_slip_then_the_hint_then_the_solution_and_the_lab(user, problem):
    question = problem("consistent-sample-size")
    too_few = question.slips[0].value
    user.type(too_few)
    assert "one too few" in prose(user) and "A hint" not in prose(user)
    user.press("Return", "Return", "Return")
    assert "A hint" not in prose(user)
    user.type(f"{too_few}.5")
    assert "close, but" in prose(user) and "A hint" in prose(user) and "One more try" in prose(user)
    assert not user.controls_called("See it in the lab")
    user.type("1")
    assert "The next whole number is" in prose(user) and not user.lab.isVisible()

    user.click("See it in the lab")
    assert user.lab.isVisible() and f"{int(question.value):,} examples" in user.headline
    assert "The next whole number is" in prose(user)
    user.click("Try again")
    assert not user.lab.isVisible() and page(user).answer.field.hasFocus()


def test_a_hand_run_is_checked_row_by_row_and_each_row_has_its_own_tries(user, problem):
    run = problem("perceptron-by-hand")
    cells = page(user).grid.cells
    for number, wanted in enumerate(run.rounds, start=1):
        assert QApplication.focusWidget() is cells[2 * number - 2]
        type_row(user, wanted.slips[0].values)
        assert [cell.is_wrong for cell in cells] == [row == number for row in (1, 1, 2, 2, 3, 3, 4, 4)]
        type_row(user, wanted.values)
        assert number == 4 or f"Right so far. Now fill in row {number + 1}" in prose(user)
    assert "Every row is right" in prose(user)


def test_a_cell_that_is_no_number_costs_no_try(user, problem):
    problem("perceptron-by-hand")
    for _ in range(4):
        user.click(page(user).grid.cells[0])
        type_row(user, ["many", "1"])
    assert "many" in prose(user) and user.window.lessons.attempt.is_open


def test_a_proof_is_put_in_order_by_clicks_and_its_lines_move_up(user, problem):
    proof = problem("halving-proof")
    buttons = page(user).choices
    false = next(line for line in range(1, 8) if line not in proof.order)
    for line in (proof.order[0], false):
        user.click(buttons[line - 1])
    assert buttons[proof.order[0] - 1].y() < buttons[false - 1].y() < buttons[proof.order[1] - 1].y()
    user.click("Check")
    assert "Your line 2 is false" in prose(user)
    user.press("Alt+1", "1")
    for line in (false, *proof.order[1:]):
        user.click(buttons[line - 1])
    user.press("Ctrl+Return")
    assert "That proves it" in prose(user)


def test_a_proof_can_be_put_in_order_by_keys(user, problem):
    proof = problem("halving-proof")
    user.press("Down")
    for line in proof.order:
        for _ in range(30):
            if not page(user).choices[line - 1].hasFocus():
                user.press("Tab")
        user.press("Space")
    user.press("Ctrl+Return")
    assert user.window.lessons.attempt.is_right


def test_practice_offers_the_lessons_met_and_remembers_a_miss(start):
    user = start("lessons")
    user.click("Start")
    assert user.control("What to practise").currentText() == "1. What learning is"
    for number in (2, 7):
        go_to_step(user, number, "Recap")
        user.click("Next")
    user.press("Ctrl+Home")
    user.click("Start")
    assert user.control("What to practise").currentText() == "My lessons so far"
    lessons = user.window.lessons
    missed = lessons.attempt.step.problem
    user.click("Show me")
    user.click("Next")
    user.quit()

    user = start("lessons")
    lessons = user.window.lessons
    user.click("Start")
    asked = []
    for _ in range(4):
        step = lessons.attempt.step
        asked.append(step.problem)
        for text in right_response(step.question, {}).typed:
            QTest.keyClicks(QApplication.focusWidget(), text.replace(",", ""))
            user.press("Return")
        assert lessons.attempt.is_right
        user.press("Return")
    assert {KINDS[each.kind].lesson for each in asked} == {2, 7}
    assert asked[-1].kind == missed.kind and asked[-1].seed != missed.seed
    user.click("The course page")
    assert "Sauer’s lemma, step" in lessons.course_page.carry_on.words.text()


def test_another_topic_brings_a_problem_on_it_at_once(user):
    user.click("Start")
    user.choose("What to practise", "7. Sauer’s lemma")
    assert KINDS[user.window.lessons.attempt.step.problem.kind].lesson == 7
    assert QApplication.focusWidget() is page(user).fields[0]
    user.press("Ctrl+Home")
    user.click("Begin")
    assert not user.controls_called("What to practise")


def test_the_figure_of_a_question_cannot_be_edited(user, problem):
    problem("perceptron-by-hand")
    start = user.scene
    canvas = user.lab.canvas
    first = canvas.spot_pixels()[0]
    user.click(canvas, QPointF(canvas.width() - 30, 40))
    user.click(canvas, first)
    user.drag(canvas, first, first + QPointF(60, 60))
    user.press("A", "N", "F", "Del")
    assert canvas.hasFocus() and user.scene == start


def test_the_way_back_from_the_glossary_leads_to_the_same_problem(user):
    user.click("Start")
    lessons = user.window.lessons
    asked = lessons.attempt.step
    go_back = lessons.visit(1, "Recap")
    assert lessons.attempt.step != asked
    go_back()
    assert (lessons.attempt.step, lessons.attempt.occasion) == (asked, "practice")


def test_fixed_points_can_only_be_flipped(user, problem):
    problem("impossible-labeling")
    start = user.scene
    canvas = user.lab.canvas
    first = canvas.spot_pixels()[0]
    user.click(canvas, QPointF(canvas.width() - 30, 40))
    assert user.scene == start and "fixed in place" in user.notice
    user.press("Esc")
    user.drag(canvas, first, first + QPointF(60, 60))
    assert user.scene == start
    user.press("Esc")
    user.click(canvas, canvas.spot_pixels()[0])
    assert user.scene == start.flipping(0)


def test_a_long_reply_is_scrolled_into_view(user, problem):
    run = problem("perceptron-by-hand")
    type_row(user, run.rounds[0].values)
    type_row(user, ["98", "99"])
    type_row(user, run.rounds[1].slips[0].values)
    reply = page(user).reply
    assert "A hint" in prose(user)
    assert reply.visibleRegion().boundingRect().height() == reply.height()


def test_practice_starts_again_with_the_topic_that_was_picked(user):
    user.click("Start")
    user.choose("What to practise", "7. Sauer’s lemma")
    user.press("Ctrl+Home")
    user.click("Start")
    assert KINDS[user.window.lessons.attempt.step.problem.kind].lesson == 7
