from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import InputError
from engine.course.answers import Miss, judge_choices, judge_number, judge_task, meets, parse_typed, wanted_number
from engine.course.lesson import Goal, Hint, Question, Slip, Task
from engine.course.quoting import NotYetKnown, Quotes

KNOWN = {"count": 14, "huge": 2**100, "share": 0.1 + 0.2, "loss": 12.0, "size": "2^10", "ok": True, "none": None}


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (Question(fact="count"), ["14", "2^4 - 2", " = 14.0", "14/3*3"], ["13.99", "15", "-14"]),
        (Question(fact="huge"), ["2^100"], ["2^100 + 1e3", "1.2676506e30"]),
        (Question(fact="share"), ["0.3", "30%", "0,3", "0.302"], ["0.31"]),
        (Question(fact="share", precision="0"), ["3/10"], ["0.3001"]),
        (Question(fact="loss"), ["12", "12.1"], ["12.2"]),
        (Question(fact="size"), ["1,024", "2^log2(1024)"], ["1000"]),
        (Question(value="1 - 0.989^200", precision="0.01"), ["0.89", "0.9", "1-0.989**200"], ["0.88", "200*0.011"]),
        (Question(value="[[count]] / 2", precision="1"), ["6", "8"], ["8.01"]),
        (Question(value="-2", precision="10%"), ["−2.2"], ["2", "-2.21"]),
        (Question(value="0"), ["0", "-0", "1-1"], ["1e-9"]),
        (Question(value="sqrt(ln(20)/8)"), ["√(ln 20 / 8)", "0.61"], ["0.6"]),
    ],
)
def test_a_typed_answer_is_right_within_its_precision(question, right, wrong):
    verdicts = {typed: judge_number(question, parse_typed(typed), KNOWN) is None for typed in right + wrong}
    assert verdicts == dict.fromkeys(right, True) | dict.fromkeys(wrong, False)


@given(
    st.floats(-1e20, 1e20).filter(lambda x: not x or abs(x) > 1e-20), st.sampled_from(["", "0", "0.01", "1e-6", "5%"])
)
def test_the_answer_that_is_shown_is_accepted(value, precision):
    question = Question(fact="x", precision=precision)
    shown = wanted_number(question, {"x": value}).words
    assert judge_number(question, parse_typed(shown), {"x": value}) is None


@pytest.mark.parametrize(
    ("typed", "words"), [("", "Type a number"), ("log 8", "any base"), ("ln(0)", "no value"), ("m", "not a number")]
)
def test_what_is_no_number_is_explained(typed, words):
    with pytest.raises(InputError, match=words):
        parse_typed(typed)


def test_a_known_wrong_number_has_its_own_reply():
    question = Question(fact="count", slips=(Slip("[[count]] + 2", "All of them."),), hint="Count again.")
    assert judge_number(question, Decimal(16), KNOWN) == Miss("Not 16", "All of them.")
    assert judge_number(question, Decimal(15), KNOWN) == Miss("Not 15", "Count again.")


def test_a_wrong_choice_has_its_own_reply():
    one = Question(("a", "b", "c"), 1, ("", "Not b."), hint="Think.")
    assert [judge_choices(one, {choice}) for choice in (1, 2, 3)] == [
        None,
        Miss("Not that one", "Not b."),
        Miss("Not that one", "Think."),
    ]
    several = Question(("a", "b", "c"), (1, 2), ("", "b too.", "Not c."), hint="Think.")
    assert judge_choices(several, {1, 2}) is None
    assert judge_choices(several, {1}) == Miss("There is more to tick", "b too.")
    assert judge_choices(several, {1, 3}) == Miss("Not all of those are right", "Not c.")


@pytest.mark.parametrize(
    ("goal", "holds"),
    [
        (Goal("count", "14"), True),
        (Goal("count", at_least="14", below="15"), True),
        (Goal("count", above="14"), False),
        (Goal("ok", "Yes"), True),
        (Goal("ok", False), False),
        (Goal("size", at_least="1000"), True),
        (Goal("none", at_most="1"), False),
        (Goal("absent", "none"), False),
    ],
)
def test_goals(goal, holds):
    assert meets([goal], KNOWN) == holds


def test_a_task_gives_the_first_hint_that_applies():
    hints = (Hint("x", above="2", text="Too high."), Hint("x", below="1", text="Too low."))
    task = Task((Goal("x", "2"),), hints, hint="Close.")
    assert [judge_task(task, {"x": x}, {"x"}).reply for x in (3, 0, 1)] == ["Too high.", "Too low.", "Close."]
    with pytest.raises(InputError, match="no fact"):
        judge_task(task, {}, set())


def test_quotes_mean_the_start_unless_they_say_otherwise():
    quotes = Quotes({"m": 1200, "tiny": 1.5e-7}, {"m": 5}, awaited=frozenset({"slow"}))
    assert [quotes.words(each) for each in ("m", "now.m", "os.system")] == ["1,200", "5", "[[os.system]]"]
    assert [quotes.change(each) for each in ("m", "start.m", "now.m")] == ["5", "", ""]
    assert quotes.in_formula("[[m]] [[tiny]]") == r"{1{,}200} {1.5\times 10^{-7}}"
    with pytest.raises(NotYetKnown):
        quotes.words("slow")
