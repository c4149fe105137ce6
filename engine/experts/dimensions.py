"""What a sweep can vary in the Experts lab."""

from msgspec.structs import replace

from engine.core import limits
from engine.experts.rules.rule import Rule
from engine.experts.scene import ExpertsScene
from engine.studies.dimensions import Dimension, parameter_dimensions, rounds_dimension, size_dimension

_MOST_EXPERTS = 1024  # unless the scene has more


def swept_rule(scene: ExpertsScene) -> type[Rule]:
    """The one whose parameters are offered."""
    return scene.chosen_rule.special_case_of or scene.chosen_rule


def dimensions(scene: ExpertsScene, *sizes: int) -> list[Dimension]:
    """A tuned value needs the `sizes` of the sequence, which a table's scene does not give."""
    sizes = sizes or (scene.experts, scene.rounds)
    found = list(parameter_dimensions([swept_rule(scene)], *sizes))
    if scene.role != "watch" or scene.is_typed:
        return found
    source = scene.chosen_source
    found += parameter_dimensions([source], *sizes)
    if "rounds" in source.uses:
        found.append(rounds_dimension(scene.rounds, lambda each, rounds: replace(each, rounds=rounds)))
    if "experts" in source.uses:
        most = min(max(_MOST_EXPERTS, scene.experts), limits.ADVICE_CELLS // scene.rounds)
        lesson = (
            "The bounds grow only like ln N, or its square root. With N alone on a log scale, ln N is a straight line: "
            "each doubling of the experts adds the same."
        )
        found.append(size_dimension("experts", "Experts N", (2, most), _with_experts, lesson))
    return found


def _with_experts(scene: ExpertsScene, experts: int) -> ExpertsScene:
    return replace(scene, experts=experts)
