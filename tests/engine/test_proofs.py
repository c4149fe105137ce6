"""Every line holds while its assumptions do, and each assumption is needed."""

import math
import random
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from msgspec.structs import replace

from engine import scene_facts
from engine.bandits.scene import BanditsScene
from engine.bounds.proofs.second_sample import log_deals, log_walk_above
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Proving
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.course.proof_facts import reading_at_end
from engine.declarations.controls import SwitchControl
from engine.declarations.proofs.breaking import following
from engine.declarations.proofs.proof import proof_on_show
from engine.declarations.proofs.reading import Standing, read_proof
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Snapshot, decode_scene, encode_scene
from engine.geometry.points import Point
from engine.perceptron.scene import PerceptronScene
from engine.shattering.scene import ShatterScene
from engine.subjects import SUBJECTS, subject_of
from engine.text.formulas import Latex, outlines
from tests.own import ROOT

PROOFS = {proof.name: proof for subject in SUBJECTS.values() for proof in subject.proofs}
ASSUMPTIONS = [(name, assumption) for name, proof in PROOFS.items() for assumption in proof.assumptions]
SEEDS = range(25)


def tenths(chance, low, high):
    return Decimal(chance.randint(low, high)) / 10


def places(chance, count, dimensions):
    """On a coarse grid, so that some coincide or line up."""
    return tuple(Point(tuple(Decimal(chance.randint(-3, 3)) for _ in range(dimensions))) for _ in range(count))


def in_bounds(chance):
    settings = Proving(chance.choice([1, 2, 7, 30, 200, 2000]), chance.randint(3, 11), tenths(chance, 1, 50) / 10)
    return BoundsScene(proving=settings, delta=chance.choice([Decimal("0.05"), Decimal("0.9"), Decimal("1e-9")]))


def with_half_spaces(chance):
    dimensions = chance.randint(1, 5)
    return ShatterScene(places(chance, dimensions + chance.randint(2, 4), dimensions), dimensions=dimensions)


def with_any_class(chance):
    name, dimensions = chance.choice([("rays", 1), ("intervals", 1), ("half-spaces", 2), ("discs", 2), ("stumps", 3)])
    return ShatterScene(places(chance, chance.randint(0, 8), dimensions), name, dimensions)


def with_separable_points(chance):
    source = {"source": "sample", "size": chance.randint(1, 20), "seed": chance.randint(0, 999)}
    return PerceptronScene(**source, bias=chance.random() < 0.3, shuffled=chance.random() < 0.5, pass_limit=30)


def with_experts(algorithm, *sources):
    def make(chance):
        return ExpertsScene(
            algorithm=algorithm or chance.choice(["halving", "weighted-majority", "follow-the-leader"]),
            source=chance.choice(sources),
            experts=chance.choice([2, 3, 16, 100]),
            rounds=chance.choice([1, 12, 150]),
            seed=chance.randint(0, 999),
            beta=tenths(chance, 1, 9),
            eta=chance.choice([None, Decimal("0.01"), Decimal(2), Decimal(10**6)]),
        )

    return make


def with_arms(chance):
    return BanditsScene(
        algorithm="exp3-loss",
        arms=chance.choice(["coins", "switching", "ucb-trap"]),
        means=tuple(tenths(chance, 0, 10) for _ in range(chance.randint(2, 6))),
        rounds=chance.choice([2, 40, 300]),
        eta=chance.choice([None, None, Decimal(1), Decimal(1000)]),
        seed=chance.randint(0, 999),
    )


SCENES = {
    "consistent": in_bounds,
    "agnostic": in_bounds,
    "occam": in_bounds,
    "vc": in_bounds,
    "half-spaces": with_half_spaces,
    "sauer": with_any_class,
    "perceptron": with_separable_points,
    "halving": with_experts("halving", "perfect-expert", "worst-case"),
    "weighted-majority": with_experts("weighted-majority", "noisy", "switching", "contrarian"),
    "deterministic": with_experts(None, "contrarian"),
    "exponentiated-gradient": with_experts("exponentiated-gradient", "noisy", "contrarian", "leader-trap"),
    "exp3-loss": with_arms,
}


