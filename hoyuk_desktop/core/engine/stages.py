"""A round as a list of stages, each a module that reads like a chapter of the rulebook."""

from collections.abc import Container, Mapping
from enum import StrEnum
from typing import Protocol, TypeVar

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Message, Refusal, Words

from .events import Event

S_contra = TypeVar("S_contra", contravariant=True)


class StageRules(Protocol[S_contra]):
    """The rules of one stage of a round. `play` changes the state that it is given."""

    def moves(self, state: S_contra) -> list[str]: ...
    def refusal(self, state: S_contra, words: Words) -> Refusal | None: ...
    def play(self, state: S_contra, words: list[str], events: list[Event]) -> None: ...


def check_stage_keys(
    position: Field, stage: StrEnum, stages_of_key: Mapping[str, Container[StrEnum]]
) -> None:
    """Refuse a key that makes sense in other stages only."""
    for key, stages in stages_of_key.items():
        if stage not in stages and not position.get(key, None).is_blank():
            raise position[key].fault(Message("fault-wrong-stage", stage=stage.value))
