"""A user's own algorithms, and the slips that a newcomer makes in them."""

import json
import subprocess
import sys
from decimal import Decimal
from textwrap import dedent

import numpy as np
import pytest

import engine
from engine.core.jobs import finish
from engine.experts.playing import play
from engine.experts.rules import RULES
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.scene import ExpertsScene
from engine.experts.trace import run
from engine.formats.loading import unload
from engine.formats.scenes import Snapshot, decode_scene, encode_scene
from tests.own import ROOT, loaded, newcomers

RULE = """\
import engine

class Mine(engine.Rule):
    name = "mine"
    title = "Mine α"

    def __init__(self, experts, rounds):
        self.totals = [0.0] * experts
        self.t = 0

    def weights(self):
        return [1 / (1 + total) for total in self.totals]

    def update(self, losses):
        self.t += 1
        self.totals = [total + loss for total, loss in zip(self.totals, losses)]
"""
LEARNER = """\
import engine

class Mine(engine.Learner):
    name = "mine"
    title = "Mine"

    def __init__(self, arms, rounds):
        self.arms = arms
        self.t = 0

    def choose(self, draw):
        return self.t % self.arms

    def update(self, arm, reward):
        self.t += 1
"""
WEIGHTS = "[1 / (1 + total) for total in self.totals]"
ADVICE = [[1, 0]] * 20
OUTCOMES = [1] * 20


@pytest.fixture
def path(tmp_path):
    yield tmp_path / "mine.py"
    unload(tmp_path / "mine.py")


def load(path, text):
    path.write_text(text, "utf-8")
    return engine.load_algorithms(path)


def shatterlab(*arguments):
    return subprocess.run([sys.executable, ROOT / "main.py", *arguments], capture_output=True, text=True)


def test_a_rule_with_state_plays_as_it_does_on_paper(path):
    assert load(path, RULE) == ["mine"]
    on_paper = sum((1 / (1 + t)) / (1 + 1 / (1 + t)) for t in range(20))
    answer = engine.run_experts(ADVICE, OUTCOMES, algorithm="mine")
    assert answer["loss"] == pytest.approx(on_paper)
    assert answer["bound"] is None


def test_any_round_of_a_rule_with_state_can_be_shown_in_any_order(path):
    """Its weights depend on the order of the losses, and even on how often it was asked for them."""
    forgetful = RULE.replace("total + loss", "0.9 * total + loss").replace(
        "        return [1 /", "        self.totals[0] += 0.01\n        return [1 /"
    )
    load(path, forgetful)
    result = finish(run(ExpertsScene("mine", "switching", experts=4, rounds=5000))).run
    rule = RULES["mine"](4, 5000)
    seen = []
    for losses in result.data.losses(0, 5000):
        seen.append(np.array(rule.weights()))
        rule.update(losses)
    for t in np.random.default_rng(0).permutation(5000)[:300].tolist():
        assert result.shares(t) == pytest.approx(seen[t] / seen[t].sum())


def test_a_subclass_that_changes_a_verb_leaves_the_fast_path():
    class Forgetful(ExponentiatedGradient):
        def update(self, losses):
            self.totals = losses

    data = finish(ExpertsScene(source="noisy", experts=3).sequence())
    weights = finish(play(Forgetful(3, data.length, eta=1.0), data)).weights(data.length)
    assert set(weights.round(3).tolist()) <= {1, 0.368}


