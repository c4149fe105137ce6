"""Reading back a trace that Shatterlab saved: its data is kept, and what was worked out from it is left out."""

from engine.formats.tables.columns.table import Column, Table
from engine.text.words import listed

_PERCEPTRON_HEADINGS = ["round", "point", "x1", "x2", "label", "w·x", "mistake"]
_PERCEPTRON_RESULTS = {"round", "point", "w·x", "mistake", "w1", "w2", "bias"}


def without_results(table: Table) -> Table:
    results = _results(table.columns)
    if not results:
        return table
    names = listed(column.name for column in results)
    return table.without(results).warning(f"This is a saved trace, so its results were left out: {names}.")


def _results(columns: list[Column]) -> list[Column]:
    """The columns that were worked out: none, unless these are the columns of a trace."""
    names = [column.name for column in columns]
    if names[:7] == _PERCEPTRON_HEADINGS:
        return [column for column in columns if column.name in _PERCEPTRON_RESULTS]
    if names[1:3] == ["prediction", "outcome"] and _are_experts_and_weights(names[4:]):
        _, prediction, _, loss, *pairs = columns
        return [prediction, loss, *pairs[1::2]]
    if names[1:2] == ["followed"] and _are_experts_and_weights(names[3:]):
        _, followed, loss, *pairs = columns
        return [followed, loss, *pairs[1::2]]
    return []


def _are_experts_and_weights(names: list[str]) -> bool:
    """A trace of the experts ends in pairs of columns: an expert, and its weight or its chance."""
    experts = names[0::2]
    weights = names[1::2]
    if not experts or len(experts) != len(weights):
        return False
    pairs = zip(experts, weights, strict=True)
    return all(weight in (f"{expert} weight", f"{expert} chance") for expert, weight in pairs)
