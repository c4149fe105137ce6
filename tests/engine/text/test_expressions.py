"""Whatever is typed for a number, it is read or refused with InputError. A number that is read can be used."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError, solve_bound
from engine.bounds.formulas import BOUNDS
from engine.text.expressions import parse_expression

PIECES = [*"0123456789", *"^*/()-+.,e% ²⁻×", "**", "10", "1e9", "2^"]

texts = st.lists(st.sampled_from(PIECES), max_size=9).map("".join) | st.text(max_size=9)


@settings(max_examples=1500)
@given(texts, st.sampled_from(list(BOUNDS)), st.data())
def test_number_expressions(text, bound, data):
    with suppress(InputError):
        assert parse_expression(text).is_finite()
    numbers = {"hypotheses": 9, "vc": 3, "bits": 9, "leaves": 3, "attributes": 9, "m": 99, "epsilon": 0.1, "delta": 0.1}
    unknown = data.draw(st.sampled_from(["m", "epsilon", "delta"]))
    del numbers[unknown]
    typed = data.draw(st.sampled_from(sorted(numbers)))
    numbers[typed] = text
    with suppress(InputError):
        assert json.dumps(solve_bound(bound, **numbers), allow_nan=False)
