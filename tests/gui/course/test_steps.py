from unittest.mock import patch

import pytest
from PySide6.QtCore import QPointF

from engine.core.jobs import finish
from engine.course.facts import facts
from engine.course.identity import known_course
from engine.course.quoting import names_used
from engine.declarations.facts import FactGroup
from tests.gui.course.reading import caveat, open_step, page, prose
from tests.lessons import FORMAT_2, SQUARE, block

LAB = "lessons"


def go_to(user, title):
    user.open(FORMAT_2)
    while user.window.lessons.attempt.step.title != title:
        user.click(user.window.lessons.reader.next)


def add_a_point(user):
    user.lab.canvas.setFocus()
    user.press("A")


def test_a_slide_has_the_whole_stage_and_comes_a_piece_at_a_time(user):
    user.open(FORMAT_2)
    assert (user.lab.isVisible(), page(user).width() > 1000, "margin" in prose(user)) == (False, True, False)
    user.press("Space")
    assert "The margin of" in prose(user)
    user.press("PgDown", "PgUp")
    assert "The margin of" in prose(user)
    user.press("PgUp", "Z", "K", "H", "End", "Ctrl+L")
    assert ("margin" in prose(user), user.notice, user.window.workspace.has_draft) == (False, "", False)


def test_ink_stays_on_its_slide(user):
    user.open(FORMAT_2)
    user.press("D")
    user.drag(page(user).text, QPointF(20, 20), QPointF(200, 60))
    user.press("Esc", "PgDown", "PgDown")
    assert not user.scene.ink
    user.press("PgUp")
    assert [stroke.panel for stroke in user.scene.ink] == ["lesson-text"]


def test_a_step_shows_only_its_panels_and_layers(user):
    go_to(user, "Watch it learn")
    assert (user.lab.stage.shown, "w-star" in user.lab.hidden_layers) == (["canvas"], True)


def test_a_typed_answer(user):
    go_to(user, "How many?")
    user.type("fourteen")
    assert ("is not a number" in prose(user), page(user).reply.isVisible()) == (True, False)
    user.type("2^4")
    assert ("16 is every labeling" in prose(user), user.lab.is_concealed) == (True, True)
    user.type("16 - 2")
    assert ("✓ 14" in prose(user), user.lab.is_concealed) == (True, False)


def test_several_choices(user):
    go_to(user, "What is in the bound?")
    user.click(r"The margin $\gamma$")
    user.press("3", "Return")
    assert "does not mention it" in prose(user)
    user.press("3", "2")
    user.click("Check")
    assert user.window.lessons.attempt.is_right


def test_hints_follow_the_facts_and_the_text_follows_the_lab(user):
    go_to(user, "Enough examples")
    user.click("Check")
    assert ("0.223 is too high" in prose(user), caveat(user)) == (True, "")
    user.fill("Examples m", "1e4")
    assert "0.223 (now 0.0223)" in prose(user)
    assert "At the last check\n0.223 is too high" in prose(user)
    user.click("Check")
    assert "0.0223 is too low" in prose(user)
    user.fill("Examples m", "1000")
    user.click("Check")
    assert ("from 0.223 to 0.0704" in prose(user), caveat(user)) == (True, "")
    user.fill("Examples m", "10")
    assert ("from 0.223 to 0.0704" in prose(user), "has changed" in caveat(user)) == (True, True)
    user.press("PgDown", "PgUp")
    assert (user.scene.calculator.m, user.window.lessons.attempt.is_right) == ("1000", True)


def test_a_revealed_answer_puts_the_scene_back_and_a_later_change_is_pointed_out(user):
    go_to(user, "How many?")
    add_a_point(user)
    assert ("4 (now 5) points" in prose(user), "how it started" in caveat(user)) == (True, True)
    user.click("Show me")
    assert (len(user.scene.points), "Ctrl+Z" in caveat(user), "The answer: 14" in prose(user)) == (4, True, True)
    user.press("Ctrl+Z")
    assert (len(user.scene.points), "how it started" in caveat(user)) == (5, True)
    user.click("Put it back")
    assert (len(user.scene.points), "has changed" in caveat(user)) == (4, False)


def test_the_clicker_shows_a_solution_first_and_show_me_needs_one(user):
    lessons = user.window.lessons
    go_to(user, "Enough examples")
    user.press("PgDown")
    assert (lessons.attempt.at, user.scene.calculator.m, "one way" in prose(user)) == (4, "1000", True)
    user.press("PgDown")
    assert (lessons.attempt.at, user.controls_called("Show me")) == (5, [])


def test_a_question_waits_for_the_last_piece_of_text(user, tmp_path):
    open_step(user, tmp_path, "One.\n\n. . .\n\nTwo.\n" + block("question", 'choices = ["-", "+"]', "answer = 2"))
    user.press("2")
    assert (user.controls_called("+"), user.window.lessons.attempt.is_settled) == ([], False)
    user.click("More")
    user.click("+")
    assert "✓ +" in prose(user)


def test_pseudocode_comes_a_line_at_a_time_in_one_box(user, tmp_path):
    open_step(user, tmp_path, block("pseudocode", "first", ". . .", "    second"))
    assert prose(user).split() == ["A", "step", "first"]
    user.press("PgDown")
    assert prose(user).split() == ["A", "step", "first", "second"]
    assert len(page(user).text.on_show[-1].document.rootFrame().childFrames()) == 1


def test_a_look_at_another_tab_and_playing_the_labelings_are_no_change(user, tmp_path):
    open_step(user, tmp_path, SQUARE.replace("\n```\n", "\nuntil = 16\n```\n"))
    user.open_pane("why")
    user.open_pane("gallery")
    user.press("PgDown")
    assert (user.scene.points != user.window.lessons.attempt.step.scene.points, caveat(user)) == (True, "")


def test_the_answer_to_a_fact_of_the_run_plays_to_its_end(user, tmp_path):
    open_step(user, tmp_path, block("scene", 'lab = "experts"') + block("question", 'fact = "loss"'))
    user.open_pane("table")
    assert user.scene.pane == "bound"
    user.click("Show me")
    assert user.lab.playback.moment.round == user.lab.playback.length == 12


def test_a_goal_on_no_fact_says_so(user, tmp_path):
    open_step(user, tmp_path, SQUARE + block("task", 'goals = [{fact = "shatered", equals = true}]'))
    user.click("Check")
    assert "“shatered”, which is no fact" in user.notice


@pytest.mark.parametrize(
    "title",
    [
        "Why pay for the whole class?",
        "Keep growing?",
        "Does the order matter?",
        "The squeeze",
        "A bound on the average",
    ],
)
def test_facts_come_from_the_labs_own_run_and_are_never_an_ellipsis(user, title):
    lessons = user.window.lessons
    ((known, at, step),) = [
        (known, at, step)
        for known in known_course()
        for at, step in enumerate(known.lesson.steps)
        if step.title == title
    ]
    with patch.object(FactGroup, "values", side_effect=AssertionError):
        lessons.follow(known, at)
        lessons.guide.give_up()
        assert "…" not in prose(user) and "[[" not in prose(user)
        user.settle()
    assert "working out" not in prose(user)
    assert lessons.step_screen.facts.quotes.start == finish(facts(step.scene, names_used(step)))
