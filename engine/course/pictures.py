"""A lesson's pictures are inside its file, as data: addresses."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from engine.core import limits
from engine.core.errors import InputError
from engine.text.words import quoted

if TYPE_CHECKING:
    from PIL.Image import Image

DEFINITION = re.compile(r"^\[([\w.-]+)\]: *<?(data:[^\s>]*)>? *(?:\n|\Z)", re.MULTILINE)
INSERTED = "picture-"  # starts the name of each that the editor inserts

_ADDRESS = re.compile(r"data:[^\s)]*")
_IN_TEXT = re.compile(r"\]\((data:[^\s)]*)\)")
_KINDS = ("PNG", "JPEG", "GIF")  # not SVG, which can refer to other files
_LONGEST_SIDE = 1600  # of an inserted one
_LARGE = 400_000  # bytes, past which an inserted one is likely a photograph


def address_of(name: str, pictures: Mapping[str, str]) -> str:
    return pictures.get(name, name)


def named_pictures(text: str) -> dict[str, str]:
    """All that a file holds: those that it names, and those that stand in a text."""
    return {_name_for(address): address for address in _IN_TEXT.findall(text)} | dict(DEFINITION.findall(text))


def with_pictures_named(text: str) -> str:
    """So that a text is short enough to edit."""
    return _IN_TEXT.sub(lambda picture: f"][{_name_for(picture[1])}]", DEFINITION.sub("", text))


def without_data(text: str) -> str:
    return _ADDRESS.sub("data:", text)


def decode_picture(address: str) -> "Image":
    if not address.startswith("data:"):
        raise InputError(f"The picture {quoted(address)} is not inside the lesson. The editor can insert it.")
    try:
        content = b64decode(address.partition(",")[2])
    except ValueError:
        raise InputError("A picture’s data is not Base64.") from None
    limits.require_at_most("The number of bytes in a picture", len(content), limits.PICTURE_BYTES)
    return _decoded(content, limits.PICTURE_PIXELS)


def encode_picture(content: bytes) -> tuple[str, str]:
    """From a picture's file, a name and an address. A large picture is made smaller."""
    image = _decoded(content, 10 * limits.PICTURE_PIXELS)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    kind = "png"
    content = _saved(image, kind)
    if len(content) > _LARGE:
        kind = "jpeg"
        content = _saved(image, kind)
    address = f"data:image/{kind};base64,{b64encode(content).decode()}"
    return _name_for(address), address


def _name_for(address: str) -> str:
    return INSERTED + sha256(address.encode(errors="replace")).hexdigest()[:8]


def _decoded(content: bytes, most_pixels: int) -> "Image":
    """On white, since dark lines on nothing would vanish in the dark theme."""
    from PIL import Image, ImageOps  # late, to keep it out of the window's start

    try:
        image = Image.open(BytesIO(content), formats=_KINDS)
        limits.require_at_most("The number of pixels in a picture", image.width * image.height, most_pixels)
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    except InputError:
        raise
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise InputError("A picture must be a whole PNG, JPEG or GIF file.") from None
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright)
    return paper


def _saved(image: "Image", kind: str) -> bytes:
    file = BytesIO()
    image.save(file, kind, quality=88)
    return file.getvalue()
