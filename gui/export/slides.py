"""A figure for a slide: laid out for its own size, on its own background, and perhaps with a page for each round."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.figures import FigureRequest
from gui.export.drawing import BORDER, Figure
from gui.export.faults import stopping_at_faults
from gui.export.pictures import FORMATS, Paper, PdfPages
from gui.export.understudy import understudy
from gui.labs.lab import AnyLab
from gui.session.playback import Moment
from gui.style.theme import theme

_ROOMY = QSize(1000, 560)  # a larger figure gets larger type, as a larger window does
_NARROWEST = 420  # and a smaller one smaller type


def slide(source: AnyLab, request: FigureRequest, suffix: str) -> Job[bytes]:
    if suffix not in FORMATS:
        raise InputError("A figure’s name must end in .png, .svg or .pdf.")
    if request.pages != "one" and suffix != ".pdf":
        raise InputError("Only a PDF has pages. End the name in .pdf.")
    moment = source.playback.moment._replace(blend=1.0)
    paper = Paper(QSize(*request.size), _paper_colour(request))

    with understudy(source.snapshot()) as copy:
        lab = copy.lab
        lab.become_figure(request.has_headline, round(theme.px(BORDER)))
        yield from copy.appear(_size_of_layout(paper.size))
        copy.take_on_looks(source)
        if request.pages == "one":
            yield from copy.pose(moment, 0.5)
            with _as_figure(lab, request) as figure:
                return FORMATS[suffix](figure, paper)

        moments = request.moments(lab.playback.first, lab.playback.length, lab.playback.has_phases)
        pages = PdfPages(paper)
        with pages.open() as add_page:
            for index, (t, phase) in enumerate(moments):
                yield from copy.pose(Moment(t, phase), index / len(moments))
                with _as_figure(lab, request) as figure:
                    add_page(figure)
                yield index / len(moments)
        return pages.content


def _paper_colour(request: FigureRequest) -> str | None:
    return {"page": theme.colours.page, "white": "white", "clear": None}[request.background]


def _size_of_layout(paper: QSize) -> QSize:
    zoom = max(1, min(paper.width() / _ROOMY.width(), paper.height() / _ROOMY.height()))
    zoom = min(zoom, min(paper.width(), paper.height()) / _NARROWEST)
    return paper * (theme.scale / zoom)


@contextmanager
def _as_figure(lab: AnyLab, request: FigureRequest) -> Iterator[Figure]:
    """White paper needs the light theme's colours. Clear paper keeps the window's, to suit a dark slide too."""
    figure = Figure(lab.exported, lab.scene.ink)
    name = "light" if request.background == "white" else theme.name
    with theme.lent_to_figure(name, is_bare=request.background != "page"):
        with stopping_at_faults():
            lab.show_restaged()
        yield figure
