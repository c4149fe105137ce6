"""The further flags of the experts and bandit commands."""

import pytest

import engine
from engine.bandits.learners import LEARNERS
from engine.formats.examples import examples
from tests.engine.formats.reading import advice_of
from tests.own import loaded

LOSSES = "a,b\n0,1\n0,1\n1,0\n1,0\n0,1\n"
OLDER_FILE = """
import engine

class Mine(engine.Rule):
    name, title = "fixed-share", "My own"
    parameters = [engine.Parameter(name, name, default=0.5) for name in ("rate", "switches", "sleeping")]

    def __init__(self, experts, rounds, rate, switches, sleeping):
        self.rate = rate

    def weights(self):
        return [self.rate, 1 - self.rate]

    def update(self, losses):
        pass

class Other(engine.Learner):
    name, title = "explore-then-commit", "My other"
    parameters = [engine.Parameter("pulls", "Pulls", default=1, high=9, type=int)]

    def __init__(self, arms, rounds, pulls):
        self.arm = pulls % arms

    def choose(self, draw):
        return self.arm

    def update(self, arm, reward):
        pass
"""


def test_the_best_switching_loss(answering):
    found = [answering(f"experts t --losses {flag}", t=LOSSES)[0] for flag in ("", "--switches 1", "--switches 9")]
    assert [(each["best_loss"], each["best_switching_loss"]) for each in found] == [(2, 2), (2, 1), (2, 0)]


@pytest.mark.parametrize("rate", ["anytime", "doubling"])
def test_a_rate_stands_for_an_algorithm(answering, rate):
    by_name = answering(f"experts t --losses --algorithm exponentiated-gradient-{rate}", t=LOSSES)
    assert answering(f"experts t --losses --rate {rate}") == by_name != answering("experts t --losses --rate tuned")


@pytest.mark.parametrize(
    "table",
    [
        "a,b,c,outcome\n1,,0,1\n,0,0,1\n,,,0\n1,1,,0\n0,0,0,\n",
        "a;b;c;outcome\nyes;NA;no;yes\n?;no;no;yes\nyes;yes;n/a;no\n",
        "outcome\ta\tb\tc\n+1\t+1\t\t-1\n+1\t\t-1\t-1\n-1\t+1\t+1\t\n",
        "outcome,a,b,c\n1,1,,0\n1,,0,0\n0,1,1\n",
    ],
)
def test_an_empty_cell_is_an_expert_asleep(answering, table):
    answer, errors = answering("experts t --sleeping --eta 1", t=table)
    advice = [(1, None, 0), (None, 0, 0), (None, None, None), (1, 1, None)]
    direct = engine.run_experts(advice, [1, 1, 0, 0], algorithm="exponentiated-gradient", sleeping=True, eta=1)
    assert answer, errors
    assert answer["regrets"] == direct["regrets"] == [0.5, 0, -0.5]
    assert (answer["rounds"], answer["loss"], answer["bound"]) == (3, 2.5, None)


@pytest.mark.parametrize("table", ["a,b\n0.5,\n,1\n", "a,b\n0.5,\n0,1\n"])
def test_gaps_bring_advice_to_let_the_experts_sleep(answering, table):
    assert "With --sleeping" in answering("experts t --losses", t=table)[1]
    assert answering("experts t --losses --sleeping")[0]["rounds"] == 2


@pytest.mark.parametrize(
    ("cells", "words"),
    [("Yes no", ("yes", "no")), ("T F", ("true", "false")), ("1 0", ("1", "0")), ("1 -1", ("plus", "minus"))],
)
def test_advice_keeps_its_own_words(cells, words):
    plus, minus = cells.split()
    assert advice_of(f"a,b,outcome\n{plus},{minus},{plus}\n{minus},{minus},{minus}\n")[0].words == words


def test_a_typed_run(answering):
    answer, _ = answering("bandit --arms 3 --algorithm exp3-ix --eta 0.4 --pulls 1:0,c:0.5")
    assert answer["chances"] == pytest.approx([0.215627, 0.456482, 0.327891], abs=1e-6)
    assert engine.run_pulls(3, [(1, 0), (3, 0.5)], algorithm="exp3-ix", eta=0.4) == {
        key: answer[key] for key in ("rounds", "arms", "regret", "bound", "pulls", "chances")
    }
    assert answering("bandit --arms 2 --algorithm ucb1 --pulls 1:0")[0]["chances"] is None


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("experts t --losses --rate fast", "Choose tuned, anytime or doubling"),
        ("experts t --losses --rate anytime --eta 1", "sets η itself"),
        ("experts t --losses --rate doubling --algorithm fixed-share", "is for exponentiated-gradient"),
        ("experts t --losses --sleeping --algorithm fixed-share", "exponentiated-gradient alone"),
        ("experts t --losses --sleeping --switches 1", "no switches"),
        ("experts t --losses --switches 51", "between 0 and 50"),
        ("experts t --losses --algorithm fixed-share --alpha 2", "between 0 and 1"),
        ("bandit --means 0.1,0.2 --rate anytime", "is for exp3-loss"),
        ("bandit", "Give either"),
        ("bandit --arms 2", "Give either"),
        ("bandit --means 0.1,0.2 --arms 2 --pulls 1:1", "Give either"),
        ("bandit --arms 2 --pulls 0:1", "The arms are A to B, or 1 to 2"),
        ("bandit --arms 2 --pulls 1:2", "Pull 1: a reward must be between 0 and 1"),
        ("bandit --arms 2 --pulls 1:0,5", "with a decimal point"),
    ],
)
def test_a_slip_is_named(answering, line, words):
    answer, errors = answering(line, t=LOSSES)
    assert answer is None and words in errors


def test_a_file_that_is_older_than_an_algorithm_or_a_flag_keeps_its_names(answering, tmp_path):
    (tmp_path / "mine.py").write_text(OLDER_FILE)
    with loaded(tmp_path / "mine.py"):
        flags = "--algorithm fixed-share --rate 1 --switches 0.1 --sleeping 0.1"
        assert answering(f"experts t --losses {flags}", t=LOSSES)[0]["loss"] == 2
        assert engine.run_experts([(1, 0)], [0], algorithm="fixed-share", rate=0.25)["loss"] == 0.25
        assert answering("bandit --means 0,1 --algorithm explore-then-commit --pulls 2")[0]["pulls"] == [2000, 0]
        assert examples("experts") and examples("bandits")
    assert LEARNERS["explore-then-commit"].title == "Explore-then-commit"
