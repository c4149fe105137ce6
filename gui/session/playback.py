"""A cursor that moves through a run. Views draw a `Moment` and keep no state of their own,
which is why stepping back and scrubbing show exactly what playing showed."""

import math
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from engine.core.phases import Phase

_PHASES = len(Phase)
_MOVING_SHARE = 0.5  # of a phase; the picture then rests, to be read
_LONGEST_FRAME = 0.1  # seconds; after a hiccup, slow down rather than skip a phase
_JUST_PAST_PREDICTION = 1.01  # phases into a round


class Speed(NamedTuple):
    title: str
    rounds_per_second: float
    in_phases: bool


SPEEDS = (
    Speed("Slow", 1 / 7, in_phases=True),
    Speed("Normal", 1 / 3.6, in_phases=True),
    Speed("Quick", 1 / 1.2, in_phases=True),
    Speed("5 a second", 5, in_phases=False),
    Speed("50 a second", 50, in_phases=False),
    Speed("500 a second", 500, in_phases=False),
    Speed("10,000 a second", 10_000, in_phases=False),
)
_USUAL_SPEED = SPEEDS[1]


class Moment(NamedTuple):
    round: int  # from 1; 0 is before the first
    phase: Phase = Phase.UPDATE
    blend: float = 1.0  # how far the phase's motion has come, from 0 to 1

    @property
    def completed(self) -> int:
        """The rounds whose result is known."""
        return self.round if self.phase is Phase.UPDATE else self.round - 1

    def progress(self, phase: Phase) -> float:
        """How far that phase of this round has come, from 0 to 1."""
        if phase is self.phase:
            return self.blend
        return 1.0 if phase < self.phase else 0.0


def _eased(share: float) -> float:
    """A motion that starts and stops gently."""
    return share * share * (3 - 2 * share)


