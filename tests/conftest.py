import os

import pytest
from hypothesis import HealthCheck, settings

from tests.own import newcomers

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture],  # what is registered holds for every example
)
settings.load_profile("seeded")


@pytest.fixture
def with_newcomers():
    with newcomers() as names:
        yield names
