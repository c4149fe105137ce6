"""Every command, with the files that a user would load."""

import json
import subprocess
import sys

import pytest

from engine.commands import text_commands
from tests.own import ROOT, write_own_files

OWN_LESSON = (
    '# A\n## B\n```scene\nlab = "experts"\nalgorithm = "multiplicative-weights"\n```\n```question\nfact = "loss"\n```\n'
)
RUNS = {
    "shatter": ("{} --class interval-unions --pieces 1", "x\n1\n2\n3\n", {"dichotomies": 7}),
    "bound": ("margin --margin 0.5 --m 1600 --delta 0.9999999999", "", {"epsilon": pytest.approx(0.1, abs=1e-6)}),
    "experiment": ("coins --flips 2 --at-most 0", "", {"one": pytest.approx(0.25)}),
    "perceptron": ("{} --no-bias", "x,y,label\n1,0,1\n-1,0,-1\n", {"mistakes": 1}),
    "boolean": ("{}", "a,b,label\n1,0,1\n0,1,0\n", {"mistakes": 1, "weights": [2, 1]}),
    "class": ("{}", "a,b\n1,1\n0,1\n0,0\n", {"vc": 1, "growth": [2, 3]}),
    "experts": (
        "{} --losses --algorithm multiplicative-weights --shrink 0.5",
        "a,b\n1,0\n1,0\n",
        {"weights": pytest.approx([0.2, 0.8])},
    ),
    "bandit": (
        "--means 0,1 --algorithm softmax --temperature 0.01 --rounds 50 --runs 2",
        "",
        {"pulls": pytest.approx([0, 50], abs=1)},
    ),
    "facts": (
        "{}",
        '{"format": "shatterlab-scene", "version": 1, "scene": {"lab": "experts", "source": "alike",'
        '"algorithm": "multiplicative-weights", "parameters": {"alike.error": "1"}}}',
        {"best_loss": 12, "scene.parameters.alike.error": 1},
    ),
    "check": (
        "{}",
        '# A\n## B\n[[loss]]\n```scene\nlab = "experts"\nalgorithm = "multiplicative-weights"\n```\n',
        {"steps": 1, "problems": []},
    ),
    "course": ("lessons", "", {}),
    "practice": ("--count 35", "", {}),
    "assign": ("{} out.homework", OWN_LESSON, {"questions": 1}),
    "mark": ("{} .", OWN_LESSON, {"out_of": 1}),
}


def shatterlab(command, tmp_path, flags):
    arguments, content, _ = RUNS[command]
    (tmp_path / "input").write_text(content)
    words = [sys.executable, ROOT / "main.py", command, *arguments.format("input").split(), *flags]
    return subprocess.run(words, capture_output=True, text=True, cwd=tmp_path)


@pytest.mark.parametrize("command", text_commands())
def test_a_command_runs_with_them(command, tmp_path):
    loads = [f"--load={path}" for path in write_own_files(tmp_path)]
    assert shatterlab(command, tmp_path, loads).returncode == 0
    answer = json.loads(shatterlab(command, tmp_path, [*loads, "--json"]).stdout)
    expected = RUNS[command][2]
    assert {key: answer[key] for key in expected} == expected


@pytest.mark.parametrize(
    "arguments", ["shatter x --class mine", "bound mine", "experts x --algorithm mine", "bandit x --algorithm mine"]
)
def test_one_that_is_not_loaded_is_refused_by_name(arguments):
    done = subprocess.run([sys.executable, ROOT / "main.py", *arguments.split()], capture_output=True, text=True)
    assert done.returncode == 2
    assert "“mine”" in done.stderr
    assert "--load" in done.stderr
