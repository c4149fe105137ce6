"""Why each right answer of the course is right, and each number that a step spells out instead of quoting a fact.

By lesson and step. A claim gets the facts of the step's scene, with the number to be typed as "answer", and those of
a task's solution as "solved".
"""

from decimal import Decimal
from itertools import combinations, pairwise, product
from math import ceil, comb, e, exp, isclose, log, log2, pi, sin, sqrt

from engine import count_labelings, measure_class, run_experts, run_perceptron, solve_bound
from engine.bandits.arena import BanditsArena
from engine.bounds.counting import tree_code_bits
from engine.bounds.proofs.second_sample import log_deals
from engine.bounds.scene import BoundsScene
from engine.bounds.subject import BATCH_BOUNDS
from engine.bounds.trees.decision_trees import encode
from engine.core.jobs import finish
from engine.declarations.scene import lab_of
from engine.experts.arena import ExpertsArena
from engine.experts.rules.doubling import DoublingNarrator
from engine.experts.rules.fixed_share import FixedShare
from engine.geometry.points import PointSet
from engine.perceptron.modes.perceptron.facts import errors_of
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON
from engine.shattering.arrangements import on_a_circle
from engine.shattering.classes import class_named
from engine.shattering.sauer_sum import sauer
from engine.shattering.scene import ShatterScene
from engine.subjects import subject_of
from tests.lessons import course

SEVEN = [(-2, 3), (0, -4), (4, -2), (-4, 1), (-2, -2), (2, -3), (1, 2)]


def near(value, wanted, share=0.01):
    return isclose(value, wanted, rel_tol=share)


def needs(bound, epsilon=0.1, **numbers):
    return solve_bound(bound, epsilon=epsilon, **numbers)["m"]


def is_prefix_free(*words):
    return not any(one.startswith(other) or other.startswith(one) for one, other in combinations(words, 2))


def rows_of_bits(length):
    return ["".join(bits) for bits in product("01", repeat=length)]


def shape_of_tree(leaves):
    scene = BoundsScene(pane="trees")
    tree = finish(BATCH_BOUNDS.run(scene)).trees[leaves - 1].tree
    return "".join(word.bits for word in encode(tree, scene.trees.attributes) if word.part == "shape")


def vc(name, dimensions):
    return class_named(name, dimensions, ShatterScene()).vc_dimension


def on_axis(name, count):
    return count_labelings([[x] for x in range(count)], hypothesis_class=name)["dichotomies"]


def closed_triangles_shatter(places):
    points = PointSet(places)
    labelings = [labeling for labeling in product((True, False), repeat=len(places)) if any(labeling)]
    return all(class_named("polygons", 2).judge(points, labeling).is_closed for labeling in labelings)


def wave_labels(omega):
    return "".join("+" if sin(pi * omega * x) > 0 else "-" for x in (1, 2, 4, 8))


def switching_loss(switches):
    advice = [(1, 0), (1, 0), (0, 1), (0, 1), (1, 0)]
    return run_experts(advice, [1] * 5, algorithm="fixed-share", switches=switches)["best_switching_loss"]


def price_of_a_switch():
    rule = FixedShare(4, 100, alpha=0.01, eta=1)
    return rule.switching_bound(0, 3, 100) - rule.switching_bound(0, 2, 100)


def winner(lesson, title):
    """Of the race in that step."""
    scene = next(step.scene for step in course()[lesson - 1].steps if step.title == title)
    arena = ExpertsArena() if lab_of(scene) == "experts" else BanditsArena()
    race = finish(arena.race(finish(subject_of(scene).run(scene)), lambda _: None))
    return min(race.lanes, key=lambda lane: lane.runs.mean[-1]).names.title


def majority_factor(beta):
    return log(1 / beta) / log(2 / (1 + beta))


def weights_after(count):
    return run_perceptron(SEVEN[:count], [1, -1, 1][:count], bias=False, passes=1)["weights"]


def rays(points):
    return ["0" * zeros + "1" * (points - zeros) for zeros in range(points + 1)]


def singletons(points):
    return [[int(point == own) for point in range(points)] for own in range(points)]


