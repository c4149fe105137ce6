"""Earlier settings held the draft, the last opened lesson and the progress. All now have files of their own."""

import msgspec

from engine.course.identity import id_of_content
from engine.course.progress import CourseProgress, LessonProgress
from gui.session.kept_files import KeptFiles
from gui.session.settings import LastOpened, Settings, Shelved


class _Titled(msgspec.Struct):
    title: str


def move_lessons_out(settings: Settings, progress: CourseProgress, drafts: KeptFiles) -> None:
    if not (settings.lesson or settings.steps or settings.finished or settings.lessons):
        return
    from engine.course.drafts import as_draft_file  # late, since few starts need these
    from engine.course.syllabus import syllabus

    ids = {}  # by title
    if draft := settings.lessons.get("draft"):
        settings.draft = id_of_content(bytes(draft))
        drafts.put(settings.draft, as_draft_file(draft))
        ids[_title_of(draft)] = settings.draft
    if opened := settings.lessons.get("opened"):
        settings.opened = LastOpened(id_of_content(bytes(opened)), opened)
        ids[_title_of(opened)] = settings.opened.id
    ids |= {earlier.title: earlier.id for earlier in syllabus().earlier}

    for title in dict.fromkeys([*settings.steps, *settings.finished]):
        earlier = LessonProgress(settings.steps.get(title, 0), is_finished=title in settings.finished)
        if title in ids:
            progress.lessons.setdefault(ids[title], earlier)
        else:
            progress.by_title.setdefault(title, earlier)
    progress.current = ids.get(settings.lesson, progress.current)

    settings.lesson = ""
    settings.steps = {}
    settings.finished = []
    settings.lessons = {}


def shelve_last_opened(settings: Settings, copies: KeptFiles) -> None:
    if settings.opened:
        file = settings.opened.file
        content = id_of_content(bytes(file))
        copies.put(content, bytes(file))
        settings.shelf.setdefault(settings.opened.id, Shelved(_title_of(file) or "", content))
        settings.opened = None


def _title_of(lesson_file: msgspec.Raw) -> str | None:
    try:
        return msgspec.json.decode(lesson_file, type=_Titled).title
    except msgspec.ValidationError:
        return None
