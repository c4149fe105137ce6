"""The shattering game. One side places points, and the other picks the labeling."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.geometry.points import Coordinates, Labeling, PointSet, as_labeling
from engine.shattering.arrangements import well_spread
from engine.shattering.hypothesis_class import HypothesisClass
from engine.shattering.scene import Game, Pane, ShatterScene
from engine.shattering.scoreboard import record_for, updated
from engine.shattering.survey import Verdict
from engine.text.words import Story, agree, counted, letter, listed

RULES = (
    "One side places m points, and the other picks a labeling. If every labeling can be realised, VC ≥ m. "
    "If not, that arrangement fails, but another might not."
)

_HARDEST = 3
_FIXED = "The points and their labels are fixed for this round"
_FLIP_ONLY = "Click a point to flip it"


class Move(NamedTuple):
    title: str
    play: Callable[[ShatterScene], ShatterScene]
    is_allowed: bool = True  # a move keeps its place meanwhile, so that buttons stay put


class Turn(NamedTuple):
    story: Story
    moves: list[Move]  # the usual one first
    verdict: Verdict  # as much of it as the player may see
    hint: str = ""  # where the canvas allows less than usual


@lru_cache(maxsize=8)
def challenges(hypotheses: HypothesisClass, places: tuple[Coordinates, ...]) -> list[Labeling]:
    """An impossible labeling if there is one. Otherwise the few that most often give close points opposite labels."""
    size = len(places)
    possible = set(finish(hypotheses.realised(PointSet(places))))

    def hardness(labeling: Labeling) -> float:
        opposite = ((i, j) for i, j in combinations(range(size), 2) if labeling[i] != labeling[j])
        return sum(1 / (math.dist(places[i], places[j]) or 1) for i, j in opposite)

    impossible = [as_labeling(mask, size) for mask in range(1 << size) if mask not in possible]
    if impossible:
        return [max(impossible, key=hardness)]
    # Of a labeling and its opposite, ask only for the one with more + points.
    halves = [max(m, m ^ (1 << size) - 1, key=int.bit_count) for m in range(1 << size - 1)]
    return sorted((as_labeling(mask, size) for mask in halves), key=hardness, reverse=True)[:_HARDEST]


def showing(scene: ShatterScene, pane: Pane) -> ShatterScene:
    """Leaving the game abandons its round."""
    if pane == scene.pane:
        return scene
    if "game" in (pane, scene.pane):
        scene = claiming(scene, len(scene.points) if 1 <= len(scene.points) <= limits.CLAIM else scene.game.claim)
    return replace(scene, pane=pane)


def within_rules(before: ShatterScene, after: ShatterScene) -> ShatterScene:
    """Refuse an edit that would change a round of the game from under it, and score an argument on show."""
    if after.pane == "why":
        record = replace(record_for(after.records, after.hypotheses), argued=True)
        return replace(after, records=updated(after.records, record))
    if before.pane != "game" or not _is_under_way(before) or after.game != before.game:
        return after
    if after.places != before.places:
        raise InputError("The points stay where they are during a round. “New round” frees them.")
    if after.labeling == before.labeling:
        return after
    if before.game.role == "prove" or before.game.stage == "over":
        raise InputError("The labeling is not yours to change now. “New round” starts again.")
    return _at(after, stage="attempt")


def claiming(scene: ShatterScene, claim: int) -> ShatterScene:
    return replace(scene, game=Game(claim), handles=None)


def turn(scene: ShatterScene, verdict: Verdict) -> Turn:
    if not _is_under_way(scene):
        return _setup(scene)
    if scene.game.stage == "over":
        return _result(scene, verdict)
    return _proving(scene, verdict) if scene.game.role == "prove" else _hunting(scene, verdict)


def _is_under_way(scene: ShatterScene) -> bool:
    return scene.game.stage != "setup" and len(scene.points) == scene.game.claim


def _setup(scene: ShatterScene) -> Turn:
    claim = scene.game.claim
    missing = scene.game.claim - len(scene.points)
    todo = "Arrange them, then press “Challenge me”."
    if missing:
        todo = f"Click to add {missing} more." if missing > 0 else f"Right-click to remove {-missing:,}."
    story = Story(
        f"You claim VC ≥ {claim}: place {counted(claim, 'point')} that can be shattered",
        f"{todo} The app will pick a labeling, and you must realise it with one {scene.hypotheses.noun}.",
    )
    moves = [Move("Challenge me", lambda s: _challenge(s, 0), not missing)]
    return Turn(story, [*moves, Move("Swap roles: the app places them", lambda s: _hunt(s, claim))], Verdict())


def _proving(scene: ShatterScene, verdict: Verdict) -> Turn:
    game = scene.game
    noun = scene.hypotheses.noun
    following = game.challenge + 1
    left = len(challenges(scene.hypotheses, scene.places)) - following
    progress = f"{left} more to go." if left > 0 else "That was the last."
    onward = Move("Finish", _finish) if left <= 0 else Move("Next labeling", lambda s: _challenge(s, following))
    if game.stage == "revealed":
        return Turn(
            Story("This labeling was possible", f"Here is one {noun} that realises it. {progress}"),
            [onward],
            verdict,
            _FIXED,
        )
    if not verdict.mistakes and not verdict.evidence:
        return Turn(
            Story("You realised it", f"Your {noun} gets every point right. {progress}"), [onward], verdict, _FIXED
        )
    story = Story(
        f"Labeling {following}: realise it with your {noun}, if you can",
        f"Drag it by its edge or its handles. It gets {listed(map(letter, verdict.mistakes))} wrong.",
    )
    give_up = Move(
        "Give up", _finish if verdict.evidence else lambda s: replace(_at(s, stage="revealed"), handles=None)
    )
    return Turn(story, [give_up, _NEW_ROUND], verdict._replace(evidence=None), _FIXED)


def _hunting(scene: ShatterScene, verdict: Verdict) -> Turn:
    claim = scene.game.claim
    noun = scene.hypotheses.noun
    moves = [
        Move("This one is impossible", _finish if verdict.evidence else lambda s: _at(s, stage="revealed")),
        Move("None is impossible", _concede),
        _NEW_ROUND,
    ]
    if scene.game.stage == "revealed":
        story = Story(f"No: this {noun} realises it", "Click points to flip their labels, and try another.")
        return Turn(story, [moves[0]._replace(is_allowed=False), *moves[1:]], verdict, _FLIP_ONLY)
    story = Story(
        f"The app claims VC ≥ {claim}: find a labeling that no {noun} realises",
        "Click points to flip their labels. There may be no such labeling.",
    )
    return Turn(story, moves, Verdict(), _FLIP_ONLY)


def _result(scene: ShatterScene, verdict: Verdict) -> Turn:
    claim = scene.game.claim
    is_prover = scene.game.role == "prove"
    if verdict.evidence:
        headline = "That labeling was impossible" if is_prover else "This labeling is impossible"
        explained = verdict.evidence.explain()
        story = Story(
            f"{headline}: {agree(claim, 'this point is', 'these points are')} not shattered",
            f"{explained[0].upper()}{explained[1:]}. By itself, one arrangement does not prove VC < {claim}.",
        )
    else:
        story = Story(
            f"VC ≥ {claim} is established: {'your' if is_prover else 'the app’s'} set is shattered",
            f"The app has checked that all {1 << claim} labelings are possible. One such set is enough.",
        )
    size = claim if verdict.evidence else min(claim + 1, limits.CLAIM)
    swap = Move("Swap roles", (lambda s: _hunt(s, size)) if is_prover else (lambda s: claiming(s, size)))
    return Turn(story, [swap, _NEW_ROUND], verdict, _FIXED)


def _at(scene: ShatterScene, **changes: object) -> ShatterScene:
    return replace(scene, game=replace(scene.game, **changes))


def _challenge(scene: ShatterScene, number: int) -> ShatterScene:
    labeled = scene.labeled(challenges(scene.hypotheses, scene.places)[number]).by_hand(True)
    return _at(labeled, role="prove", stage="attempt", challenge=number)


def _hunt(scene: ShatterScene, claim: int) -> ShatterScene:
    return replace(
        scene.placing(well_spread(claim, scene.dimensions)), game=Game(claim, "hunt", "attempt"), handles=None
    )


def _concede(scene: ShatterScene) -> ShatterScene:
    """If some labeling is impossible after all, show it."""
    return _finish(scene.labeled(challenges(scene.hypotheses, scene.places)[0]))


def _finish(scene: ShatterScene) -> ShatterScene:
    record = record_for(scene.records, scene.hypotheses).after_game(scene.places, scene.game.role == "prove")
    return replace(_at(scene, stage="over"), records=updated(scene.records, record), handles=None)


_NEW_ROUND = Move("New round", lambda scene: claiming(scene, scene.game.claim))
