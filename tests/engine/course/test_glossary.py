import re

import pytest

from engine.course import markup
from engine.course.attempt import Attempt
from engine.course.glossary import glossary, keys_in_formula, meanings_of, mentions_in, search
from engine.course.lesson import Lesson, Step
from engine.course.quoting import QUOTED
from tests.lessons import course, taught_at, untaught


def keys_in(lesson, at):
    """Of all that a step can show on its page."""
    step = lesson.steps[at]
    tokens = [token for _, text in step.texts() for token in markup.leaves(text)]
    words = [QUOTED.sub("", token.content) for token in tokens if token.type == "text"]
    formulas = [latex.source for token in tokens if (latex := markup.latex_of(token))]
    for line in step.proof.lines[: Attempt(lesson, at).with_all_text().lines_on_show] if step.proof else ():
        words += [line.title, line.reason, *(assumption.words for assumption in line.needs)]
        formulas.append(line.latex)
    in_words = {mention.key for each in words for mention in mentions_in(each)}
    return in_words | {key for each in formulas for key in keys_in_formula(each)}


@pytest.mark.parametrize("number", range(1, len(course()) + 1))
def test_no_lesson_uses_a_term_or_symbol_before_the_step_that_defines_it(number):
    lesson = course()[number - 1]
    early = {step.title: untaught(keys_in(lesson, at), number, at) for at, step in enumerate(lesson.steps)}
    assert {title: keys for title, keys in early.items() if keys} == {}


def test_that_test_sees_words_symbols_and_letters_that_the_glossary_lacks():
    lesson = Lesson("", (Step("", r"The margins of a sample: $\gamma \le R + u + m$, and $\text{regret}$."),))
    assert untaught(keys_in(lesson, 0), 2, 0) == {"margin", "γ", "R", "u", "regret"}


@pytest.mark.parametrize("term", glossary(), ids=lambda term: term.name)
def test_a_term_has_a_sentence_an_example_and_a_step_that_uses_it(term):
    number, at = taught_at(term)
    lesson = course()[number - 1]
    assert term.meaning.endswith(".") and term.example.rstrip("”").endswith(".")
    is_in_bold = f"**{term.name.casefold()}" in " ".join(text for _, text in lesson.steps[at].texts()).casefold()
    assert is_in_bold or term in meanings_of(*keys_in(lesson, at))


def test_whatever_a_lesson_defines_in_bold_is_in_the_glossary():
    buttons = {"Check", "Step", "Play", "Play again", "Flip again", "Draw a new sample"}
    texts = [text for lesson in course() for step in lesson.steps for _, text in step.texts()]
    defined = {words for text in texts for words in re.findall(r"\*\*(.+?)\*\*", text)} - buttons
    assert [words for words in defined if not search(words)] == []


def test_it_is_in_the_order_of_the_course():
    places = list(map(taught_at, glossary()))
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("epsilon", "allowed error"),
        ("δ", "failure probability"),
        (" Shattered ", "shatters"),
        ("hoeffding's inequality", "Hoeffding’s inequality"),
        ("labelling", "labeling"),
        ("regularizer", "regulariser"),
        ("Pi", "growth function"),
        ("|H|", "finite class"),
        ("R", "radius"),
        ("vers", "adversary"),
    ],
)
def test_searching(query, first):
    assert search(query)[0].name == first


def test_a_letter_that_is_reused_has_all_its_meanings():
    assert [term.name for term in search("gamma")][:2] == ["margin", "exploration share"]
    assert search("zebra (") == [] and len(search("")) == len(glossary())
