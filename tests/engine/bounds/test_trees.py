import math
from decimal import Decimal
from itertools import islice, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bounds.counting import lecture_tree_bits, tree_code_bits
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Trees
from engine.bounds.trees.decision_trees import Split, encode, predict
from engine.bounds.trees.layout import TreeLayout
from engine.bounds.trees.occam import apply_razor
from engine.bounds.trees.trace import TARGET, grow_trees
from engine.core.jobs import finish


def decode(bits, attributes):
    """Reads just as many bits as the code says, so the code is prefix-free."""

    def shape():
        return [shape(), shape()] if next(bits) == "1" else None

    def labeled(node):
        return next(bits) == "1" if node is None else [labeled(side) for side in node]

    def named(node):
        if isinstance(node, bool):
            return node
        return Split(int("".join(islice(bits, math.ceil(math.log2(attributes)))), 2), *map(named, node))

    return named(labeled(shape()))


@given(st.integers(5, 40), st.integers(10, 120), st.integers(0, 99))
def test_a_tree_comes_back_from_its_code(attributes, m, seed):
    trace = finish(grow_trees(Trees(m, attributes), seed))
    for leaves, grown in enumerate(trace.trees, start=1):
        code = "".join(word.bits for word in encode(grown.tree, attributes))
        stream = iter(code + "1011")
        assert (decode(stream, attributes), "".join(stream)) == (grown.tree, "1011")
        assert len(code) == tree_code_bits(leaves, attributes)
    assert (np.diff(trace.train) <= 0).all()


def test_a_trees_true_error_against_every_example():
    everything = np.array(list(product([False, True], repeat=8)))
    trace = finish(grow_trees(Trees(attributes=8), 1))
    truth = predict(TARGET, everything)
    assert (truth == [x[1] or x[2] if x[0] else x[3] and x[4] for x in everything]).all()
    for grown, true in zip(trace.trees, trace.true, strict=True):
        assert true == pytest.approx(np.where(predict(grown.tree, everything) == truth, 0.15, 0.85).mean())


def test_the_razor_stops_where_no_penalty_overfits():
    trace = finish(grow_trees(Trees(), 1))
    razor = apply_razor(BoundsScene(), trace)
    assert razor.chosen == trace.best == 6
    assert (razor.total >= trace.true).all()
    assert trace.true[apply_razor(BoundsScene(trees=Trees(weight=Decimal(0))), trace).chosen - 1] > 0.2


def test_only_the_real_code_keeps_to_krafts_inequality():
    def share(bits, k):
        return math.comb(2 * k - 2, k - 1) / k * 2**k * 16 ** (k - 1) * 2 ** -bits(k, 16)

    assert sum(share(tree_code_bits, k) for k in range(1, 100)) <= 1
    assert sum(share(lecture_tree_bits, k) for k in range(1, 4)) <= 1
    assert sum(share(lecture_tree_bits, k) for k in range(1, 5)) > 1


def test_ties_between_leaves_are_broken_so_that_a_seed_keeps_its_trees():
    assert finish(grow_trees(Trees(attributes=99), 1)).true[-1] == pytest.approx(0.295, abs=0.0005)


def test_a_split_is_laid_out_midway_between_its_sides():
    layout = TreeLayout(Split(0, no=False, yes=Split(1, no=True, yes=False)))
    assert (layout.width, layout.height) == (3, 3)
    assert layout.columns == {(): 0.75, (False,): 0, (True,): 1.5, (True, False): 1, (True, True): 2}
    assert layout.elbow_room((True,)) == 1.5
    assert layout.elbow_room(()) == math.inf
