import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.core.histograms import histogram


@given(st.lists(st.integers(0, 500), min_size=1, max_size=300), st.sampled_from([1, 0.013]))
def test_a_histogram_loses_nothing(values, unit):
    counts, _ = histogram(np.array(values) * unit)
    assert (counts.sum(), len(counts) <= 26) == (len(values), True)