def seeded(name, seed):
    return replace(SCENES[name](random.Random(seed)), pane="proof", proof=name)


def edited(scene, change):
    return following(subject_of(scene).proofs, scene, change(scene))


def broken(scene, assumption):
    breaker = assumption.breaker
    if isinstance(breaker, SwitchControl):
        return edited(scene, lambda each: breaker.binding.write(each, True))
    return edited(scene, breaker.change)


def readings(scene):
    """At the start, on the way and at the end, each with its pictures."""
    subject = subject_of(scene)
    proof = proof_on_show(subject.proofs, scene)
    trace = finish(subject.run(scene))
    case = finish(proof.work_out(scene, trace))
    for t in sorted({0, min(1, trace.length), trace.length // 3, trace.length}):
        for line in range(1, len(proof.lines) + 1):
            case.lights(line, t)
            for curve in getattr(case.figure(line, t), "curves", ()):
                assert np.isfinite(curve.ys).all() and len(curve.xs) == len(curve.ys) > 0
        yield read_proof(proof, case, scene, t)


def test_there_are_twelve_and_each_has_seeded_scenes():
    assert PROOFS.keys() == SCENES.keys() and len(PROOFS) == 12


@pytest.mark.parametrize("name", PROOFS)
def test_a_proof_can_be_set_and_its_last_line_uses_all_the_others(name):
    lines = PROOFS[name].lines
    assert [outlines(Latex(line.latex, is_inline=True)).fault for line in lines] == [""] * len(lines)
    assert all(earlier <= index for index, line in enumerate(lines) for earlier in line.rests_on)
    unused = set(range(1, len(lines))) - {earlier for line in lines for earlier in line.rests_on}
    assert unused == ({1} if name == "half-spaces" else set())  # that line is the lower bound
    assert PROOFS[name].assumptions


@pytest.mark.parametrize("name", PROOFS)
def test_every_line_holds_while_its_assumptions_do(name):
    for seed in SEEDS:
        for reading in readings(seeded(name, seed)):
            assert reading.first_marked is None, (seed, reading.first_marked)


@pytest.mark.parametrize(("name", "assumption"), ASSUMPTIONS, ids=lambda each: getattr(each, "words", each))
def test_dropping_an_assumption_breaks_the_first_line_that_needs_it_and_none_that_does_not(name, assumption):
    lines = PROOFS[name].lines
    first = next(number for number, line in enumerate(lines, start=1) if assumption in line.needs)
    shaken = set()
    for number, line in enumerate(lines, start=1):
        if assumption in line.needs or shaken & set(line.rests_on):
            shaken.add(number)

    standings = set()
    for seed in SEEDS:
        scene = seeded(name, seed)
        for reading in readings(broken(scene, assumption)) if assumption.breaker.when(scene) else ():
            assert {each.number for each in reading.lines if each.standing is not Standing.HOLDS} == shaken, seed
            assert f"so line {first} " in reading.story().headline
            assert not any(each.standing is Standing.FAILS for each in reading.lines if "this run" in each.numbers)
            standings.add(reading.lines[first - 1].standing)
    assert Standing.FAILS in standings


@pytest.mark.parametrize("name", PROOFS)
def test_all_assumptions_can_go_at_once_and_the_scene_is_saved_whole(name):
    for seed in SEEDS[:6]:
        scene = seeded(name, seed)
        for assumption in PROOFS[name].assumptions:
            scene = broken(scene, assumption) if assumption.breaker.when(scene) else scene
        scene = scene.lighting(2)
        assert decode_scene(encode_scene(Snapshot(scene))).scene == scene
        assert all(each.breach or each.line.rests_on for reading in readings(scene) for each in failing(reading))


def failing(reading):
    return [each for each in reading.lines if each.standing is Standing.FAILS]


def test_the_perceptrons_constants_stay_while_a_point_moves_and_go_with_the_tab():
    points = (Point((Decimal(0), Decimal(2))), Point((Decimal(0), Decimal(-3)), False))
    start = PerceptronScene(own=points, pane="proof")
    moved = edited(start, lambda scene: scene.moving(0, (Decimal(1), Decimal(1))))
    reading = finish(reading_at_end(subject_of(moved), moved))
    assert reading.story().headline == "A is inside the margin, so line 1 fails"
    assert reading.constants == "γ = 2 and R = 3, held still."
    assert edited(moved, lambda scene: scene.moving(0, (Decimal(0), Decimal(2)))).held == moved.held
    assert not edited(moved, lambda scene: replace(scene, pane="bound")).held


@pytest.mark.parametrize("held", [(1.0,), (0.0, 0.0, 1.0, 1.0), (1.0, 1.0, -1.0, 1.0), (math.inf, 1.0, 1.0, math.nan)])
def test_constants_that_make_no_sense_are_measured_again(held):
    scene = replace(seeded("perceptron", 0), bias=False, held=held)
    assert finish(reading_at_end(subject_of(scene), scene)).first_marked is None


@pytest.mark.parametrize("field", [{"proof": "fermat"}, {"dropped": ("break.everything",)}])
def test_a_file_that_names_no_proof_or_assumption_is_refused(field):
    with pytest.raises(InputError, match="There is no"):
        decode_scene(encode_scene(Snapshot(BoundsScene(pane="proof", **field))))


def test_the_proof_of_exp3_is_about_the_run_on_show():
    scene = BanditsScene("exp3-loss", rounds=500, measure="regret", pane="proof")
    regret = finish(subject_of(scene).run(scene)).score.regret[-1]
    assert finish(reading_at_end(subject_of(scene), scene)).lines[-1].sides.left == f"{regret:.0f}"


# The exact chances, against brute force


def ray_mistakes(labels):
    """For each ray, whether it is wrong on each point."""
    return [[label != (index >= end) for index, label in enumerate(labels)] for end in range(len(labels) + 1)]


@pytest.mark.parametrize(("m", "epsilon"), list(product([1, 2, 4], [Fraction(1, 10), Fraction(1, 4), Fraction(2, 5)])))
def test_the_chances_of_the_second_sample(m, epsilon):
    samples = list(product([False, True], repeat=m))
    misleads = [any(Fraction(1, 2) - Fraction(sum(row), m) > epsilon for row in ray_mistakes(each)) for each in samples]
    assert math.exp(log_walk_above(m, 2 * m * epsilon)) == pytest.approx(np.mean(misleads))

    def difference(row, pile):
        return Fraction(2 * sum(row[index] for index in pile) - sum(row), m)

    piles = list(combinations(range(2 * m), m))
    differs = [
        any(difference(row, pile) > epsilon / 2 for row in ray_mistakes(labels))
        for labels in product([False, True], repeat=2 * m)
        for pile in piles
    ]
    assert math.exp(log_walk_above(2 * m, m * epsilon)) == pytest.approx(np.mean(differs))
    assert np.exp(log_deals(m)) == pytest.approx(np.bincount([sum(i < m for i in pile) for pile in piles]) / len(piles))


@pytest.mark.parametrize("name", ["consistent", "agnostic"])
def test_the_chance_that_some_hypothesis_misleads(name):
    m = 5
    errors = [0.05 * index for index in range(8)]

    def chance(true):
        counts = [0] if name == "consistent" else range(m + 1)
        misleading = [k for k in counts if round(true - k / m, 9) > 0.1]
        return sum(math.comb(m, k) * true**k * (1 - true) ** (m - k) for k in misleading)

    scene = BoundsScene(pane="proof", proof=name, proving=Proving(m, 8, Decimal("0.1")))
    sides = finish(reading_at_end(subject_of(scene), scene)).lines[-1].sides
    assert float(sides.left) == pytest.approx(1 - math.prod(1 - chance(true) for true in errors), rel=0.005)


def test_a_stored_proof_is_still_broken():
    known = scene_facts(ROOT / "tests/fixtures/scene-1-proof.json")
    assert (known["failed_line"], known["scene.proving.m"]) == (1, 100)
