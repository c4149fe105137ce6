"""The shattering game. One side places points, and the other picks the labeling."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.scene import Change
from engine.shattering.challenges import challenges
from engine.shattering.scene import Game, ShatterPane, ShatterScene
from engine.shattering.verdict import Verdict
from engine.text.words import Story, agree, counted, letter, listed

RULES = (
    "One side places m points, and the other picks a labeling. If every labeling can be realised, VC ≥ m. "
    "If not, that arrangement fails, but another might not."
)

_FIXED = "The points and their labels are fixed for this round"
_FLIP_ONLY = "Click a point to flip it"


class Move(NamedTuple):
    title: str
    play: Change[ShatterScene]
    is_allowed: bool = True  # a move keeps its place meanwhile, so that buttons stay put


class Turn(NamedTuple):
    story: Story
    moves: Sequence[Move]  # the usual one first
    verdict: Verdict  # as much of it as the player may see
    hint: str = ""  # where the canvas allows less than usual


def showing(scene: ShatterScene, pane: ShatterPane) -> ShatterScene:
    """Leaving the game abandons its round."""
    if pane == scene.pane:
        return scene
    if "game" in (pane, scene.pane):
        size = len(scene.points)
        scene = claiming(scene, size if 1 <= size <= limits.CLAIM else scene.game.claim)
    return replace(scene, pane=pane)


def within_rules(before: ShatterScene, after: ShatterScene) -> ShatterScene:
    """Refuse an edit of fixed points or of a round of the game, and score an argument on show."""
    if before.fixed_places and after.fixed_places and after.places != before.places:
        raise InputError("These points are fixed in place. Only their labels can change.")
    if after.pane == "why" and after.hypotheses.vc_is_known:
        return after.with_record(replace(after.record, argued=True))
    if before.pane != "game" or not _is_under_way(before) or after.game != before.game:
        return after
    if after.places != before.places:
        raise InputError("The points stay where they are during a round. “New round” frees them.")
    if after.labeling == before.labeling:
        return after
    if before.game.role == "prove" or before.game.stage == "over":
        raise InputError("The labeling is not yours to change now. “New round” starts again.")
    return _with_game(after, stage="attempt")


def claiming(scene: ShatterScene, claim: int) -> ShatterScene:
    return replace(scene.by_hand(False), game=Game(claim))


def turn(scene: ShatterScene, verdict: Verdict) -> Turn:
    if not _is_under_way(scene):
        return _setup(scene)
    if scene.game.stage == "over":
        return _result(scene, verdict)
    if scene.game.role == "prove":
        return _proving(scene, verdict)
    return _hunting(scene, verdict)


def _is_under_way(scene: ShatterScene) -> bool:
    return scene.game.stage != "setup" and len(scene.points) == scene.game.claim


# What the player is told, and can do


def _setup(scene: ShatterScene) -> Turn:
    claim = scene.game.claim
    placed = len(scene.points)
    if placed < claim:
        todo = f"Click to add {claim - placed} more."
    elif placed > claim:
        todo = f"Right-click to remove {placed - claim:,}."
    else:
        todo = "Arrange them, then press “Challenge me”."
    story = Story(
        f"You claim VC ≥ {claim}: place {counted(claim, 'point')} that can be shattered",
        f"{todo} The app will pick a labeling, and you must realise it with one {scene.hypotheses.noun}.",
    )
    moves = [
        Move("Challenge me", partial(_challenge, number=0), is_allowed=placed == claim),
        Move("Swap roles: the app places them", partial(_hunt, claim=claim)),
    ]
    return Turn(story, moves, Verdict())


def _proving(scene: ShatterScene, verdict: Verdict) -> Turn:
    noun = scene.hypotheses.noun
    asked = scene.game.challenge + 1
    left = len(challenges(scene.hypotheses, scene.places)) - asked
    if left > 0:
        progress = f"{left} more to go."
        onward = Move("Next labeling", partial(_challenge, number=asked))
    else:
        progress = "That was the last."
        onward = Move("Finish", _finish)

    if scene.game.stage == "revealed":
        story = Story("This labeling was possible", f"Here is one {noun} that realises it. {progress}")
        return Turn(story, [onward], verdict, _FIXED)
    if not verdict.mistakes and not verdict.evidence:
        story = Story("You realised it", f"Your {noun} gets every point right. {progress}")
        return Turn(story, [onward], verdict, _FIXED)
    story = Story(
        f"Labeling {asked}: realise it with your {noun}, if you can",
        f"{_sentence(scene.hypotheses.how_to_adjust)} It gets {listed(map(letter, verdict.mistakes))} wrong.",
    )
    give_up = Move("Give up", _finish if verdict.evidence else _reveal)
    return Turn(story, [give_up, _NEW_ROUND], verdict._replace(evidence=None), _FIXED)


def _hunting(scene: ShatterScene, verdict: Verdict) -> Turn:
    noun = scene.hypotheses.noun
    is_revealed = scene.game.stage == "revealed"
    moves = [
        Move("This one is impossible", _finish if verdict.evidence else _reveal, is_allowed=not is_revealed),
        Move("None is impossible", _concede),
        _NEW_ROUND,
    ]
    if is_revealed:
        story = Story(f"No: this {noun} realises it", "Click points to flip their labels, and try another.")
        return Turn(story, moves, verdict, _FLIP_ONLY)
    story = Story(
        f"The app claims VC ≥ {scene.game.claim}: find a labeling that no {noun} realises",
        "Click points to flip their labels. There may be no such labeling.",
    )
    return Turn(story, moves, Verdict(), _FLIP_ONLY)


def _result(scene: ShatterScene, verdict: Verdict) -> Turn:
    claim = scene.game.claim
    is_prover = scene.game.role == "prove"
    if verdict.evidence:
        headline = "That labeling was impossible" if is_prover else "This labeling is impossible"
        story = Story(
            f"{headline}: {agree(claim, 'this point is', 'these points are')} not shattered",
            f"{_sentence(verdict.evidence.explain())} By itself, one arrangement does not prove VC < {claim}.",
        )
        next_claim = claim
    else:
        whose = "your" if is_prover else "the app’s"
        story = Story(
            f"VC ≥ {claim} is established: {whose} set is shattered",
            f"The app has checked that all {2**claim} labelings are possible. One such set is enough.",
        )
        next_claim = min(claim + 1, limits.CLAIM)
    other_role = _hunt if is_prover else claiming
    return Turn(story, [Move("Swap roles", partial(other_role, claim=next_claim)), _NEW_ROUND], verdict, _FIXED)


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


# The moves


def _challenge(scene: ShatterScene, number: int) -> ShatterScene:
    labeling = challenges(scene.hypotheses, scene.places)[number]
    return _with_game(scene.labeled(labeling).by_hand(True), role="prove", stage="attempt", challenge=number)


def _hunt(scene: ShatterScene, claim: int) -> ShatterScene:
    placed = scene.placing(scene.hypotheses.arrangement(claim))
    return replace(placed.by_hand(False), game=Game(claim, "hunt", "attempt"))


def _reveal(scene: ShatterScene) -> ShatterScene:
    """Show a hypothesis that the player did not find."""
    return _with_game(scene.by_hand(False), stage="revealed")


def _concede(scene: ShatterScene) -> ShatterScene:
    """If some labeling is impossible after all, show it."""
    return _finish(scene.labeled(challenges(scene.hypotheses, scene.places)[0]))


def _finish(scene: ShatterScene) -> ShatterScene:
    record = scene.record.after_game(scene.places, by_user=scene.game.role == "prove")
    return _with_game(scene.with_record(record).by_hand(False), stage="over")


def _with_game(scene: ShatterScene, **changes: object) -> ShatterScene:
    return replace(scene, game=replace(scene.game, **changes))


_NEW_ROUND = Move("New round", lambda scene: claiming(scene, scene.game.claim))
