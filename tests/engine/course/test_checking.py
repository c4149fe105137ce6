import json

import pytest

from engine import check_lesson, commands
from engine.core.jobs import finish
from engine.course.checking import check_file
from engine.text.formulas import Latex, outlines
from tests.lessons import FORMAT_2, SQUARE, block, one_step

NESTED = r"\frac{1}{" * 20 + "x" + "}" * 20


def shatter(*lines):
    return block("scene", 'lab = "shatter"', *lines)


def test_a_sound_lesson():
    assert check_lesson(FORMAT_2) == {"steps": 6, "problems": []}


@pytest.mark.parametrize(
    ("body", "culprit", "words"),
    [
        ("Fine.\n\nThese [[pionts]]." + SQUARE, "pionts", "Did you mean “points”?"),
        ("A slide with [[points]].", "[[points]]", "A slide has no scene"),
        (SQUARE + block("question", 'hint = "a"', 'fact = "dichotomes"'), "dichotomes", "no fact “dichotomes”"),
        (SQUARE + block("question", 'fact = "shattered"'), "```question", "no number"),
        ("It is [[own_mistakes]]." + SQUARE, "own_mistakes", "has no value"),
        (SQUARE + block("question", "value = 4", 'slips = [{value = "2+2", reply = ""}]'), "2+2", "count as right"),
        (SQUARE + block("task", 'goals = [{fact = "shatered", equals = true}]'), "shatered", "“shattered”?"),
        (SQUARE + block("task", 'goals = [{fact = "points", equals = 4}]'), "goals", "solved from the start"),
        (
            SQUARE + block("task", 'solution.lab = "shatter"', 'goals = [{fact = "points", at_least = 5}]'),
            "goals",
            "misses the goal on “points”, which there is 0",
        ),
        (shatter('panels = ["canvass"]'), "canvass", "no panel"),
        (shatter('panels = ["growth-plot"]'), "growth-plot", "not on the tab"),
        (shatter('hidden_layers = ["gird"]'), "gird", "no layer"),
        (shatter('controls = ["snapp"]'), "snapp", "no control"),
        ("Fine.\n" + r"$\frac{1}{$", "frac", "not complete LaTeX"),
        ("Fine.\n" + r"$\gama$", "gama", "is not known"),
        (f"Fine.\n$${NESTED}$$", "frac", "nested too deeply"),
        (block("question", "answer = 1", r'choices = ["a", "$\\sqrt{$"]'), "sqrt", "cannot be set"),
        ("Fine.\n\n![A cat](cat.png)", "cat.png", "not inside the lesson"),
        ("Fine.\n\n![A cat](data:image/png;base64,AAAA)", "AAAA", "PNG, JPEG or GIF"),
        ("Fine.\n\n##Next", "##Next", "space after ##"),
        ("Fine.\n\n|a|b|\n|-|-|\n" + "|1|2|\n" * 300, "|a|b|", "600 cells"),
        (block("quiz", "choices = [1, 2]"), "quiz", "shown as code"),
        (block("pseudocode", "a", "    ```", "b"), "pseudocode", "does not end a block"),
        ("Fine, at $5.\n" + r"So $\gamma is small.", "gamma", "a $ at each end"),
        ("One.\n\n...\n\nTwo.", "...", "A pause has spaces"),
        (block("scene", 'lab = "bounds"', 'controls = ["m"]'), "controls", "“calculator.m”"),
        (block("questoin", "answer = 1"), "questoin", "shown as code"),
    ],
)
def test_a_problem_is_reported_on_its_line(body, culprit, words):
    text = one_step(body)
    _, (problem,) = finish(check_file(text))
    assert culprit in text.split("\n")[problem.line - 1]
    assert words in problem.message


def test_a_fault_in_one_step_does_not_hide_the_problems_of_the_next():
    text = one_step(block("scene", "lab =") + "[[points]]\n## Next\n[[m]]")
    steps, problems = finish(check_file(text))
    assert (steps, [problem.line for problem in problems]) == (2, [5, 9])


@pytest.mark.parametrize(
    ("before", "after"),
    [(r"\frac{1}{", "}"), ("x^{", "}"), (r"\left(", r"\right)"), (r"\frac1", ""), ("{", "}"), (r"\hat{", "}")],
)
def test_twenty_levels_of_anything_are_refused_or_flat(before, after):
    formula = outlines(Latex(before * 20 + "x" + after * 20))
    assert formula.fault or formula.svg


def test_the_command_prints_the_problems_and_exits_with_2(tmp_path, capsys):
    (tmp_path / "week 8.md").write_text(one_step("[[m]]"))
    assert commands.run(["check", str(tmp_path / "week 8.md"), "--json"]) == 2
    printed = capsys.readouterr()
    assert [problem["line"] for problem in json.loads(printed.out)["problems"]] == [4]
    assert "Line 4" in printed.err
    assert commands.run(["check", str(FORMAT_2)]) == 0
