"""The line of a YAML file that a fault is about."""

import yaml

from .fields import quoted
from .findings import Finding
from .messages import Fault, Message


def with_line(fault: Fault, text: str) -> Fault:
    """The fault with its line, if it is about a key of this text, which `parse_yaml` has read."""
    problem, path = fault.message, ""
    if problem.code == "fault-at" and isinstance(inner := problem.params["problem"], Message):
        problem, path = inner, str(problem.params["key"])
    elif problem.code != "fault-unknown-key":
        return fault
    line, node = _follow(path, yaml.compose(text, yaml.CSafeLoader))
    # A wrong key is reported at the mapping that holds it.
    culprit = problem.params.get("key" if problem.code == "fault-unknown-key" else "found")
    if isinstance(node, yaml.MappingNode):
        line = next((_line(key) for key, _ in node.value if quoted(key.value) == culprit), line)
    if not line:
        return fault
    return Fault(Message("fault-on-line", line=str(line), problem=fault.message), fault.game)


def with_lines(findings: list[Finding], text: str) -> list[Finding]:
    """The findings with their lines, in order. A value that aliases repeat is reported once."""
    root = yaml.compose(text, yaml.CSafeLoader)
    placed: dict[tuple[object, Message], Finding] = {}
    for finding in findings:
        steps = (f"[{key}]" if isinstance(key, int) else f".{quoted(key)}" for key in finding.keys)
        line, node = _follow("".join(steps).removeprefix("."), root)
        culprit = finding.keys if finding.problem.code == "fault-unknown-key" else id(node)
        placed.setdefault((culprit, finding.problem), finding._replace(line=line or None))
    return sorted(placed.values(), key=lambda finding: finding.line or 0)


def _follow(path: str, node: yaml.Node | None) -> tuple[int, yaml.Node | None]:
    """The line and the node that a path of keys leads to, as far as the text has it."""
    line, reached = 0, ""
    while node and (step := _towards(path, node, reached)):
        reached, line, node = step
    return line, node


def _towards(path: str, node: yaml.Node, reached: str) -> tuple[str, int, yaml.Node] | None:
    """The child through which a path of keys goes on: its own path, its line and itself."""
    children = []
    if isinstance(node, yaml.MappingNode):
        before = f"{reached}." if reached else ""
        children = [(before + quoted(key.value), _line(key), value) for key, value in node.value]
    elif isinstance(node, yaml.SequenceNode):
        children = [(f"{reached}[{i}]", _line(item), item) for i, item in enumerate(node.value)]
    on_way = (
        child
        for child in children
        if child[0] != reached and f"{path}.".startswith((f"{child[0]}.", f"{child[0]}["))
    )
    return next(on_way, None)


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1
