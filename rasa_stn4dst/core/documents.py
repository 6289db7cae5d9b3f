"""Reading YAML and JSON files into typed structs, with errors that name the place."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode

from rasa_stn4dst.core.errors import DataError, SettingsError, unknown_name

T = TypeVar("T")


class _AsTyped(SafeConstructor):
    """`007`, `no`, `2026-01-02` and `${HOME}` (which Rasa teaches YAML to expand) are text."""

    def construct_object(self, node: Any, deep: bool = False) -> Any:
        if not isinstance(node, ScalarNode):
            return super().construct_object(node, deep)
        return None if not node.style and node.value in ("", "~", "null") else node.value


def read_yaml(path: Path, *, as_text: bool = False) -> Any:
    """With `as_text` every scalar but `null` stays as typed."""
    yaml = YAML(typ="safe")
    if as_text:
        yaml.Constructor = _AsTyped
    try:
        return yaml.load(_read(path))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else str(path)
        raise DataError(f"{place}: {getattr(error, 'problem', None) or error}.") from error


def read_json(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(_read(path).decode("utf-8-sig"), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DataError(f"{path}: {error}.") from error


def convert(data: Any, shape: type[T], origin: object) -> T:
    """Check plain data against a struct. `origin` says where the data came from."""
    try:
        return msgspec.convert(data, shape, strict=False)
    except msgspec.ValidationError as error:
        raise SettingsError(f"{origin}: {_explain(str(error), shape)}") from error


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise DataError(f"Cannot read {path}: {error.strerror}.") from error


def _explain(problem: str, shape: type) -> str:
    problem, _, place = problem.partition(" - at ")
    definitions = msgspec.json.schema(shape).get("$defs", {}).values()
    fields = {name: spec for d in definitions for name, spec in d.get("properties", {}).items()}
    field = place.strip("`").rpartition(".")[2]
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem):
        problem = unknown_name("key", unknown[1], fields)
    elif (bad := re.fullmatch(r"Invalid enum value '(.*)'", problem)) and field in fields:
        options = fields[field].get("anyOf", [fields[field]])
        problem = unknown_name(field, bad[1], (v for o in options for v in o.get("enum", ())))
    else:
        problem += "."
    return f"{problem} (at {place.strip('`').removeprefix('$.')})" if place else problem
