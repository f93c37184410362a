"""A set of components being edited: the one in hand, the changes, their undoing, the faults."""

import json
from collections import deque
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import partial
from typing import NamedTuple

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.findings import Finding, Keys
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.engine.component_faults import component_faults
from hoyuk_desktop.core.engine.game import AnyGame

from .forms import Change, Pick, Press, Row, Tick
from .naming import naming_rows
from .nodes import Node, copied
from .sections import Editor, Section

_MOST_UNDONE = 200
#: The faults of data that has the wrong keys, or the wrong shape.
_MISSHAPEN = (
    *("fault-unknown-key", "fault-missing-key", "fault-not-choice", "fault-one-of"),
    *("fault-not-mapping", "fault-not-list", "fault-list-count"),
)


class _Moment(NamedTuple):
    data: Data
    section: Section
    keys: Keys


class Workbench:
    """Holds a set's data, and passes it to `keep` after every change, faulty or not.

    If `keep` raises `Fault`, the change is taken back and the fault raised.
    """

    def __init__(
        self, game: AnyGame, editor: Editor, data: object, keep: Callable[[Data], object]
    ) -> None:
        self.game, self.editor, self._keep = game, editor, keep
        self.root, self._ours = Node(copied(data)), Node(copied(game.components.value))
        for root in (self.root, self._ours):
            editor.spell_out(root)
        self.section, self._keys = editor.sections[0], Keys()
        self._undos: deque[_Moment] = deque(maxlen=_MOST_UNDONE)
        self._redos: deque[_Moment] = deque()
        self._typed_in: object = None
        #: The list that keys last stepped through, as it was before the first step.
        self._stepped: Pick | None = None
        self.faults = component_faults(game, self.root.data)

    # What is in hand.

    @property
    def entries(self) -> list[Node]:
        return self.section.entries(self.root)

    @property
    def entry(self) -> Node | None:
        entries = self.entries
        return next((each for each in entries if each.keys == self._keys), None) or next(
            iter(entries), None
        )

    def select(self, section: Section, keys: Keys = ()) -> None:
        self.section, self._keys, self._typed_in = section, keys, None

    def rows(self, language: str) -> list[Row]:
        """The form of the component in hand."""
        section, entry = self.section, self.entry
        if entry is None:
            return []
        rows = list(section.form(entry))
        if section.is_named:
            rows[:0] = naming_rows(entry, section.preview(entry), section.keywords, language)
        if marks := section.stand_ins:
            label = Message("form-entered")
            tick = Tick(label, not marks.is_one(entry), lambda on: marks.mark(entry, not on))
            rows.append(Row(None, entry["stand_in"], (tick,)))
        return rows

    def tagged_titles(self) -> dict[str, Message]:
        """What each component that a trial follows is called, by its tag."""
        return {
            tag: title
            for section in self.editor.sections
            for entry in section.entries(self.root)
            if (tag := section.tag(entry)) and (title := section.preview(entry).text.title)
        }

    # Stand-ins.

    def is_stand_in(self, entry: Node) -> bool:
        return bool(self.section.stand_ins and self.section.stand_ins.is_one(entry))

    def progress(self) -> tuple[int, int]:
        """How many of the section's components are no stand-ins, and how many it has."""
        counts = [(self.section.copies(each), self.is_stand_in(each)) for each in self.entries]
        return sum(n for n, stands_in in counts if not stands_in), sum(n for n, _ in counts)

    def _mark_as_entered(self, entry: Node) -> None:
        if marks := self.section.stand_ins:
            marks.mark(entry, False)

    # Changing.

    def edit(self, change: Change, typed_in: object = None) -> None:
        """Change the component in hand, which is then the owner's and no stand-in.

        What is typed in one field without a break is undone as one.
        """

        def enter() -> object:
            entry = self.entry
            stood_in, before = entry and self.is_stand_in(entry), entry and copied(entry.value)
            moved = change()
            after = moved if isinstance(moved, Node) else entry
            if after and stood_in and after.value != before:
                self._mark_as_entered(after)
            return moved

        self.apply(enter, typed_in)

    def step(self, pick: Pick, value: str, field: object) -> None:
        """Reach a list's value by a key, which takes the place of the step just before it.

        The values passed on the way thus drop nothing, such as a price that one of them lacks.
        """
        if self._stepped and self._typed_in == (Pick, field):
            self.undo()
            self._redos.clear()
        else:
            self._stepped = pick
        self.edit(partial(self._stepped.change, value), (Pick, field))

    def apply(self, change: Change, typed_in: object = None) -> None:
        """Make a change that can be undone."""
        before = self._moment()
        moved = change()
        self.editor.follow(self.root)
        if isinstance(moved, Node):
            self._keys = moved.keys
        if json.dumps(self.root.data) != json.dumps(before.data):
            self._commit(before)
            if typed_in is None or typed_in != self._typed_in:
                self._undos.append(before)
            self._redos.clear()
            self._typed_in = typed_in

    @property
    def can_add(self) -> bool:
        entry = self.entry
        return self.section.add is not None and not (entry and self.section.is_fixed(entry))

    def add(self, name: str) -> None:
        """Add a blank component. It has this name if it must have one."""
        blank = self.section.blank or {}
        self._add(blank | {"name": name} if self.section.keywords else blank)

    def duplicate(self) -> None:
        if entry := self.entry:
            parts = (each for each in entry.children if each.key not in ("id", "stand_in"))
            self._add({each.key: each.value for each in parts})

    def _add(self, data: Data) -> None:
        if self.section.add:
            self.apply(partial(self.section.add, self.root, self.entry, copied(data)))

    def remove(self) -> None:
        def remove(entry: Node) -> Node | None:
            index = [each.keys for each in self.entries].index(entry.keys)
            self.section.remove(entry)
            left = self.entries
            return left[min(index, len(left) - 1)] if left else None

        if entry := self.entry:
            self.apply(partial(remove, entry))

    # Back to ours.

    def original(self) -> Node | None:
        """Our own component in the place of the one in hand, if there is one and it differs."""
        entry = self.entry
        if entry is None:
            return None
        ours = Node(self._ours.data, entry.keys)
        if isinstance(index := entry.keys[-1], int):
            ours = ours.parent[_counterpart(entry.parent, ours.parent, index)]
        return ours if ours.exists and ours.value != entry.value else None

    def restore(self) -> None:
        if (ours := self.original()) and (entry := self.entry):
            self.apply(partial(entry.set, ours.value))

    def restore_section(self) -> None:
        def restore() -> None:
            for key in self.section.keys:
                self.root[key].set(self._ours[key].value)

        self.apply(restore)

    # Undoing.

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    def undo(self) -> None:
        self._travel(self._undos, self._redos)

    def redo(self) -> None:
        self._travel(self._redos, self._undos)

    def _travel(self, source: deque[_Moment], target: deque[_Moment]) -> None:
        if source:
            now = self._moment()
            self._return_to(source[-1])
            self._commit(now)
            target.append(now._replace(section=source.pop().section))

    def _moment(self) -> _Moment:
        return _Moment(copied(self.root.data), self.section, self._keys)

    def _return_to(self, moment: _Moment) -> None:
        self.root.data.clear()  # in place, since the forms hold nodes of it
        self.root.data.update(copied(moment.data))
        self.select(moment.section, moment.keys)

    def _commit(self, before: _Moment) -> None:
        try:
            self._keep(self.root.data)
        except Fault:
            self._return_to(before)
            raise
        self.faults = component_faults(self.game, self.root.data)

    # Faults.

    def place_of(self, fault: Finding) -> tuple[Section | None, Node | None]:
        """The section and the component that a fault lies in, as far as it lies in any."""
        for section in self.editor.sections:
            if fault.keys and fault.keys[0] in section.keys:
                entries = section.entries(self.root)
                return section, next((each for each in entries if each.holds(fault.keys)), None)
        return None, None

    def faults_in_sight(self) -> list[Finding]:
        """Those of the component in hand, of its section as a whole, and of the set as a whole."""
        entry = self.entry
        return [
            fault
            for fault in self.faults
            for section, holder in [self.place_of(fault)]
            if section in (None, self.section)
            and (not holder or (entry and entry.holds(fault.keys)))
        ]

    def remedy(self, fault: Finding) -> Press | None:
        """The way out of a fault that only a file written by hand can have, and no field mends."""
        place, ours = Node(self.root.data, fault.keys), Node(self._ours.data, fault.keys)
        if fault.problem.code not in _MISSHAPEN or not fault.keys:
            return None
        if ours.exists and ours.value != place.value:
            return Press(Message("editor-restore"), "app/undo", partial(place.set, ours.value))
        return Press(Message("form-remove"), "app/trash", place.remove) if place.exists else None

    def go_to_next_fault(self) -> None:
        """Take in hand the next component that has a fault."""
        in_sight = self.faults_in_sight()
        start = self.faults.index(in_sight[-1]) + 1 if in_sight else 0
        for fault in self.faults[start:] + self.faults[:start]:
            section, entry = self.place_of(fault)
            if section and fault not in in_sight:
                self.select(section, entry.keys if entry else ())
                return


def _counterpart(theirs: Node, ours: Node, index: int) -> int:
    """The index in our list of an item of the owner's, past what was added or removed."""
    one, other = ([json.dumps(item.value) for item in each.items] for each in (theirs, ours))
    matcher = SequenceMatcher(None, one, other, autojunk=False)
    for _, start, end, our_start, our_end in matcher.get_opcodes():
        if start <= index < end and our_start + index - start < our_end:
            return our_start + index - start
    return len(ours.items)
