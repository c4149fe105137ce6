"""A cursor that moves through a run. Views draw a `Moment` and keep no state of their own,
which is why stepping back and scrubbing show exactly what playing showed."""

import math
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from engine.core.phases import Phase

_PHASES = len(Phase)
_MOVING_SHARE = 0.5  # of a phase; the picture then rests, to be read
_LONGEST_FRAME = 0.1  # seconds; after a hiccup, slow down rather than skip a phase


class Speed(NamedTuple):
    title: str
    rounds_per_second: float
    in_phases: bool


SPEEDS = (
    Speed("Slow", 1 / 7, True),
    Speed("Normal", 1 / 3.6, True),
    Speed("Quick", 1 / 1.2, True),
    *(Speed(f"{rate:,} a second", rate, False) for rate in (5, 50, 500, 10_000)),
)


class Moment(NamedTuple):
    round: int  # from 1; 0 is before the first
    phase: Phase = Phase.UPDATE
    blend: float = 1.0  # how far the phase's motion has come, from 0 to 1

    @property
    def completed(self) -> int:
        """The rounds whose result is known."""
        return self.round if self.phase is Phase.UPDATE else self.round - 1

    def progress(self, phase: Phase) -> float:
        return self.blend if phase is self.phase else float(phase < self.phase)


class Playback(QObject):
    moved = Signal()  # there is a new moment to show
    changed = Signal()  # something that the transport shows

    def __init__(self, parent: QObject, has_phases: bool = True) -> None:
        super().__init__(parent)
        self.length = 0
        self.first = 0  # the earliest position that means anything
        self.speed = SPEEDS[1]
        self.playing = False
        self.moment = Moment(0)
        self.has_phases = has_phases
        self._position = 0.0  # in phases
        self._step_goal = 0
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
        return self._step_goal if self.moving and not self.playing else self.moment.round

    def play(self) -> None:
        if self._position >= self.length * _PHASES:
            self.seek(0)
        if self.length:
            self._start(playing=True)

    def pause(self) -> None:
        """Rest at the end of the current phase, so that nothing is left half faded."""
        self._timer.stop()
        self.playing = False
        self._settle()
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
        self._step_goal = min(int(self._position // _PHASES) + 1, self.length)
        if self._in_phases:
            self._start(playing=False)
        else:
            self.seek(self._step_goal)

    def reveal_last(self) -> None:
        """Play the last round from just after its prediction: the user has made their move."""
        self.seek(self.length)
        if self._in_phases and self.length:
            self._step_goal = self.length
            self._start(playing=False)
            self._move_to((self.length - 1) * _PHASES + 1.01)

    def back(self) -> None:
        self.seek(self.target - 1)

    def restart(self) -> None:
        self.seek(0)

    def seek(self, t: int) -> None:
        """Pause at the end of round t."""
        self._timer.stop()
        self.playing = False
        self._move_to(max(0, min(t, self.length)) * _PHASES)
        self.changed.emit()

    def pose(self, moment: Moment) -> None:
        """For a picture of any moment, even one in mid-motion."""
        self.seek(moment.completed)
        if moment != self.moment:
            self.moment = moment
            self.moved.emit()

    def set_speed(self, speed: Speed) -> None:
        self._settle()
        self.speed = speed
        self._move_to(self._position)
        self.changed.emit()

    def change_speed(self, by: int) -> None:
        self.set_speed(SPEEDS[max(0, min(SPEEDS.index(self.speed) + by, len(SPEEDS) - 1))])

    def set_run(self, length: int, t: int | None = None) -> None:
        """Take on a new run, at round t or else where the cursor is. The caller redraws."""
        self.length = length
        self._step_goal = min(self._step_goal, length)
        self._position = min(self._position if t is None else t * _PHASES, length * _PHASES)
        self.moment = self._moment()
        self.changed.emit()

    def advance(self, seconds: float) -> None:
        goal = self.length if self.playing else self._step_goal
        # With no phases to show, a slow round takes as long as one phase would.
        hurry = _PHASES if self.speed.in_phases and not self.has_phases else 1
        position = self._position + seconds * self.speed.rounds_per_second * _PHASES * hurry
        if position >= goal * _PHASES:
            self.seek(goal)
        else:
            self._move_to(position)

    @property
    def _in_phases(self) -> bool:
        return self.has_phases and self.speed.in_phases

    def _start(self, playing: bool) -> None:
        self.playing = playing
        self._clock.start()
        self._timer.start()
        self.changed.emit()

    def _tick(self) -> None:
        self.advance(min(self._clock.restart() / 1000, _LONGEST_FRAME))

    def _settle(self) -> None:
        self._move_to((self.moment.round - 1) * _PHASES + self.moment.phase + 1)

    def _moment(self) -> Moment:
        begun = math.ceil(self._position)
        if not self._in_phases or begun == 0:
            return Moment(int(self._position // _PHASES))
        before, phase = divmod(begun - 1, _PHASES)
        moved = min(1.0, (self._position - begun + 1) / _MOVING_SHARE)
        return Moment(before + 1, Phase(phase), moved * moved * (3 - 2 * moved))

    def _move_to(self, position: float) -> None:
        self._position = position
        previous = self.moment
        self.moment = self._moment()
        if self.moment != previous:
            self.moved.emit()
        if self.moment.round != previous.round:
            self.changed.emit()
