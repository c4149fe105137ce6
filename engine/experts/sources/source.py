"""What a source of advice is."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from engine.core.jobs import Job
from engine.declarations.parameters import Parameter
from engine.experts.rounds import Rounds
from engine.experts.rules.rule import Rule


class Request(NamedTuple):
    """What a scene tells its source."""

    experts: int
    rounds: int
    seed: int
    make_rule: Callable[[int, int], Rule]  # for so many experts and rounds: an adversary plays against it
    typed_grid: Callable[[], Job[Rounds]]
    own_table: Callable[[], Job[Rounds]]


@dataclass(frozen=True, eq=False)
class AdviceSource:
    name: str
    title: str
    about: str  # what it teaches
    generate: Callable[..., Job[Rounds]]  # from a Request, with each of its `parameters` as a keyword argument
    _: KW_ONLY
    uses: Collection[str] = ("experts", "rounds", "seed")  # of the Request
    usual_rounds: int | None = None  # enough to see the point
    parameters: Sequence[Parameter] = ()
    has_advice: bool = True  # otherwise, only losses
    has_sleepers: bool = False
    race_lesson: str = ""  # what the Compare tab shows here
    meant_for: type[Rule] | None = None  # it takes over from a rule that cannot run here