@pytest.mark.parametrize("runs", [1, 3])
def test_a_learner_with_state_plays_alone_and_in_a_crowd(path, runs):
    load(path, LEARNER)
    assert engine.run_bandit([0.2, 0.5, 0.9], algorithm="mine", rounds=10, runs=runs)["pulls"] == [4, 3, 3]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("def update(self, losses):", "def update(self, losses)", "line 14: SyntaxError"),
        ("import engine", "import enigne", "line 1: ModuleNotFoundError"),
        ("import engine", "raise SystemExit", "line 1: SystemExit"),
        ("engine.Rule", "object", "line 3: Mine .* must be a subclass"),
        ("class Mine(engine.Rule)", "def mine()", "no subclass"),
        ('    name = "mine"\n', "", "line 3: Mine needs a name"),
        ('"mine"', '"halving"', "line 3: The name “halving” is taken"),
        ("def update", "def learn", "line 3: Mine must define update"),
        ("def weights(self)", "def weights(self, totals)", r"def weights\(self\)"),
        ("experts, rounds)", "experts)", r"def __init__\(self, experts, rounds\)"),
        ("    title", '    steps = "abc"\n    title', "steps must be 3 lines"),
        ("    title", "    idea = None\n    title", "idea must be text"),
        ("    title", '    parameters = ["a"]\n    title', "list of engine.Parameter"),
        ("    title", '    parameters = [engine.Parameter("a", "A", 2)]\n    title', "line 5: .* at most 1, not 2"),
        ("    title", '    parameters = [engine.Parameter("a", "A", 1)]\n    title', r"rounds, a\)"),
    ],
)
def test_a_slip_in_the_file_is_named_and_registers_nothing(path, old, new, words):
    before = list(RULES)
    with pytest.raises(engine.InputError, match=rf"^mine\.py.*{words}"):
        load(path, RULE.replace(old, new))
    assert list(RULES) == before


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (WEIGHTS, "[1, 1 / (2 - self.t) ** 2]", "line 12: ZeroDivisionError"),
        (WEIGHTS, "[1, 1.5 - self.t]", "round 3: Mine gave a negative weight"),
        (WEIGHTS, "[0, 0]", "round 1: .* weight of 0"),
        (WEIGHTS, "[1, float('nan')]", "round 1: .* not a finite number"),
        (WEIGHTS, "[1, 10**400]", "round 1: .* not a list of weights"),
        (WEIGHTS, "[1]", "round 1: Mine gave 1 weight for 2 experts"),
        (WEIGHTS, "None", "round 1: .* not a list of weights"),
        (WEIGHTS, "[1, __import__('random').random()]", "answers differently"),
        ("self.t = 0", "self.t = self.weights = 0", "round 1: .* hides its method"),
        ("self.t = 0", "self.t = 0; self.all = (n for n in range(3))", "cannot be copied"),
        ("    def update", "    def bound(self, best, t): return 1 / t\n    def update", "line 14: ZeroDivisionError"),
        ("    def update", "    def bound(self, best, t): return 'big'\n    def update", "not a number"),
    ],
)
def test_a_slip_in_a_rule_is_named_with_its_line_or_round(path, old, new, words):
    load(path, RULE.replace(old, new))
    with pytest.raises(engine.InputError, match=rf"^mine\.py.*{words}"):
        engine.run_experts(ADVICE, OUTCOMES, algorithm="mine")


@pytest.mark.parametrize("runs", [1, 3])
@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("self.t", "round 3: Mine chose “2”, but the arms are numbered 0 to 1"),
        ("-1", "round 1"),
        ("draw", "round 1"),
        ("None", "round 1"),
        ("[0]", "round 1"),
        ("self.best", "line 12: AttributeError"),
    ],
)
def test_a_slip_in_a_learner_is_named_with_its_line_or_round(path, answer, words, runs):
    load(path, LEARNER.replace("self.t % self.arms", answer))
    with pytest.raises(engine.InputError, match=rf"^mine\.py, {words}"):
        engine.run_bandit([0.5, 0.5], algorithm="mine", runs=runs)


def test_a_base_for_others_is_not_registered_and_loading_again_replaces(path):
    family = RULE.replace('    name = "mine"\n', "") + dedent("""
        class First(Mine):
            name = "first"

        class Second(First):
            name = "second"
    """)
    assert load(path, family) == ["first", "second"]
    assert load(path, RULE) == ["mine"]
    assert "first" not in RULES


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\r\n"), ("utf-8-sig", "\n")])
def test_a_file_saved_on_windows_loads(path, encoding, newline):
    path.write_text(RULE, encoding, newline=newline)
    with loaded(path):
        assert RULES["mine"].title == "Mine α"


def test_a_scene_keeps_its_parameters_and_is_refused_without_its_algorithm():
    with newcomers():
        scene = ExpertsScene("multiplicative-weights", parameters={"multiplicative-weights.shrink": Decimal("0.25")})
        saved = encode_scene(Snapshot(scene))
        assert decode_scene(saved).scene.rule(2, 10).shrink == 0.25
    with pytest.raises(engine.InputError, match=r"multiplicative-weights.*--load"):
        decode_scene(saved)
    assert b"parameters" not in encode_scene(Snapshot(ExpertsScene()))


def test_a_parameter_is_a_keyword(with_newcomers):
    answer = engine.run_experts(ADVICE, OUTCOMES, algorithm="multiplicative-weights", shrink=0.5)
    assert answer["weights"] == pytest.approx([1, 0.5**20], rel=1e-4)
    with pytest.raises(engine.InputError, match=r"Shrink rate \(shrink\) must be above 0 and at most 0\.5"):
        engine.run_experts(ADVICE, OUTCOMES, algorithm="multiplicative-weights", shrink=0.6)
    with pytest.raises(engine.InputError, match="no parameter “stop”"):
        engine.run_experts(ADVICE, OUTCOMES, stop=1)


@pytest.mark.parametrize("is_first", [True, False])
def test_the_flag_may_stand_anywhere_and_prints_stay_out_of_the_json(path, is_first):
    path.write_text(LEARNER + "        print('learning')\nprint('loading')\n")
    command = ["bandit", "--means", "0.5,0.5", "--rounds", "3", "--algorithm", "mine", "--json"]
    done = shatterlab("--load", path, *command) if is_first else shatterlab(*command, f"--load={path}")
    assert json.loads(done.stdout)["pulls"] == [2, 1]
    assert done.stderr.split() == ["loading", "learning", "learning", "learning"]


def test_a_file_that_is_missing_is_bad_input(path):
    done = shatterlab("--load", path)
    assert done.returncode == 2
    assert "mine.py: The file cannot be read" in done.stderr