class Playback(QObject):
    moved = Signal()  # there is a new moment to show
    changed = Signal()  # something that the transport shows

    def __init__(self, parent: QObject, has_phases: bool = True) -> None:
        super().__init__(parent)
        self.length = 0
        self.first = 0  # the earliest position that means anything
        self.speed = _USUAL_SPEED
        self.playing = False
        self.moment = Moment(0)
        self.has_phases = has_phases
        self._position = 0.0  # in phases
        self._step_goal = 0  # in phases
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        """Playing, or in the middle of a step."""
        return self._timer.isActive()

    @property
    def target(self) -> int:
        """The round on show, or the one that a step has set out for."""
        is_stepping = self.moving and not self.playing
        return math.ceil(self._step_goal / _PHASES) if is_stepping else self.moment.round

    def is_short_of(self, t: int) -> bool:
        """Whether some of round t is still to come, once any step is over."""
        return self._resting_place < min(t, self.length) * _PHASES

    def play(self) -> None:
        if self._position >= self.length * _PHASES:
            self.seek(0)
        if self.length:
            self._start(playing=True)

    def pause(self) -> None:
        """Rest at the end of the current phase, so that nothing is left half faded."""
        self._timer.stop()
        self.playing = False
        self._finish_phase()
        self.changed.emit()

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def step(self) -> None:
        """Play to the end of a round. Pressed again meanwhile, it skips ahead to the next."""
        if self.moving:
            self.seek(self.target)
        following = min(self._whole_rounds + 1, self.length)
        if self._in_phases:
            self._step_goal = following * _PHASES
            self._start(playing=False)
        else:
            self.seek(following)

    def step_phase(self) -> None:
        """Play one phase, and wait. Fast speeds have no phases, so it slows down."""
        if not self.has_phases:
            self.step()
            return
        self._rest_in_phases(self._resting_place)
        self._step_goal = min(self._resting_place + 1, self.length * _PHASES)
        self._start(playing=False)

    def click_on(self, by_phase: bool) -> None:
        """A clicker's button."""
        if by_phase:
            self.step_phase()
        else:
            self.step()

    def click_back(self, by_phase: bool) -> None:
        if by_phase:
            self.back_phase()
        else:
            self.back()

    def back_phase(self) -> None:
        if self.has_phases:
            self._rest_in_phases(max(0, self._resting_place - 1))
        else:
            self.back()

    def reveal_last(self) -> None:
        """Play the last round from just after its prediction: the user has made their move."""
        self.seek(self.length)
        if self._in_phases and self.length:
            self._step_goal = self.length * _PHASES
            self._start(playing=False)
            self._move_to((self.length - 1) * _PHASES + _JUST_PAST_PREDICTION)

    def back(self) -> None:
        self.seek(self.target - 1)

    def restart(self) -> None:
        self.seek(0)

    def seek(self, t: int) -> None:
        """Pause at the end of round t."""
        within_run = max(0, min(t, self.length))
        self._rest_at(within_run * _PHASES)

    def pose(self, moment: Moment) -> None:
        """For a picture of any moment, even one in mid-motion."""
        self.seek(moment.completed)
        if moment != self.moment:
            self.moment = moment
            self.moved.emit()

    def set_speed(self, speed: Speed) -> None:
        self._finish_phase()
        self.speed = speed
        self._move_to(self._position)
        self.changed.emit()

    def change_speed(self, by: int) -> None:
        wanted = SPEEDS.index(self.speed) + by
        nearest = max(0, min(wanted, len(SPEEDS) - 1))
        self.set_speed(SPEEDS[nearest])

    def set_run(self, length: int, t: int | None = None) -> None:
        """Take on a new run, at round t or else where the cursor is. The caller redraws."""
        self.length = length
        self._step_goal = min(self._step_goal, length * _PHASES)
        if t is not None:
            self._position = t * _PHASES
        self._position = min(self._position, length * _PHASES)
        self.moment = self._moment_at_position()
        self.changed.emit()

    def advance(self, seconds: float) -> None:
        goal = self.length * _PHASES if self.playing else self._step_goal
        phases = seconds * self.speed.rounds_per_second * _PHASES
        if self.speed.in_phases and not self.has_phases:
            phases *= _PHASES  # with no phases to show, a slow round takes as long as one phase would
        position = self._position + phases
        if position >= goal:
            self._rest_at(goal)
        else:
            self._move_to(position)

    @property
    def _in_phases(self) -> bool:
        return self.has_phases and self.speed.in_phases

    @property
    def _whole_rounds(self) -> int:
        return int(self._position // _PHASES)

    @property
    def _resting_place(self) -> int:
        """In phases: the end of the one on show, or where a step has set out for."""
        if self.moving and not self.playing:
            return self._step_goal
        return (self.moment.round - 1) * _PHASES + self.moment.phase + 1

    def _rest_in_phases(self, position: int) -> None:
        if not self.speed.in_phases:
            self.speed = _USUAL_SPEED
        self._rest_at(position)

    def _rest_at(self, position: int) -> None:
        self._timer.stop()
        self.playing = False
        self._move_to(position)
        self.changed.emit()

    def _start(self, playing: bool) -> None:
        self.playing = playing
        self._clock.start()
        self._timer.start()
        self.changed.emit()

    def _tick(self) -> None:
        seconds = self._clock.restart() / 1000
        self.advance(min(seconds, _LONGEST_FRAME))

    def _finish_phase(self) -> None:
        start_of_round = (self.moment.round - 1) * _PHASES
        self._move_to(start_of_round + self.moment.phase + 1)

    def _moment_at_position(self) -> Moment:
        phases_begun = math.ceil(self._position)
        if not self._in_phases or phases_begun == 0:
            return Moment(self._whole_rounds)
        rounds_before, phase = divmod(phases_begun - 1, _PHASES)
        share_of_phase = self._position - phases_begun + 1
        share_of_motion = min(1.0, share_of_phase / _MOVING_SHARE)
        return Moment(rounds_before + 1, Phase(phase), _eased(share_of_motion))

    def _move_to(self, position: float) -> None:
        self._position = position
        previous = self.moment
        self.moment = self._moment_at_position()
        if self.moment != previous:
            self.moved.emit()
        if self.moment.round != previous.round:
            self.changed.emit()
