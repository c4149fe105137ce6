import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine import commands
from engine.core import limits

XOR = "x,y,label\n0,0,1\n1,1,1\n0,1,-1\n1,0,-1\n"
DIAMOND = "x,y\n1,3\n2,4\n3,1\n4,2\n"


@pytest.fixture
def command(tmp_path, capsys):
    def run(arguments, table=""):
        path = tmp_path / "table.csv"
        path.write_text(table, "utf-8")
        status = commands.run([str(path) if word == "FILE" else word for word in arguments.split()])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("arguments", "table", "expected"),
    [
        ("shatter FILE", "x,y\n0,0\n1,0\n0,1\n", {"points": 3, "dichotomies": 8, "shattered": True}),
        ("shatter FILE", XOR, {"dichotomies": 14, "shattered": False, "separable": False}),
        ("shatter FILE", "x,y,label\n.1,.3,1\n.2,.6,-1\n.3,.9,1\n", {"dichotomies": 6, "separable": False}),
        (
            "shatter FILE",
            "x,y,label\n0,0,1\n1,1.0000000001,-1\n2,2,1\n",
            {"dichotomies": 8, "separable": True},
        ),
        ("shatter FILE", "x,y,label\n1,1,1\n1,1,-1\n2,3,1\n", {"dichotomies": 4, "separable": False}),
        (
            "experts FILE --algorithm halving",
            "a,b,c,d,outcome\n1,1,-1,-1,-1\n1,1,1,-1,-1\n1,1,1,1,1\n",
            {"rounds": 3, "loss": 2, "bound": 2, "best_expert": "d", "best_loss": 0, "weights": [0, 0, 0, 1]},
        ),
        (
            "experts FILE",
            "a,b,outcome\n1,-1,1\n1,-1,-1\n1,1,1\n",
            {"rounds": 2, "bound": None, "weights": None},
        ),
        ("shatter FILE", "x\n0\n1\n2\n3\n4\n", {"dichotomies": 10}),
        ("shatter FILE --class rays", "x\n0\n1\n2\n3\n4\n", {"dichotomies": 6}),
        ("shatter FILE --class intervals --columns y", "x,y\n0,0\n0,1\n0,2\n0,3\n0,4\n", {"dichotomies": 16}),
        ("shatter FILE --class rectangles", DIAMOND, {"dichotomies": 16, "shattered": True}),
        ("shatter FILE --class intervals --size 2 --either-sign", "x\n0\n1\n2\n3\n4\n5\n", {"dichotomies": 62}),
        ("shatter FILE --formula a<=x<=b", "x\n1\n2\n3\n4\n5\n", {"points": 5, "found": 16, "shattered": None}),
        ("shatter FILE --formula a*x1*x2>b", XOR, {"shattered": None, "separable": None}),
        ("shatter FILE --class stumps", DIAMOND, {"dichotomies": 12}),
        ("shatter FILE --class discs", "x,y\n0.3,0.4\n-0.5,0\n0,-0.5\n0.4,-0.3\n", {"dichotomies": 14}),
        ("shatter FILE --class discs", "x,y\n" + "1,2\n" * 17, {"dichotomies": None, "shattered": False}),
        (
            "experts FILE --losses --eta 1",
            "a,b\n" + "0,1\n" * 800 + "1,0\n" * 2000,
            {"weights": [0, 1], "best_loss": 800},
        ),
        (
            "experts FILE --losses --algorithm follow-the-leader",
            "a,b\n0.5,0\n" + "0,1\n1,0\n" * 50,
            {"loss": 100.5, "best_loss": 50, "bound": None, "weights": [0, 1]},
        ),
        (
            "experts FILE --prices",
            "Date,Close\n2024-01-02,1\n2024-01-03,2\n",
            {"rounds": 1, "best_expert": "Always up"},
        ),
        ("bandit FILE", "round,a,b\n1,1,1\n2,0.5,0.5\n", {"rounds": 2, "arms": 2, "regret": 0}),
    ],
    ids=lambda value: str(value)[:40],
)
def test_known_answers(command, arguments, table, expected):
    status, out, err = command(arguments + " --json", table)
    assert (status, err) == (0, "")
    assert {key: json.loads(out)[key] for key in expected} == expected


