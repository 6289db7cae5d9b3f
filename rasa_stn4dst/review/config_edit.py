"""Adding the two entries to a config.yml as lines of text, so that all else stays as typed."""

import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from rasa_stn4dst.core.errors import SettingsError
from rasa_stn4dst.plugin.options import FILLER_NAME, IMPORTER_NAME, filler_entry

_STOCK_IMPORTER = re.compile(r"[\w.]*(?:RasaFileImporter|MultiProjectImporter)")


def with_plugin(text: str) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    lines = text.splitlines()
    config = _parse(lines)
    names = [importer["name"] for importer in config.get("importers") or []]
    stock = [name for name in names if _STOCK_IMPORTER.fullmatch(name)]
    if filler_entry(config) and IMPORTER_NAME in names:
        return text
    expected = dict(config)
    if IMPORTER_NAME not in names and stock:
        first, end = _block(lines, "importers")
        at = next(i for i in range(first, end) if stock[0] in lines[i].partition("#")[0])
        lines[at] = lines[at].replace(stock[0], IMPORTER_NAME, 1)
    elif IMPORTER_NAME not in names:
        lines = _with_entry(lines, "importers", IMPORTER_NAME)
    if not filler_entry(config):
        lines = _with_entry(lines, "pipeline", FILLER_NAME)
        expected["pipeline"] = [*(config.get("pipeline") or []), {"name": FILLER_NAME}]

    try:
        edited = _parse(lines)
    except YAMLError:
        edited = {}
    has_importer = {"name": IMPORTER_NAME} in (edited.get("importers") or [])
    if not has_importer or edited | {"importers": None} != expected | {"importers": None}:
        raise SettingsError(
            "The config is laid out in a way that this command cannot edit. Add these by hand:\n\n"
            f"importers:\n  - name: {IMPORTER_NAME}\npipeline:\n  - name: {FILLER_NAME}"
        )
    return newline.join(lines) + newline


def _parse(lines: list[str]) -> dict[str, Any]:
    return YAML(typ="safe").load("\n".join(lines)) or {}


def _block(lines: list[str], key: str) -> tuple[int, int]:
    """The lines of a top-level key, without the comments that lead on to the next one."""
    starts = (i for i, line in enumerate(lines) if re.match(rf"\ufeff?{key}\s*:", line))
    first = last = next(starts, len(lines))
    for index in range(first + 1, len(lines)):
        if re.match(r"[^\s#-]|---|\.\.\.", lines[index]):
            break
        if lines[index].strip() and not lines[index].startswith("#"):
            last = index
    return first, last + 1


def _with_entry(lines: list[str], key: str, name: str) -> list[str]:
    first, end = _block(lines, key)
    if first == len(lines):
        return [*lines, "", f"{key}:", f"  - name: {name}"]
    heading = re.sub(r":\s*(null|~|\[\s*\])(?=\s|$)", ":", lines[first], count=1)
    dashes = (re.match(r"\s*- ", line) for line in lines[first + 1 : end])
    dash = next((match[0] for match in dashes if match), "  - ")
    return [*lines[:first], heading, *lines[first + 1 : end], f"{dash}name: {name}", *lines[end:]]
