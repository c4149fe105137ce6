import numpy as np
import pytest

from engine.core.chance import Purpose, _mix, uniform


def test_the_mixer_gives_splitmix64s_published_first_output():
    assert _mix(np.array([0x9E3779B97F4A7C15], dtype=np.uint64))[0] == 0xE220A8397B1DCDAF


def test_streams_are_uniform_and_unrelated():
    keys = [(1, Purpose.DRAW, 0), (2, Purpose.DRAW, 0), (1, Purpose.REWARD, 0), (1, Purpose.DRAW, 1)]
    streams = np.array([uniform(seed, purpose, np.arange(50_000), run) for seed, purpose, run in keys])
    assert streams.mean(axis=1) == pytest.approx(0.5, abs=0.01)
    assert np.corrcoef(streams) == pytest.approx(np.eye(4), abs=0.02)