def test_the_first_run_is_the_same_however_many_there_are(command):
    one, two = (json.loads(command(f"bandit --means 0,1 --algorithm ucb1 --runs {runs} --json")[1]) for runs in (1, 2))
    assert one == two  # on these arms, UCB1 leaves nothing to chance
    assert one["regret"] == one["pulls"][0] < one["bound"]


def test_the_report_gives_the_proof_and_the_columns(command):
    _, out, _ = command("shatter FILE", XOR)
    assert "segment AB crosses segment CD" in out
    assert "coordinates: x and y; label: label" in out


def test_a_class_that_does_not_fit_the_table_is_refused(command):
    status, _, err = command("shatter FILE --class rays", DIAMOND)
    assert (status, "1 coordinate, not 2" in err, "--columns" in err) == (2, True, True)


def test_rules_that_vote_refuse_losses(command):
    status, _, err = command("experts FILE --losses --algorithm weighted-majority", "a,b\n0,1\n")
    assert (status, "votes" in err) == (2, True)


def test_the_perceptron_says_when_only_a_bias_is_missing(command):
    assert "Only a bias is missing" in command("perceptron FILE --no-bias", "x,label\n1,-1\n2,1\n")[2]
    assert "bias is missing" not in command("perceptron FILE --no-bias", XOR)[2]


def test_the_usual_passes_shrink_to_fit_a_large_table(command, monkeypatch):
    monkeypatch.setattr(limits, "PERCEPTRON_ROUNDS", 10_000)
    table = XOR + "0,0,1\n" * 2996
    status, out, err = command("perceptron FILE --json", table)
    assert (status, json.loads(out)["passes"], "allows 3 passes" in err) == (0, 3, True)
    assert "Points × passes" in command("perceptron FILE --passes 4", table)[2]


def test_the_perceptron_takes_as_many_examples_as_its_limit(command):
    table = "x,label\n" + "2,1\n-1,-1\n" * (limits.PERCEPTRON_POINTS // 2)
    assert json.loads(command("perceptron FILE --json", table)[1])["converged"]
    assert "at most 100,000" in command("perceptron FILE", table + "3,1\n")[2]


def test_a_margin_from_floating_point_is_called_so(command):
    rows = ["0," * axis + "1," + "0," * (49 - axis) + "1" for axis in range(50)]
    _, out, err = command("perceptron FILE --no-bias --json", "\n".join(rows))
    assert (json.loads(out)["bound"], "floating point" in err) == (pytest.approx(50), True)


def test_warnings_go_to_standard_error(command):
    status, out, err = command("shatter FILE --json", XOR + "NA,1,1\n")
    assert (status, json.loads(out)["points"]) == (0, 4)
    assert "line 6" in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("shatter FILE", "empty"),
        ("shatter no-such.csv", "No such file"),
        ("experts .", "cannot be read"),
        ("bandit --means 0.5,1.5", "1.5"),
        ("bandit --means 0.5", "number of arms"),
        ("bandit --means 0.5,nan", "--means"),
        ("bandit --means 0.5,0.6 --gamma 0", "gamma"),
        ("bandit --means 0.5,0.6 --rounds many", "--rounds"),
        ("bandit --means 0.5,0.6 --seed -1", "seed"),
        ("bandit --means 0.5,0.6 --rounds 1000000 --runs 1000", "Runs × rounds"),
    ],
)
def test_bad_input_gets_status_2_and_the_cause(command, arguments, words):
    status, out, err = command(arguments)
    assert (status, out) == (2, "")
    assert words in err


def test_text_commands_import_no_qt():
    main = Path(__file__).parents[3] / "main.py"
    arguments = [sys.executable, "-X", "importtime", main, "bandit", "--means", "0,1"]
    done = subprocess.run(arguments, capture_output=True, encoding="utf-8", check=True)
    assert "numpy" in done.stderr
    assert "PySide6" not in done.stderr
