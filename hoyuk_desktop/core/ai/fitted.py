"""Reads what training wrote under `rules/<game>/`. A missing file or weight is an error."""

import json
from typing import NamedTuple, TypeVar

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.shipped import shipped

from .network import Network

W = TypeVar("W", bound=NamedTuple)


def read_weights(game_id: str, kind: type[W]) -> W:
    data = read_yaml(shipped("rules", game_id, "weights.yaml")).only(*kind._fields)
    return kind._make(data[name].decimal() for name in kind._fields)


def read_network(game_id: str) -> Network:
    return Network(**json.loads(shipped("rules", game_id, "network.json").read_text("utf-8")))
