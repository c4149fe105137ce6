"""Where advice comes from. An entry here appears in the lab and the shared tests."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from engine.core.jobs import Job, instantly
from engine.experts.rounds import Advice, Rounds
from engine.experts.sources import simulated
from engine.experts.sources.learners import learners
from engine.experts.sources.market import simulated_market
from engine.experts.sources.weather import seattle

if TYPE_CHECKING:
    from engine.experts.scene import ExpertsScene

Generate = Callable[["ExpertsScene"], Job[Rounds]]

TABLE = "table"
TYPED = "typed"


class Source(NamedTuple):
    title: str
    about: str  # what it teaches
    generate: Generate
    uses: tuple[str, ...] = ("experts", "rounds", "seed")  # of the scene's settings
    rounds: int | None = None  # enough to see the point


def _numbered(advise: Callable[[int, int, int], Job[Advice]]) -> Generate:
    def generate(scene: "ExpertsScene") -> Job[Rounds]:
        advice = yield from advise(scene.experts, scene.rounds, scene.seed)
        return Rounds(tuple(f"h{number}" for number in range(1, scene.experts + 1)), advice)

    return generate


SOURCES = {
    "perfect-expert": Source(
        "One perfect expert",
        "Simulated. One expert is always right, so the others can simply be dropped.",
        _numbered(simulated.one_perfect_expert),
        rounds=12,
    ),
    "worst-case": Source(
        "Adversary for Halving",
        "Simulated. It splits the survivors evenly, so the bound is reached.",
        _numbered(simulated.worst_case),
        rounds=12,
    ),
    "noisy": Source(
        "Noisy experts",
        "Simulated. Nobody is perfect, so a rule has to forgive mistakes.",
        _numbered(simulated.noisy),
        rounds=100,
    ),
    "switching": Source(
        "The best one changes",
        "Simulated. A new expert takes over midway, but must first make up its past losses.",
        _numbered(simulated.switching),
        rounds=200,
    ),
    "leader-trap": Source(
        "Trap for the Leader",
        "Simulated losses. Whoever leads is about to lose, so following the leader fails.",
        lambda scene: simulated.leader_trap(scene.rounds),
        uses=("rounds",),
        rounds=100,
    ),
    "contrarian": Source(
        "Adversary for any rule",
        "Simulated. It contradicts each prediction. Only a random rule escapes: its draw is unseen.",
        lambda scene: simulated.contrarian(scene.rule(2, scene.rounds), scene.rounds),
        uses=("rounds",),
        rounds=100,
    ),
    "learners": Source(
        "Learners as experts",
        "Simulated points. You need not know in advance which learner suits the data.",
        lambda scene: learners(scene.rounds, scene.seed),
        uses=("rounds", "seed"),
        rounds=300,
    ),
    "market": Source(
        "A simulated market",
        "A simulated random walk. Matching the best rule is worth little if no rule is good.",
        lambda scene: instantly(simulated_market(scene.rounds, scene.seed)),
        uses=("rounds", "seed"),
        rounds=1000,
    ),
    "seattle": Source(
        "Rain in Seattle",
        "Real weather, 2012–2015 (NOAA). Here some rules of thumb do know something.",
        lambda scene: instantly(seattle()),
        uses=(),
    ),
    TYPED: Source(
        "A grid that I type",
        "Check a homework trace: type + and − in the Table tab.",
        lambda scene: scene.grid.rounds(),
        uses=("experts", "rounds"),
    ),
    TABLE: Source("A file of my own", "", lambda scene: scene.own_table.rounds(), uses=()),
}
