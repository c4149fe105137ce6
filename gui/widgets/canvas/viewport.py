"""Between the plane's coordinates and pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, SupportsFloat

from PySide6.QtCore import QPointF, QRectF

from engine.core.arrays import Floats

Place = Sequence[SupportsFloat] | Floats

_USUAL_SPAN = 10.0
_WIDEST_SPAN = 1e32


@dataclass(frozen=True)
class Viewport:
    rect: QRectF
    x: float = 0.0  # at the centre
    y: float = 0.0
    span: float = _USUAL_SPAN  # units across the shorter side
    is_flat: bool = False  # a number line: y has no effect, and the span is across the width

    @cached_property
    def scale(self) -> float:
        """Pixels to the unit."""
        side = self.rect.width() if self.is_flat else min(self.rect.width(), self.rect.height())
        return max(1.0, side) / self.span

    @cached_property
    def _centre(self) -> tuple[float, float]:
        return self.rect.center().x(), self.rect.center().y()

    def to_pixel(self, place: Place) -> QPointF:
        across = float(place[0]) - self.x
        down = 0 if self.is_flat else self.y - float(place[1])
        centre_x, centre_y = self._centre
        return QPointF(centre_x + across * self.scale, centre_y + down * self.scale)

    def to_pixels(self, places: Floats) -> Floats:
        """Of the plane, thousands at once. The last axis holds x and y."""
        return (places - (self.x, self.y)) * (self.scale, -self.scale) + self._centre

    def to_plane(self, pixel: QPointF) -> tuple[float, ...]:
        offset = pixel - self.rect.center()
        x = self.x + offset.x() / self.scale
        y = self.y - offset.y() / self.scale
        return (x,) if self.is_flat else (x, y)

    def fitted(self, places: Sequence[Place], margin: float) -> Self:
        """Centred on these places, `margin` times as wide as they are."""
        xs = [float(place[0]) for place in places] or [0.0]
        ys = [float(place[-1]) for place in places] or [0.0]  # on a number line, the same again
        extent = max(max(xs) - min(xs), max(ys) - min(ys))
        centred = replace(self, x=(min(xs) + max(xs)) / 2, y=(min(ys) + max(ys)) / 2)
        return centred._spanning(extent * margin or _USUAL_SPAN)

    def panned(self, pixels: QPointF) -> Self:
        return replace(self, x=self.x - pixels.x() / self.scale, y=self.y + pixels.y() / self.scale)

    def zoomed(self, factor: float, about: QPointF) -> Self:
        closer = self._spanning(self.span / factor)
        drifted_to = closer.to_pixel(self.to_plane(about))
        return closer.panned(about - drifted_to)

    def _spanning(self, span: float) -> Self:
        """Stop zooming in before floats run out of digits to tell pixels apart."""
        finest = max(abs(self.x), abs(self.y), 1e-12) * 1e-11
        return replace(self, span=min(max(span, finest), _WIDEST_SPAN))
