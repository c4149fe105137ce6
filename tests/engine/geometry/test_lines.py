import pytest

from engine.geometry import lines


def test_areas_agree_with_a_large_sample():
    hypotheses = lines.evenly_spread(40)
    points = lines.random_points(200_000, 5)
    said = lines.labels(hypotheses, points)
    for target in (0, 17):
        wanted = (said != said[:, [target]]).mean(axis=0)
        assert lines.disagreement(hypotheses, hypotheses[target]) == pytest.approx(wanted, abs=0.004)
    some = [0, 3, 8]
    assert lines.share_of_square(lines.common_side(hypotheses[some])) == pytest.approx(
        said[:, some].all(axis=1).mean(), abs=0.004
    )
