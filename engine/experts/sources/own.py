"""The user's own data, which the scene holds."""

from engine.experts.sources.source import AdviceSource

TYPED_GRID = AdviceSource(
    "typed",
    "A grid that I type",
    "Check a homework trace: type + and − in the Table tab.",
    lambda request: request.typed_grid(),
    uses=("experts", "rounds"),
)
OWN_TABLE = AdviceSource("table", "A file of my own", "", lambda request: request.own_table(), uses=())
