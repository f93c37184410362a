"""What the editor is working on. It outlives the sheets, and builds no widget."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.editing.workbench import Workbench
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.games import BOXES, editable_boxes, load_editor, load_game
from hoyuk_desktop.storage import sets
from hoyuk_desktop.storage.disk.files import BadFile, printable_path
from hoyuk_desktop.storage.sets import ComponentSet
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.screens.setup.set_picker import choose_set, set_in_use, set_name
from hoyuk_desktop.ui.services.context import AppContext, cannot_write


class Workshop:
    """The game and the set in hand, which is also the one that new games use.

    Our own set is never changed: the first change to it begins a new one.
    """

    def __init__(self, context: AppContext, box: Box) -> None:
        self.context, self.box = context, box
        self.set: ComponentSet | None = None
        #: None for a file that cannot be read, and `trouble` then says why.
        self.bench: Workbench | None = None
        self.trouble: BadFile | None = None
        self.open(box)

    @property
    def style(self) -> UiStyle:
        style = self.context.style
        return style._replace(tr=style.tr.about(self.box.id, ()))

    @property
    def name(self) -> str:
        return set_name(self.context.style.tr, self.set)

    def open(self, box: Box) -> None:
        """Read the set that this game uses; or the first game's, if this one has no editor."""
        box = box if box in editable_boxes() else editable_boxes()[0]
        self.box, self.set = box, set_in_use(self.context, box.id)
        game, self.bench, self.trouble = load_game(box.id), None, None
        try:
            data = self.set.read() if self.set else game.components.value
        except BadFile as bad:
            self.trouble = bad
        else:
            self.bench = Workbench(game, load_editor(box.id), data, self._keep)

    def choose(self, chosen: ComponentSet | None) -> None:
        box = BOXES[chosen.game] if chosen else self.box
        choose_set(self.context, box.id, chosen)
        self.open(box)

    def _keep(self, data: Data) -> None:
        """Write the set. If the disk refuses, the work stays in hand for the next change."""
        target = self.set or self._new_set(self.context.style.tr("set-first-name"))
        with self._reporting(target.path):
            target.write(data)
            if self.set is None:
                self._adopt(target)

    def _new_set(self, name: str) -> ComponentSet:
        return sets.new_set(self.context.components_folder, self.box.id, name)

    def _adopt(self, new: ComponentSet) -> None:
        self.set = new
        choose_set(self.context, new.game, new)

    def begin_anew(self) -> None:
        """Begin a set from ours."""
        self._create(
            self.context.style.tr("set-first-name"), load_game(self.box.id).components.mapping()
        )

    def duplicate(self) -> None:
        if self.bench:
            self._create(self.name, self.bench.root.data)

    def _create(self, name: str, data: Data) -> None:
        new = self._new_set(name)
        with self._reporting(new.path):
            new.write(data)
            self.choose(new)

    def rename(self, name: str) -> None:
        if self.set and name.strip() not in ("", self.name):
            with self._reporting(self.set.path):
                self._adopt(self.set.renamed(name))

    def discard(self) -> None:
        if self.set:
            with self._reporting(self.set.path):
                aside = self.set.discard()
                self.choose(None)
                self.context.info_raised.emit(Message("set-deleted", file=printable_path(aside)))

    def import_from(self, path: Path) -> None:
        with self._reporting(self.context.components_folder):
            self.choose(sets.import_set(self.context.components_folder, path))
            self.context.info_raised.emit(Message("set-imported", name=self.name))

    def export_to(self, path: Path) -> None:
        with self._reporting(path):
            sets.export_set(self.box.id, self.set, path)
            self.context.info_raised.emit(Message("set-exported", file=printable_path(path)))

    @contextmanager
    def _reporting(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.context.warning_raised.emit(cannot_write(path, error))
        except BadFile as bad:
            self.context.warning_raised.emit(bad)

    @contextmanager
    def refusals_shown(self) -> Iterator[None]:
        """Tell the owner of a change that cannot be kept."""
        try:
            yield
        except Fault as fault:
            self.context.warning_raised.emit(fault.message)