def rises_of_the_pockets_test_error(seed):
    scene = PerceptronScene(source="noisy", seed=seed, random_mistake=True, updates=100, keep="pocket", runs=1)
    curves = finish(errors_of(finish(PERCEPTRON.run(scene))))
    return [update for update, (earlier, later) in enumerate(pairwise(curves.test), 1) if later > earlier]


def littlestone_of(*rows):
    return measure_class([list(map(int, row)) for row in rows])["littlestone"]


def scaled_bound(times):
    points = [(times * x, times * y) for x, y in SEVEN]
    return run_perceptron(points, [1, -1, 1, -1, -1, -1, 1], bias=False)["bound"]


def hedge_bound(experts, rounds, eta):
    return log(experts) / eta + eta * rounds / 8


def least(function):
    return min(function(10 ** (power / 200)) for power in range(-800, 200))


def is_about_half(f):
    return 0.5 < f["loss"] / f["rounds"] < 0.6


def is_failing_first(line):
    return lambda f: f["marked_line"] == 0 and f["solved"]["failed_line"] == line


CLAIMS = {
    1: {
        "Count the mistakes": lambda f: f["answer"] == f["mistakes"] / f["scene.learning.m"],
        "A perfect fit": lambda f: f["train"] == 0 < f["true"],
        "Which error moves?": lambda f: f["scene.learning.sample"] + 4 == 5 and f["solved"]["true"] == f["true"],
        "The one assumption": "a matter of definition",
        "Good enough": lambda f: f["bad"] > 1,
        "Probably good enough": lambda f: 0.05 * f["scene.tightest.runs"] == 50 < f["bad"],
        "Problem: read a promise": lambda f: f["answer"] == 10,
        "Problem: what can you know?": "a matter of definition",
    },
    2: {
        "Flip a coin": lambda f: f["scene.coins.bias"] == Decimal("0.5"),
        "Flip many coins": lambda f: near(comb(10, 5) / 2**10, 0.25, 0.02) and comb(10, 4) > 0.8 * comb(10, 5),
        "The tails": lambda f: near(f["answer"], 2 * (1 + 10 + 45) / 2**10),
        "More flips": lambda f: f["both"] > 0.5 and 2 * sum(comb(100, k) for k in range(41)) / 2**100 > 0.05,
        "Hoeffding’s inequality": lambda f: near(e, 2.718, 0.001) and f["both"] < f["hoeffding"],
        "Use it": lambda f: near(f["answer"], 2 * exp(-4)),
        "A hypothesis is a coin": lambda f: f["scene.coins.bias"] == Decimal("0.5") and f["one"] <= f["hoeffding"] / 2,
        "The luckiest coin": lambda f: f["scene.seed"] + 3 == 4 and f["any"] > 0.85,
        "One coin, or the best of many?": lambda f: (
            (f["at_most"], f["scene.coins.flips"], f["scene.coins.coins"]) == (1, 10, 200)
            and near(f["answer"], 1 - (1 - 0.0107) ** 200)
        ),
        "The union bound": lambda f: near(f["answer"], 0.05),
        "Pay for every coin": lambda f: f["one"] < f["hoeffding"] < f["any"] < 1 < f["union"],
        "Undo the exponential": lambda f: near(10 * log(20), 30) and f["answer"] == ceil(50 * log(100)),
        "Problem: how many flips?": lambda f: f["answer"] == ceil(log(2 / 0.05) / (2 * 0.02**2)),
        "Problem: who is covered?": "shown in “Pay for every coin”",
    },
    3: {
        "Can a lucky guess fool us?": lambda f: near(f["answer"], 0.107) and near(0.8**-50, 70_000),
        "What comes next?": "the next line of the proof",
        "Break the proof": is_failing_first(1),
        "The price of a larger class": lambda f: needs("consistent", hypotheses=1000) == 100 < f["m"] < 200,
        "When no hypothesis is perfect": lambda f: 490 < needs("agnostic", hypotheses=1000) <= 500,
        "Why pay for the whole class?": lambda f: (
            f["failures"] > f["scene.trials.samples"] / 2 and f["scene.delta"] == Decimal("0.05")
        ),
        "Problem: how many examples?": lambda f: f["answer"] == needs("consistent", 0.05, hypotheses=2**20, delta=0.01),
        "Problem: twice as precise": lambda f: near(f["answer"], needs("agnostic", 0.05, hypotheses=1000), 0.02),
    },
    4: {
        "Keep growing?": lambda f: f["chosen_error"] > f["best_error"] and 50 >= f["chosen_leaves"] > f["best_leaves"],
        "Read a word": lambda f: shape_of_tree(3) == "10100" and f["scene.trees.attributes"] == 2**4 == 16,
        "A budget of bad luck": lambda f: near(f["answer"], 0.05 * 2 ** -len("01")),
        "Where does a word end?": lambda f: (
            is_prefix_free("0", "10", "11") and not (is_prefix_free("0", "01", "11") or is_prefix_free("1", "10"))
        ),
        "Short words are few": lambda f: f["answer"] == sum(is_prefix_free("0", "10", row) for row in rows_of_bits(4)),
        "Cheat with short words": is_failing_first(1),
        "What makes a tree expensive?": lambda f: all(
            tree_code_bits(2 * k, n) > tree_code_bits(k, 2 * n) == tree_code_bits(k, n) + k - 1
            for k in range(1, 50)
            for n in range(2, 50)
        ),
        "Use the bound as a penalty": lambda f: f["solved"]["chosen_leaves"] == f["solved"]["best_leaves"],
        "Problem: is there such a code?": lambda f: (
            f["answer"] == 1.125
            and not any(
                is_prefix_free(*short, *long)
                for short in combinations(rows_of_bits(2), 3)
                for long in combinations(rows_of_bits(3), 3)
            )
        ),
        "Problem: choose a tree": lambda f: near(0.10 + 0.08, 0.18) and near(0.02 + 0.25, 0.27),
    },
    5: {
        "How many are there?": lambda f: f["answer"] == 2 * 2 * 2,
        "Is one labeling enough?": lambda f: f["separable"] and f["labelings"] - f["dichotomies"] == 2,
        "Count for rays": lambda f: f["answer"] == f["points"] + 1,
        "Why it matters": "a matter of definition",
        "Problem: count for intervals": lambda f: f["answer"] == on_axis("intervals", 4),
        "Problem: what follows?": lambda f: 2**5 == 32,
    },
    6: {
        "Add points until it fails": lambda f: f["vc"] == 2,
        "The definition": lambda f: [vc("rays", 1), vc("intervals", 1), vc("half-spaces", 2)] == [1, 2, 3],
        "Rectangles": lambda f: f["vc"] == 4,
        "Blends": lambda f: f["answer"] == 6 and 3 / 4 * 4 == 3,
        "Balance a square": lambda f: f["points"] == 4 and not f["separable"],
        "Three points on a line": lambda f: not f["separable"] and f["points"] == f["vc"] == 3,
        "One set is enough": lambda f: not f["shattered"] and f["vc"] == 3,
        "Four points": lambda f: not f["separable"] and f["points"] == 4,
        "Lines in any dimension": lambda f: f["answer"] == 1 * 0 + -1 * 1 + 0.5,
        "The first job: one set": lambda f: [x - y + 0.5 for x, y in [(0, 0), (1, 0), (0, 1)]] == [0.5, 1.5, -0.5],
        "Balance three points": lambda f: f["answer"] - 3 + 1 == 0 == 1 * -3 + 3 * 1,
        "Convex sets": lambda f: f["shattered"] and f["vc"] is None,
        "Recap": lambda f: (
            [vc("rays", 1), vc("intervals", 1), vc("half-spaces", 2), vc("rectangles", 2), vc("half-spaces", 7)]
            == [1, 2, 3, 4, 8]
        ),
        "Problem: what does VC = 5 say?": "a matter of definition",
        "Problem: a finite class": lambda f: 2 ** f["answer"] == 16,
    },
    7: {
        "How many labelings?": lambda f: 8 * 7 + 2 == f["dichotomies"] < f["labelings"] / 4,
        "The growth function": lambda f: (
            [count_labelings([(0, 0), (1, y), (2, 0)])["dichotomies"] for y in (0, 1)] == [6, 8]
        ),
        "Counting choices": lambda f: f["answer"] == 10 and [comb(4, i) for i in range(3)] == [1, 4, 6],
        "The claim": lambda f: f["answer"] == sauer(5, 2) == on_axis("intervals", 5) == 32 / 2,
        "One point at a time": lambda f: (sauer(1, 0), sauer(1, 1), sauer(1, 9)) == (1, 2, 2),
        "What do the twins shatter?": "the next line of the proof",
        "A class that is too rich": lambda f: f["vc"] == 2 and f["solved"]["shattered"],
        "Polynomial, or everything": lambda f: f["vc"] == 3,
        "Problem: ten points": lambda f: (
            f["answer"] == sauer(10, 3) and count_labelings([[x, x * x] for x in range(10)])["dichotomies"] == 92
        ),
        "Two sums make one": lambda f: (
            [sauer(m, d) for m in (3, 4, 5) for d in (2, 1)] == [7, 4, 11, 5, f["answer"], 6]
        ),
        "Problem: from two points to ten": lambda f: f["answer"] == sauer(10, 1) == on_axis("rays", 10),
    },
    8: {
        "A tempting shortcut": "a matter of definition",
        "A second sample": lambda f: near(f["answer"], 0.15) and 0.35 - 0.05 > 0.2,
        "Why a factor of 2": lambda f: f["answer"] / 2 == 3 and exp(-2 / 2) < 0.5,
        "Shuffle and deal": lambda f: near(f["answer"], exp(log_deals(2)[2])),
        "The proof, as a sketch": lambda f: f["scene.proving.m"] * f["scene.proving.epsilon"] ** 2 >= 2,
        "Without a limit on labelings": lambda f: 2 * 2001 * exp(-1000 * 0.3**2 / 8) < 1 and is_failing_first(2)(f),
        "From the sketch to a formula": lambda f: near(3 * (log(2 * 100 / 3) + 1), log((2 * e * 100 / 3) ** 3)),
        "The VC bound": lambda f: f["vacuous"] and near(f["bound"] - f["epsilon"], 0.1),
        "Ten times the dimension": lambda f: (
            near(needs("vc", 0.2, vc=1000), 170_000, 0.02) and near(needs("vc", 0.2, vc=10_000), 1_700_000, 0.02)
        ),
        "How tight is it?": lambda f: f["failures"] == 0 and f["epsilon"] > 3 * f["needed"],
        "2 features or 1,000?": lambda f: f["few_train"] + f["few_term"] < 1 and f["few_true"] < f["many_true"],
        "More examples, more features": lambda f: (
            f["solved"]["many_true"] < f["many_true"] < 1 < f["solved"]["many_term"]
        ),
        "Problem: work one out": lambda f: near(f["answer"], solve_bound("vc", vc=3, m=3000)["epsilon"]),
        "Problem: what does it promise?": "a matter of definition",
    },
    9: {
        "A prediction": lambda f: weights_after(2) == [-2, 3] and f["answer"] == -2 * 4 + 3 * -2,
        "An update": lambda f: weights_after(3) == [2, 1] and f["answer"] == 2 * 4 + 1 * -2,
        "Make it hard": lambda f: f["mistakes"] < 12 and f["solved"]["margin"] < f["margin"],
        "The plan: a squeeze": lambda f: f["answer"] == max(k for k in range(99) if k <= 4 * sqrt(k)),
        "Cross the line": lambda f: is_failing_first(1)(f) and f["solved"]["margin"] is None,
        "Does the order matter?": lambda f: f["fewest_mistakes"] < f["most_mistakes"] <= f["bound"],
        "Does the length of w matter?": lambda f: f["mistakes"] > scaled_bound(1) and not f["converged"],
        "Be the adversary": lambda f: f["solved"]["points"] == f["solved"]["mistakes"] == 3,
        "Problem: a million points": lambda f: near(f["answer"], 15**2),
        "Problem: change the units": lambda f: near(scaled_bound(10), scaled_bound(1), 1e-9),
    },
    10: {
        "After a mistake": lambda f: f["answer"] == 20 / 2,
        "The worst case": lambda f: f["loss"] == f["bound"] == 12 and f["scene.experts"] == 4096,
        "Take the perfect expert away": is_failing_first(3),
        "Two bounds that look alike": lambda f: near(
            f["pac_bound"], solve_bound("consistent", hypotheses=f["scene.lines"], m=f["points"])["epsilon"]
        ),
        "Points that are not random": lambda f: (
            f["mistakes"] <= f["bound"]
            and near(solve_bound("consistent", hypotheses=f["scene.lines"], m=f["points"])["epsilon"], 0.36)
            and f["worst_error"] > 0.45
        ),
        "Problem: a thousand experts": lambda f: f["answer"] == int(log2(1000)),
        "Problem: why vote?": "each mistake drops at least the expert who was copied",
    },
    11: {
        "Nobody is perfect": lambda f: f["rounds"] < f["scene.rounds"] and f["bound"] is None,
        "Take a vote by hand": lambda f: f["answer"] == 0.5**1 + 2 * 0.5**2 == 0.5**0,
        "What does a mistake cost?": lambda f: f["answer"] == 8 * (1 + 0.5) / 2,
        "What the bound says": lambda f: (
            near(f["answer"], (10 * log(2) + log(16)) / log(4 / 3))
            and (round(majority_factor(0.9), 2), round(log(2) / log(2 / 1.9), 1)) == (2.05, 13.5)
            and 2 < majority_factor(0.999) < 2.01 < majority_factor(0.9) < majority_factor(0.5)
        ),
        "Can regret be negative?": lambda f: f["regret"] < 0,
        "Back to the Dow Jones": lambda f: f["best_loss"] > 0.45 * f["rounds"] and f["loss"] <= f["bound"],
        "Recap": lambda f: near(majority_factor(0.5), 2.41),
        "Problem: a weight": lambda f: near(f["answer"], 0.512),
        "Problem: what does it assume?": "the assumptions of the proof",
    },
    12: {
        "Beat any rule that you can foresee": lambda f: f["solved"]["loss"] == f["solved"]["rounds"] == 5,
        "How bad is that?": lambda f: f["loss"] == f["rounds"] >= 2 * f["best_loss"],
        "The way out": lambda f: is_about_half(f["solved"]),
        "Loss, on average": lambda f: near(f["answer"], 0.68),
        "Draw an expert instead": lambda f: round(f["regret"]) == 3,
        "What a round does to W": lambda f: near(f["answer"], 0.684) and near(exp(-1), 0.37),
        "One fact without proof": lambda f: (
            (round(exp(-1) / 2 + 0.5, 3), round(exp(-0.5 + 1 / 8), 3)) == (0.684, 0.687)
        ),
        "Let the adversary peek": is_failing_first(1),
        "Choose the rate": lambda f: (
            near(f["answer"], least(lambda eta: hedge_bound(10, 10_000, eta))) and near(f["answer"] / 10_000, 0.01, 0.1)
        ),
        "Recap": lambda f: (
            run_experts([[1, -1]] * 4, [-1, 1, -1, 1], algorithm="weighted-majority")["loss"] == 2 * (4 / 2)
        ),
        "Problem: the chances": lambda f: near(f["answer"], 1 / (1 + exp(-0.5 * (5 - 3)))),
        "Problem: a longer game": lambda f: near(
            least(lambda eta: hedge_bound(5, 400, eta)) / 400, least(lambda eta: hedge_bound(5, 100, eta)) / 100 / 2
        ),
    },
    13: {
        "Explore or exploit?": "an average of 0 never passes one above 0",
        "Make up for what you miss": lambda f: 0.25 * f["answer"] == 1,
        "What we will prove": lambda f: f["answer"] == (1 + 1 + 0) - min(1 + 0 + 1, 0 + 1 + 0),
        "How large is q?": lambda f: f["answer"] == 2 and near(0.8 * (1 / 0.8) ** 2, 1.25),
        "The squeeze, with estimates": lambda f: f["marked_line"] == 0,
        "One round by hand": lambda f: f["answer"] == 1,
        "Luck and regret": lambda f: abs(f["regret"] - f["pseudo_regret"]) > 1,
        "A bound on the average": lambda f: (
            f["runs_above"] > 1 < f["runs_below_zero"]
            and f["mean"] < f["bound"] / 2
            and near(f["bound"], sqrt(2 * f["scene.rounds"] * 2 * log(2)))
        ),
        "Problem: one update": lambda f: near(f["answer"], exp(-0.2)),
        "Problem: the whole course": "the assumptions of the proofs",
    },
    14: {
        "Two intervals": lambda f: f["vc"] == 4 and f["solved"]["dichotomies"] == 31,
        "A tempting pattern": lambda f: [vc("rays", 1), vc("intervals", 1), vc("rectangles", 2)] == [1, 2, 4],
        "Triangles": lambda f: f["points"] == 7 and f["shattered"] and closed_triangles_shatter(on_a_circle(7)),
        "Seven points, six parameters": "one shattered set is a lower bound",
        "One parameter": lambda f: (
            f["shattered"] and f["own_mistakes"] > 0 and {wave_labels(0.63), wave_labels(0.74)} == {"+-+-"}
        ),
        "A digit for each point": lambda f: (
            wave_labels(0b1011 / 16) == "+-+-" == wave_labels(0.69) and vc("sine", 1) is None
        ),
        "Three parameters": lambda f: f["found"] == on_axis("rays", 3),
        "Three parameters, one threshold": lambda f: f["answer"] == vc("rays", 1),
        "A class from an exam": lambda f: f["found"] < 8 and f["solved"]["found"] == 8,
        "Not found": lambda f: f["found"] < f["labelings"] and f["shattered"] is None,
        "What a search proves": "a search proves only what it finds",
        "Lift the points": lambda f: f["separable"],
        "Lift by every term": lambda f: f["answer"] == vc("half-spaces", 5) == vc("polynomials", 2),
        "Conjunctions": lambda f: not f["shattered"] and f["vc"] == 3,
        "Parities": lambda f: f["shattered"],
        "Count the parities": lambda f: f["answer"] == len(rows_of_bits(4)) < 32 and vc("parities", 4) == 4,
        "Recap": lambda f: [vc("polynomials", 2), vc("polygons", 2), vc("sine", 1)] == [6, 7, None],
        "Problem: either sign": lambda f: (
            f["answer"] == ShatterScene((), "intervals", 1, either_sign=True).hypotheses.vc_dimension
        ),
        "Problem: ten parameters": "the lesson’s own three classes",
    },
    15: {
        "One wrong label": lambda f: f["converged"] and f["mistakes"] < 5 and f["solved"]["margin"] is None,
        "Would more passes help?": lambda f: f["margin"] is None and f["mistakes"] >= f["scene.pass_limit"],
        "Falling short": lambda f: (
            f["short_points"] == 1 and near(f["answer"] ** 2 * f["scene.pass_limit"], f["shortfall"] ** 2)
        ),
        "Add them up": lambda f: f["answer"] == sqrt(4 * 3.5**2),
        "A bound for any points": lambda f: (
            f["mistakes"] < f["solved"]["shortfall_bound"] <= 100 < f["shortfall_bound"]
        ),
        "Give J a coordinate of its own": lambda f: near(0.6 * -2 + 0.8 * -1 + f["answer"], 1.5),
        "Why it holds": lambda f: all(
            near(min((r**2 + c**2) * (1 + d**2 / c**2) for c in (n / 50 for n in range(1, 999))), (r + d) ** 2)
            for r, d in product((1, 5), (0.5, 7))
        ),
        "Back to a separator": "no point is nearer to w* than its margin",
        "Too good to be true?": lambda f: 17 in rises_of_the_pockets_test_error(f["scene.seed"]),
        "The average": lambda f: f["answer"] == (3 * 4 - 4) / 4 and f["mean_train_error"] < f["mean_last_error"] / 4,
        "Problem: one pass": lambda f: near(f["answer"], ((4 + sqrt(0.6**2 + 0.8**2)) / 0.5) ** 2),
        "Problem: a wider band": "each shortfall is max(0, γ − a constant)",
    },
    16: {
        "Fool a simple learner": lambda f: f["solved"]["mistakes"] == f["hypotheses"] - 1 >= 6,
        "Now against Halving": lambda f: (f["hypotheses"], f["halving_mistakes"]) == (8, 3),
        "Can you do better?": lambda f: f["littlestone"] == 3 == f["solved"]["mistakes"],
        "The deepest tree": lambda f: (
            [measure_class(rays(n))["littlestone"] for n in (3, 7, 15)] == [2, 3, 4] and f["answer"] == log2(1024)
        ),
        "Trees and shattered sets": lambda f: measure_class(rows_of_bits(4))["littlestone"] == 4,
        "Which side to predict?": lambda f: (
            [measure_class(side)["littlestone"] for side in (singletons(5), rows_of_bits(2))] == [1, 2]
        ),
        "The optimal learner": "the definition of the Littlestone dimension",
        "Halving is not the best": lambda f: (
            (f["littlestone"], f["halving_mistakes"]) == (2, 3)
            and littlestone_of("00000", "10010", "11100", "11110") == 2
            and littlestone_of("00111", "10101", "10111", "11011") == 1
        ),
        "One chain": lambda f: f["vc"] == 1 and f["solved"]["hypotheses"] == 4 == 2 ** f["solved"]["littlestone"],
        "Find-S is cautious": "its literals include the target’s",
        "How often can a weight double?": lambda f: 2 ** f["answer"] == 1024,
        "Few bits matter": lambda f: f["mistakes"] <= f["bound"],
        "Doubling beats adding": lambda f: (
            f["answer"] == 2 + 3 * 2 * (1 + log2(1024)) > f["winnow_mistakes"] and f["perceptron_mistakes"] > 1000
        ),
        "Problem: one + each": lambda f: f["answer"] == measure_class(singletons(16))["littlestone"],
        "Problem: what is possible?": lambda f: int(log2(20)) == 4 and near(log2(20), 4.3),
    },
    17: {
        "Experts take turns": lambda f: near(f["answer"], 100) and 100 * (0.5 - 0.1) == 40 and f["regret"] < 5,
        "Ask for more": lambda f: f["answer"] == switching_loss(1) == switching_loss(0) - 1 == switching_loss(2) + 1,
        "Why limit the switches?": "one of the two experts is right in each round, and a fair coin cannot be foreseen",
        "Fixed Share": lambda f: near(f["answer"], 0.01),
        "How much to hand out?": lambda f: f["solved"]["regret"] < 20 < f["regret"],
        "The price of a switch": lambda f: near(f["answer"], price_of_a_switch()) and round(f["answer"]) == 6,
        "What if T is unknown?": lambda f: (
            f["answer"] == len(DoublingNarrator("").restarts(999)) + 1
            and 3.41 < f["regret_bound"] / sqrt(1000 * log(4) / 2) < 3.42
        ),
        "No need to forget": lambda f: (
            winner(17, "No need to forget") == "Anytime Gradient"
            and near(f["regret_bound"], 2 * sqrt(1000 * log(4) / 2))
        ),
        "Experts who sleep": lambda f: f["answer"] == 0.25 and f["regret"] < f["regret_bound"],
        "Problem: one round of Fixed Share": lambda f: near(
            f["answer"], run_experts([(0, 1)], [1], algorithm="fixed-share", eta=log(4), alpha=0.1)["weights"][0]
        ),
        "Problem: when nothing changes": "−ln(1 − α) is about α",
    },
    18: {
        "Try first, then decide": lambda f: near(f["answer"], f["pseudo_regret"]),
        "Too few trials": lambda f: near(f["pseudo_regret"], 0.2 * (f["scene.rounds"] - 5), 1e-6),
        "Choose the number of trials": lambda f: f["solved"]["mean"] < 25 < f["mean"] and f["best_share"] > 60,
        "The catch": lambda f: f["answer"] * 0.5**2 == 1,
        "Which arm is next?": lambda f: near(0.7 + sqrt(2 * log(100) / 92), 1.02) and near(f["answer"], 1.573),
        "How fast does it grow?": lambda f: near(f["answer"], 2) and round(sqrt(1000)) == 32,
        "The price of optimism": lambda f: (
            winner(18, "The price of optimism") == "EXP3 on losses" and f["regret"] > 990
        ),
        "Does it still explore?": lambda f: near(f["answer"], 1 - 61 / 102),
        "The race": lambda f: winner(18, "The race") == "Thompson",
        "Problem: three arms": lambda f: near(f["answer"], 100 * 0.4 + 800 * 0.1),
        "Problem: a tiny gap": lambda f: 8 * log(1000) / 0.001 > 55_000,
    },
}
