"""An algorithm's state after any round, without a copy for every round."""

from collections.abc import Callable
from typing import Generic, TypeVar

from engine.declarations.own_code import copy_of

State = TypeVar("State")


class Checkpoints(Generic[State]):
    """A copy is kept every so many rounds. Any other round is reached by playing on from the copy before it.

    >>> def count_on(seen, start, stop):
    ...     seen.extend(range(start, stop))
    >>> checkpoints = Checkpoints(spacing=2, play_on=count_on)
    >>> checkpoints.keep([])
    >>> checkpoints.keep([0, 1])
    >>> checkpoints.after(3)
    [0, 1, 2]
    """

    def __init__(self, spacing: int, play_on: Callable[[State, int, int], None]) -> None:
        """`play_on` takes a state from after `start` rounds to after `stop`."""
        self.spacing = spacing
        self._play_on = play_on
        self._copies: list[State] = []
        self._cursor: tuple[int, State] | None = None  # so that playing forwards never starts again

    def keep(self, state: State) -> None:
        """Call this before the first round, and again after every `spacing` rounds."""
        self._copies.append(copy_of(state))

    def after(self, t: int) -> State:
        """Only to look at, and only until the next call."""
        nearest = min(t // self.spacing, len(self._copies) - 1)
        start = nearest * self.spacing
        if self._cursor and start <= self._cursor[0] <= t:
            start, state = self._cursor
        else:
            state = copy_of(self._copies[nearest])
        self._cursor = None  # until the state is whole again
        self._play_on(state, start, t)
        self._cursor = t, state
        return state
