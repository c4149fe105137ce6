"""The course's files, for a lecturer to change."""

from pathlib import Path

from engine.core.errors import InputError
from engine.course.identity import course_files
from engine.text.words import listed


def write_course(folder: Path) -> list[Path]:
    """If that would replace a file with other content, nothing is written."""
    contents = {folder / source.name: source.read_bytes() for source in course_files()}
    try:
        changed = [path.name for path in contents if path.exists() and path.read_bytes() != contents[path]]
        if changed:
            raise InputError(f"Nothing was written, since it would replace your {listed(changed, 3)}.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in contents.items():
            if not path.exists():
                path.write_bytes(content)
    except OSError as error:
        raise InputError(f"The lessons cannot be written there: {error.strerror}.") from None
    return list(contents)
