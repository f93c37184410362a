"""The lessons and puzzles that each learner has finished, and the first-time tips already shown."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from hoyuk_desktop.core.data.documents import read_yaml, yaml_text
from hoyuk_desktop.core.engine.match import LONGEST_NAME
from hoyuk_desktop.core.engine.positions import check_version

from .disk.files import as_bad_file, write_atomically

PROGRESS_VERSION = 1


@dataclass
class LearnerProgress:
    #: Who took the last lesson. Empty for someone who gave no name.
    learner: str = ""
    #: By learner: each lesson as `game/id`, and each puzzle as `puzzles/id`.
    finished: dict[str, set[str]] = field(default_factory=dict)
    tips: set[str] = field(default_factory=set)

    def has_finished(self, key: str) -> bool:
        return key in self.finished.get(self.learner, ())


def load_progress(path: Path) -> LearnerProgress:
    """Read the progress, which is empty if there is no file. Raises `BadFile`."""
    if not os.path.lexists(path):
        return LearnerProgress()
    with as_bad_file(path):
        data = read_yaml(path)
        check_version(data.get("version", PROGRESS_VERSION), PROGRESS_VERSION)
        data.only("version", "learner", "learners", "tips")
        progress = LearnerProgress(data.get("learner", "").text(LONGEST_NAME))
        for entry in data.get("learners", ()).items():
            name = entry.only("name", "finished").get("name", "").text(LONGEST_NAME)
            lessons = (item.text() for item in entry.get("finished", ()).items())
            progress.finished.setdefault(name, set()).update(lessons)
        progress.tips = {item.text() for item in data.get("tips", ()).items()}
        return progress


def save_progress(path: Path, progress: LearnerProgress) -> None:
    """Write the progress, atomically. Raises `OSError`."""
    learners = [{"name": n, "finished": sorted(done)} for n, done in progress.finished.items()]
    data = {
        "version": PROGRESS_VERSION,
        "learner": progress.learner,
        "learners": learners,
        "tips": sorted(progress.tips),
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, yaml_text(data).encode())
