import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine import InputError
from engine.bandits import trace as bandits
from engine.core.jobs import finish
from engine.course.facts import facts
from engine.declarations.scene import lab_of
from engine.experts import trace as experts
from engine.experts.scene import ExpertsScene
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot, decode_scene, encode_scene, read_scene
from engine.perceptron.scene import PerceptronScene
from engine.shattering.survey import tally
from engine.subjects import SUBJECTS

FIXTURES = Path(__file__).parents[2] / "fixtures"
PULLS = json.loads((FIXTURES / "pulls-1.json").read_text())  # of each arm, by each algorithm in scene-1-bandits.json


def is_kept(stored, loaded):
    if isinstance(stored, dict):
        return all(is_kept(value, loaded[key]) for key, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(loaded) and all(map(is_kept, stored, loaded))
    return stored == loaded


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("scene-1-*.json")), ids=lambda path: path.stem)
def test_format_1_opens_whole(path):
    assert is_kept(json.loads(path.read_text()), json.loads(encode_scene(read_scene(path))))


def test_saved_scenes_replay_the_same_runs():
    trace = finish(bandits.run(read_scene(FIXTURES / "scene-1-bandits.json").scene))
    assert trace.score.pulled[:12].tolist() == [1, 0, 0, 2, 0, 2, 2, 2, 0, 2, 2, 0]
    assert (trace.pulls.after(300).tolist(), trace.score.regret[-1]) == ([35, 67, 198], 31)
    random, worst = (finish(experts.run(ExpertsScene(source=s, seed=17))) for s in ("perfect-expert", "worst-case"))
    assert random.run.weight_sums.tolist() == [32, 28, 15, 6, 5, 4, 2, 2, 2, 2, 1, 1, 1]
    assert (random.run.leader(12), worst.run.leader(12)) == ("h30", "h18")


@pytest.mark.parametrize("lab", SUBJECTS)
def test_examples_belong_to_their_lab_and_survive_saving(lab):
    for example in examples(lab):
        assert lab_of(example.scene) == lab
        assert decode_scene(encode_scene(Snapshot(example.scene, 3))) == Snapshot(example.scene, 3)


def test_examples_are_shattered_exactly_when_their_title_says_so():
    for example in examples("shatter"):
        claims = "shatter" in example.title and "not shattered" not in example.title
        assert bool(finish(tally(example.scene)).shattered) == claims, example.title


@pytest.mark.parametrize("algorithm", PULLS)
def test_every_bandit_algorithm_replays_the_same_pulls(algorithm):
    scene = replace(read_scene(FIXTURES / "scene-1-bandits.json").scene, algorithm=algorithm)
    assert finish(bandits.run(scene)).pulls.after(300).tolist() == PULLS[algorithm]


def test_a_scene_saved_by_notepad_opens(tmp_path):
    source = FIXTURES / "scene-1-shatter.json"
    (tmp_path / "scene.json").write_text(source.read_text(), "utf-16", newline="\r\n")
    assert read_scene(tmp_path / "scene.json") == read_scene(source)


@pytest.mark.parametrize(
    ("lab", "old", "new", "words"),
    [
        ("shatter", '"version": 1', '"version": 99', "newer"),
        ("shatter", "shatterlab-scene", "other", "format"),
        ("shatter", '"0.2", "0.6"', '"NaN", "0.6"', "not a number"),
        ("shatter", '"0.2"', '"1e9999999"', "exponent"),
        ("shatter", '["1", "0.5"]', '["0", "0.5"]', "different places"),
        ("shatter", '"snap"', '"snpa"', "snpa"),
        ("game", '["1", "0"]', '["0", "0"]', "not shattered"),
        ("game", '"discs",\n    "dimensions": 2', '"discs",\n    "dimensions": 3', "3 coordinates"),
        ("experts", '"++-"', '"++"', "every round"),
        ("experts", '"++-"', '"+?-"', "only"),
        ("experts", '"halving"', '"magic"', "no algorithm"),
        ("bandits", "300", "10000000000", "rounds"),
        ("bandits", '"0.8"', '"8"', "arm C"),
        ("bandits", '"cursor": 7', '"cursor": -7', "cursor"),
        ("bandits", "}", "", "not a valid"),
    ],
)
def test_damage_is_named(lab, old, new, words):
    with pytest.raises(InputError, match=words):
        decode_scene((FIXTURES / f"scene-1-{lab}.json").read_text().replace(old, new))


@pytest.mark.parametrize(
    ("pane", "expected"),
    [
        ("learning", {"mistakes": 4, "true": 0.38497475}),
        ("coins", {"strays": 3, "heads": 7}),
        ("luckiest", {"first_strays": 1, "random_strays": 0, "luckiest_strays": 12}),
        ("tightest", {"true": 0.07359178, "misses": 10}),
        ("threshold", {"train": 0.08666667, "true": 0.14067662}),
        ("stumps", {"threshold": 1.2, "test": 0.5}),
    ],
)
def test_the_bounds_labs_experiments_replay_the_same(pane, expected):
    found = finish(facts(replace(read_scene(FIXTURES / "scene-1-experiments.json").scene, pane=pane)))
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_simulated_points_and_their_order_replay_the_same():
    assert finish(facts(PerceptronScene(source="sample", shuffled=True, seed=4)))["mistakes"] == 4
    assert finish(facts(PerceptronScene("halving", rounds=9, seed=4)))["survivors"] == 4


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("perceptron", {"mistakes": 25, "train_error": 0.2, "test_error": 1}),
        ("winnow", {"mistakes": 1, "target": "x₁ ∨ x₄"}),
        ("find-s", {"mistakes": 1, "target": "¬x₁ ∧ ¬x₄"}),
        ("finite", {"mistakes": 1, "survivors": 1}),
        ("targets", {"mistakes": 44, "mean_mistakes": 142.6}),
    ],
)
def test_the_perceptron_labs_modes_replay_the_same(mode, expected):
    found = finish(facts(replace(read_scene(FIXTURES / "scene-1-mistakes.json").scene, mode=mode)))
    assert {name: found[name] for name in expected} == expected
